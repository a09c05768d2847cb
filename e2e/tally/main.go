// Command tally ends "make test". It reads a JUnit report for each suite, says which tests failed and
// why any were skipped, and prints the totals.
package main

import (
	"cmp"
	_ "embed" // for the expected skips
	"encoding/xml"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

//go:embed expected-skips.txt
var expectedSkips string

// testCase is what gotestsum and Playwright both write, but for where they put a skip's reason.
type testCase struct {
	Name    string    `xml:"name,attr"`
	Failure *struct{} `xml:"failure"`
	Error   *struct{} `xml:"error"`
	Skipped *struct {
		Output string `xml:"message,attr"`
	} `xml:"skipped"`
	Annotation struct {
		Value string `xml:"value,attr"`
	} `xml:"properties>property"`
}

// logged matches a Go test's message. The last is that of its skip.
var logged = regexp.MustCompile(`(?m)^\s+\S+\.go:\d+: (.*)`)

func (c *testCase) reason() string {
	reason := c.Annotation.Value
	for _, match := range logged.FindAllStringSubmatch(c.Skipped.Output, -1) {
		reason = match[1]
	}
	return cmp.Or(reason, "no reason was given")
}

func main() {
	strict := flag.Bool("strict", false, "fail on a skip that expected-skips.txt does not list")
	flag.Parse()
	if !tally(os.Stdout, flag.Args(), *strict) {
		os.Exit(1)
	}
}

func tally(out io.Writer, reports []string, strict bool) (ok bool) {
	var passed, skipped int
	var failed []string
	skips := map[string][]string{} // the tests, by "suite: reason"
	for _, path := range reports {
		suite := strings.TrimSuffix(filepath.Base(path), ".xml")
		cases, err := read(path)
		if err != nil {
			failed = append(failed, fmt.Sprintf("%s: the suite did not run: %v", suite, err))
		}
		for _, c := range cases {
			switch {
			case c.Failure != nil || c.Error != nil:
				failed = append(failed, suite+": "+c.Name)
			case c.Skipped != nil:
				why := suite + ": " + c.reason()
				skips[why], skipped = append(skips[why], c.Name), skipped+1
			default:
				passed++
			}
		}
	}

	unexpected := 0
	for _, why := range slices.Sorted(maps.Keys(skips)) {
		fmt.Fprintf(out, "%4d skipped in %s\n", len(skips[why]), why)
		if !isExpected(why) {
			unexpected += len(skips[why])
			fmt.Fprintf(out, "     not expected, as in %s\n", skips[why][0])
		}
	}
	for _, name := range failed {
		fmt.Fprintln(out, "FAILED in", name)
	}
	if strict && unexpected > 0 {
		fmt.Fprintf(out, "%d of the skips are not in e2e/tally/expected-skips.txt, which fails this run.\n", unexpected)
	}
	fmt.Fprintf(out, "%d passed, %d failed, %d skipped\n", passed, len(failed), skipped)
	return len(failed) == 0 && (!strict || unexpected == 0)
}

// read returns a report's tests, each named with its package or file.
func read(path string) (cases []testCase, err error) {
	var report struct {
		Groups []struct {
			Name  string     `xml:"name,attr"`
			Cases []testCase `xml:"testcase"`
		} `xml:"testsuite"`
	}
	text, err := os.ReadFile(path)
	if err == nil {
		err = xml.Unmarshal(text, &report)
	}
	for _, group := range report.Groups {
		for _, c := range group.Cases {
			c.Name = group.Name + " " + c.Name
			cases = append(cases, c)
		}
	}
	if err == nil && cases == nil {
		err = fmt.Errorf("%s has no test", path)
	}
	return cases, err
}

func isExpected(why string) bool {
	return slices.ContainsFunc(strings.Split(expectedSkips, "\n"), func(line string) bool {
		return line != "" && line[0] != '#' && regexp.MustCompile("^"+line).MatchString(why)
	})
}
