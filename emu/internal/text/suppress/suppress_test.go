package suppress_test

import (
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/text/suppress"
)

func finding(subject string, sites ...api.Site) *api.Finding {
	return &api.Finding{Kind: suppress.Race, Key: suppress.Key(suppress.Race, sites, subject), Site: sites[0], Related: sites[1:]}
}

func TestPatterns(t *testing.T) {
	f := finding("out", api.Site{File: "src/k.cl", Line: 9, PC: 0x40}, api.Site{File: `C:\lib\tile.h`, Line: 4, PC: 0x10})
	if f.Key != "race@tile.h:4+k.cl:9#out" {
		t.Errorf("the key is %s", f.Key)
	}
	for text, want := range map[string]bool{
		f.Key: true, "race": true, "RACE": true, "race@9": true, "race@4": true, "race@src/k.cl:9": true, "race@0x10": true,
		"race@4+9": true, "race#out": true,
		"hazard": false, "race@5": false, "race@k.cl:4": false, "race@0x9": false, "race@4+5": false, "race@9#LDS": false,
	} {
		if p, err := suppress.Parse(text); err != nil || p.Matches(f) != want {
			t.Errorf("%q: want a match to be %v; error %v", text, want, err)
		}
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"uninitialised": `did you mean "uninitialized"`, "": "no kind", "race@": "no place", "race@0": "no place", "race@k.cl": "race@12",
	} {
		if _, err := suppress.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

// Whatever its names are, a key suppresses its finding.
func FuzzKeys(f *testing.F) {
	f.Add("my c++ kernel#2.cl", "the program's variables", uint16(3))
	f.Add("", "", uint16(0))
	f.Fuzz(func(t *testing.T, file, subject string, line uint16) {
		_, _ = suppress.Parse(subject) // must not panic
		found := finding(subject, api.Site{File: file, Line: int(line), PC: 8})
		if p, err := suppress.Parse(found.Key); err != nil || !p.Matches(found) {
			t.Errorf("%q does not suppress its finding: %v", found.Key, err)
		}
	})
}
