package launch

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/gpuweb/gpuweb/emu/internal/text/input"
)

const longHead = "program = 'k.s'\nglobal = [1]\nlocal = [1]\n"

// longValues has n lines, each with the number of its own and a comment.
func longValues(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "%d, # 'a', [b]\r\n", i)
	}
	return text.String()
}

func TestLongListReadsLikeAShortOne(t *testing.T) {
	const n = 20000
	for _, form := range []string{"[[arg]]\ntype = 'u32'\nvalues = [%s]\nname = 'x'", "arg = [{type = 'u32', values=[%s], name = 'x'}]"} {
		f, err := Parse("l.toml", fmt.Appendf([]byte(longHead), form, longValues(n)))
		if err != nil || len(f.Args[0].Values) != n || f.Args[0].Name != "x" {
			t.Fatalf("%s: %v", form, err)
		}
		for i, value := range f.Args[0].Values {
			if string(value) != fmt.Sprint(i) {
				t.Fatalf("value %d is %s", i, value)
			}
		}
	}
	for tail, want := range map[string]string{
		"1 2]":         "l.toml:20006: not valid TOML",
		",]":           "l.toml:20006: not valid TOML",
		"true]":        "l.toml:20006: arg[0].values: want a number",
		"]\ncuont = 1": "l.toml:20007: arg[0]: unknown key",
	} {
		_, err := Parse("l.toml", []byte(longHead+"[[arg]]\ntype = 'u32'\nvalues = ["+longValues(n)+tail))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("a list that ends in %q gives %v, want %s", tail, err, want)
		}
	}
}

func TestWhatOnlyLooksLikeALongListIsKept(t *testing.T) {
	options := "values = [" + strings.Repeat("1,", 1<<16) + "]"
	if f, err := Parse("l.toml", []byte(longHead+"options = '"+options+"'")); err != nil || f.Options != options {
		t.Errorf("the string has changed (%v)", err)
	}
}

func TestLongListTakesLittleMemory(t *testing.T) {
	const n = 1 << 20
	text := []byte(longHead + "[[arg]]\ntype = 'u8'\nvalues = [" + strings.Repeat("1,", n) + "]")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Parse("l.toml", text)
	runtime.ReadMemStats(&after)
	if each := (after.TotalAlloc - before.TotalAlloc) / n; err != nil || each > 48 {
		t.Errorf("a value takes %d bytes (%v)", each, err)
	}
}

// FuzzScannerAgreesWithGoTOML holds the scanner to the syntax that go-toml reads from a whole file.
func FuzzScannerAgreesWithGoTOML(f *testing.F) {
	fixture, err := os.ReadFile("testdata/version1.toml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(fixture))
	for _, seed := range []string{
		`kernel = """a "b" \"""""`, "kernel = '''a\n'''''", `kernel = ""`, `kernel = "a\\" # "`, `kernel = "a""`, `kernel = 'a\'`, "kernel = 'a\n'",
		`"kernel" = ''`, `"""kernel""" = ''`, "kernel\n= ''", "kernel =\n''", "kernel = '' options = ''", "# \x01",
		"global = [ # a\n1 # b\n, # c\n2, ]", "global = [,]", "global = [1,,]", "global = [1 2]", "global = [1", "global = 1_0", "global = 01",
		"[[ arg ]] # a\n[ arg . 'image' ]", "[ [arg]]", "[[arg] ]", "[[arg]] null = true", "arg = [{}, {\nimage.size = 1,\n}]", "arg = {,}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		text, _ := input.Text([]byte(source))
		var parser unstable.Parser
		for parser.Reset(text); parser.NextExpression(); {
			continue
		}
		err := new(File).decode([]byte(source), nil)
		if valid := parser.Error() == nil; !valid && err == nil || valid && err != nil && strings.Contains(err.Error(), "not valid TOML") {
			t.Errorf("%q gives %v, and in go-toml %v", text, err, parser.Error())
		}
	})
}
