package asm

import (
	"strings"
	"unicode"
)

// The arguments of macros and repeats are cut from text, since they need not be made of tokens.

func unquote(text string) string {
	if len(text) >= 2 && text[0] == '"' && text[len(text)-1] == '"' {
		return text[1 : len(text)-1]
	}
	return text
}

type argument struct {
	pos  int
	text string
}

func splitValues(text string) []string {
	var values []string
	for _, arg := range splitArguments(text) {
		values = append(values, unquote(arg.text))
	}
	return values
}

// splitArguments cuts text at commas, and at spaces that no operator stands next to, outside brackets and strings.
func splitArguments(text string) []argument {
	var args []argument
	for pos := 0; pos < len(text); {
		rest := strings.TrimLeftFunc(text[pos:], unicode.IsSpace)
		pos = len(text) - len(rest)
		n := argumentLength(rest)
		args = append(args, argument{pos, strings.TrimSpace(rest[:n])})
		pos += n
		if strings.HasPrefix(text[pos:], ",") {
			pos++
		}
	}
	return args
}

func argumentLength(text string) int {
	const operators = "+-*/%&|^~!<>="
	var filter commentFilter
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"', c == '\'':
			i += filter.quotedLength(text[i:]) - 1
		case c == '(', c == '[':
			depth++
		case c == ')', c == ']':
			depth--
		case depth > 0:
		case c == ',':
			return i
		case c == ' ', c == '\t':
			next := len(text) - len(strings.TrimLeft(text[i:], " \t"))
			if next < len(text) && !strings.ContainsAny(text[i-1:i], operators) && !strings.ContainsAny(text[next:next+1], operators+",") {
				return next
			}
			i = next - 1
		}
	}
	return len(text)
}
