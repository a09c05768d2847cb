package debug

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/api"
)

func (u *user) elements(buffer string) string {
	_, data, _ := bytes.Cut(u.do(`"download":{"buffer":%q}`, buffer).File.Data, []byte("\n"))
	return string(data)
}

// The fixture has a PNG file of 16 bits, text under a raw name and a transposed array, which the first release read in silence.
func TestAStateKeepsItsDataAsTheyWereRead(t *testing.T) {
	u := newUser(t, Options{})
	text := string(must(os.ReadFile("testdata/version1-data.gpuweb")))
	var launchText string
	for range 2 {
		launchText = u.do(`"open":%s`, asJSON(api.Saved{Text: text})).Program.LaunchText
		equal(t, "the data", u.elements("photo")+u.elements("text")+u.elements("turned"), "\x00\x01\x02\xff"+"1.0\n2.0\n"+"\x00\x01\x02\x03\x04\x05")
		text = u.do(`"save":{}`).Saved.Text
	}

	u.refused("holds text", `"load":%s`, asJSON(api.Load{LaunchText: launchText, Keep: true}))
	photoOnly, _, _ := strings.Cut(launchText, `,{name="text"`)
	u.do(`"load":%s`, asJSON(api.Load{LaunchText: photoOnly + "]", Keep: true}))
	u.do(`"open":%s`, asJSON(u.do(`"save":{}`).Saved))
	equal(t, "the photo", u.elements("photo"), "\x00\x00\x01\x01\x02\x02\xff\xff")
}

const oneItem = "global = [1]\nlocal = [1]\n"

func TestASmallLoadWaitsForNoLargeOne(t *testing.T) {
	budget := NewBudget(256 << 20)
	budget.builds <- struct{}{} // Another session has the only place.
	equal(t, "the state", debugging(t, Options{Budget: budget}, "s_endpgm", oneItem).run("").Run, api.RunFinished)
}

func TestSlowWorkOfALoadHoldsNoLockAndIsCounted(t *testing.T) {
	budget := NewBudget(256 << 20)
	s := newSession(Options{Budget: budget})
	in := must(s.readInputs(&api.Load{LaunchText: "program = 'k.s'\n" + oneItem, Files: []api.File{{Name: "k.s", Text: "s_endpgm\n.data\n.fill 1000000, 4, 0"}}}))
	equal(t, "a small text's place", s.building, false)
	program := must(s.build(in.files, &in.launch.Launch, nil))
	equal(t, "a large output's place", s.building, true)
	err := s.install(in, program, in.inNewMemory(program.Program), func(*target) error {
		if !budget.loading.TryLock() || s.building || budget.used < 12_000_000 {
			t.Errorf("with %d bytes counted, it has the lock or its place (%v)", budget.used, s.building)
		}
		budget.loading.Unlock()
		return errNoResult
	})
	if err == nil || budget.used != 0 {
		t.Errorf("a failed load gives %v, and leaves %d bytes counted", err, budget.used)
	}
}

func TestOneDownloadIsInMemoryAtATime(t *testing.T) {
	m := newMailbox()
	m.reply(&api.Event{File: &api.File{}})
	must(0, m.put(letter{request: api.Request{ID: 2, Download: &api.Download{}}}))
	m.pop()
	equal(t, "a request is taken while the file is on its way", m.waiting(), false)
	m.pop()
	equal(t, "a request is taken after that", m.waiting(), true)
}
