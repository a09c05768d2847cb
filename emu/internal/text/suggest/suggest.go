// Package suggest finds the word that a mistyped one was probably meant to be.
package suggest

import (
	"fmt"
	"strings"
)

// Nearest returns the choice that is fewest edits from word, or "" if none is close.
// Letter case is ignored, and swapping two neighbours counts as one edit.
func Nearest(word string, choices []string) string {
	word = strings.ToLower(word)
	nearest, least := "", len(word)/3+2
	for _, choice := range choices {
		if max(len(word)-len(choice), len(choice)-len(word)) >= least {
			continue
		}
		if edits := distance(word, strings.ToLower(choice)); edits < least && edits < len(choice) {
			nearest, least = choice, edits
		}
	}
	return nearest
}

// Hint ends an error message about word: it offers the nearest choice, or else lists them all.
func Hint(word string, choices []string) string {
	if nearest := Nearest(word, choices); nearest != "" {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "use one of: " + strings.Join(choices, ", ")
}

func distance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range len(b) {
			replace := old[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
