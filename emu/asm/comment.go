package asm

import (
	"strings"
	"unicode/utf8"
)

// commentFilter removes the comments from successive lines of a file.
type commentFilter struct {
	inBlock bool // between /* and */
	inYAML  bool // in a metadata block, whose strings and comments are YAML's own
}

// strip cuts off a comment that ends the line, and turns any other into spaces, so that columns stay.
func (f *commentFilter) strip(text string) string {
	var kept strings.Builder
	start := 0 // of what has not been copied to kept
	for i := 0; i < len(text); {
		switch rest := text[i:]; {
		case f.inBlock:
			end := len(text)
			if n := strings.Index(rest, "*/"); n >= 0 {
				end, f.inBlock = i+n+2, false
			}
			kept.WriteString(strings.Repeat(" ", utf8.RuneCountInString(text[start:end])))
			start, i = end, end
		case f.inYAML && i > 0 && text[i-1] != ' ' && text[i-1] != '\t' && text[i-1] != '[' && text[i-1] != ',':
			i++
		case strings.HasPrefix(rest, "/*"):
			kept.WriteString(text[start:i])
			start, i, f.inBlock = i, i+2, true
		case rest[0] == ';', strings.HasPrefix(rest, "//"), rest[0] == '#' && !isSectionFlag(text, i):
			text = text[:i]
		case rest[0] == '"', rest[0] == '\'':
			i += f.quotedLength(rest)
		default:
			i++
		}
	}
	if f.inBlock {
		text = text[:start]
	}
	text = kept.String() + text[start:]
	if word := strings.TrimSpace(text); strings.EqualFold(word, ".amdgpu_metadata") {
		f.inYAML = true
	} else if strings.EqualFold(word, ".end_amdgpu_metadata") {
		f.inYAML = false
	}
	return text
}

// quotedLength measures the string or character at the start of text. A stray single quote stands alone.
func (f *commentFilter) quotedLength(text string) int {
	quote := text[0]
	yamlSingle := f.inYAML && quote == '\''
	if quote == '\'' && !f.inYAML {
		text = text[:min(len(text), len(`'\xff'`))]
	}
	for i := 1; i < len(text); i++ {
		switch {
		case yamlSingle && strings.HasPrefix(text[i:], "''"), !yamlSingle && text[i] == '\\':
			i++
		case text[i] == quote:
			return i + 1
		}
	}
	if quote == '"' || yamlSingle {
		return len(text)
	}
	return 1
}

// isSectionFlag recognises the # of ".section .rodata,#alloc", which older LLVM writes.
func isSectionFlag(text string, i int) bool {
	return i > 0 && text[i-1] == ',' && strings.HasPrefix(strings.TrimSpace(text), ".section")
}
