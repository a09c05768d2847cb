package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTally(t *testing.T) {
	const (
		pass     = `<testcase name="TestA"/>`
		fail     = `<testcase name="TestB"><failure message="Failed">wrong</failure></testcase>`
		listed   = `<testcase name="TestC"><skipped message="=== RUN TestC&#xA;    c_test.go:1: a log&#xA;    c_test.go:2: it has no test&#xA;--- SKIP"/></testcase>`
		unlisted = `<testcase name="d"><properties><property name="skip" value="no browser"/></properties><skipped/></testcase>`
	)
	for _, c := range []struct {
		cases      string
		strict, ok bool
		ending     string
	}{
		{pass + listed + listed, true, true, "   2 skipped in go: it has no test\n1 passed, 0 failed, 2 skipped\n"},
		{pass + fail, false, false, "FAILED in go: p TestB\n1 passed, 1 failed, 0 skipped\n"},
		{unlisted, false, true, "go: no browser\n     not expected, as in p d\n0 passed, 0 failed, 1 skipped\n"},
		{unlisted, true, false, "which fails this run.\n0 passed, 0 failed, 1 skipped\n"},
		{"", false, false, "has no test\n0 passed, 1 failed, 0 skipped\n"},
	} {
		path := filepath.Join(t.TempDir(), "go.xml")
		if err := os.WriteFile(path, []byte(`<testsuites><testsuite name="p">`+c.cases+"</testsuite></testsuites>"), 0o600); err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		if ok := tally(&out, []string{path}, c.strict); ok != c.ok || !strings.HasSuffix(out.String(), c.ending) {
			t.Errorf("%s gives %v and\n%s", c.cases, ok, &out)
		}
	}
}
