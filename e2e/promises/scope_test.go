package promises

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/e2e/internal/product"
)

var codeSpan = regexp.MustCompile("`([^`\n]+)`")

// codeIn lists the code spans of a page under a heading, or of all of it.
func codeIn(t *testing.T, page, heading string) (spans []string) {
	text := string(must(os.ReadFile(filepath.Join(product.Root(), page)))(t))
	if heading != "" {
		_, section, found := strings.Cut(text, "\n## "+heading+"\n")
		if !found {
			t.Fatalf("%s has no section %q", page, heading)
		}
		text, _, _ = strings.Cut(section, "\n## ")
	}
	text = regexp.MustCompile("(?s)```.*?```").ReplaceAllString(text, "")
	for _, match := range codeSpan.FindAllStringSubmatch(text, -1) {
		spans = append(spans, match[1])
	}
	return spans
}

// within reports whether a Go name is another, or lies in that package or type.
func within(name, outer string) bool { return strings.HasPrefix(name+".", outer+".") }

func goName(line string) string {
	name, _, _ := strings.Cut(line, " ")
	return name
}

// otherSubject finds the JSON key, flag, route or command that a line of the record is about.
var otherSubject = regexp.MustCompile(`\$\S*\.(\w+)\S* \w+$|^gpuweb [a-z ]*(--[\w-]+)|: [A-Z]+ (/\S*)$|^gpuweb ([a-z0-9 ]+)`)

// announced reports whether the changelog's code spans name a line that has gone. A package or a type
// stands for what was in it only if none of that remains.
func announced(line string, changelog, promises []string) bool {
	if match := otherSubject.FindStringSubmatch(line); match != nil {
		subject := strings.Join(match[1:], "")
		return slices.ContainsFunc(changelog, func(span string) bool { return strings.Contains(" "+span+" ", " "+subject+" ") })
	}
	name := goName(line)
	for outer := name; ; outer = outer[:strings.LastIndex(outer, ".")] {
		if outer != name && slices.ContainsFunc(promises, func(p string) bool { return within(goName(p), outer) }) {
			return false
		}
		// Go programs know a package by the last part of its path.
		if slices.ContainsFunc(changelog, func(span string) bool {
			return strings.HasSuffix("/"+strings.Replace(outer, "(hidden).", "/", 1), "/"+span)
		}) {
			return true
		}
		if !strings.Contains(outer, ".") {
			return false
		}
	}
}
