package suggest

import "testing"

func TestHint(t *testing.T) {
	choices := []string{"global", "local", "local_bytes", "fill", "file"}
	for word, want := range map[string]string{
		"gloabl":     `did you mean "global"?`,
		"LOCAL":      `did you mean "local"?`,
		"localbytes": `did you mean "local_bytes"?`,
		"flie":       `did you mean "file"?`,
		"threads":    "use one of: global, local, local_bytes, fill, file",
		"":           "use one of: global, local, local_bytes, fill, file",
	} {
		if got := Hint(word, choices); got != want {
			t.Errorf("Hint(%q) = %s, want %s", word, got, want)
		}
	}
}
