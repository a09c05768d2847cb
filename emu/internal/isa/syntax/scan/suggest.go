package scan

import (
	"cmp"
	"iter"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/text/suggest"
)

// Suggest returns "; did you mean X?" for the candidate nearest to word, or "" if none is near.
func Suggest(word string, candidates iter.Seq[string]) string {
	const longest = 100
	if len(word) > longest {
		return ""
	}
	// The first of equals wins, and people get the start of a word right more often than its end.
	choices := slices.SortedFunc(candidates, func(a, b string) int {
		return cmp.Or(CommonPrefix(word, b)-CommonPrefix(word, a), cmp.Compare(a, b))
	})
	if nearest := suggest.Nearest(word, choices); nearest != "" && nearest != word {
		return "; did you mean " + nearest + "?"
	}
	return ""
}

// CommonPrefix is the number of bytes that a and b start alike.
func CommonPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
