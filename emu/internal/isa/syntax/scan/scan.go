// Package scan splits one statement of assembly, already free of comments, into tokens.
package scan

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind classifies a token.
type Kind uint8

// The kinds of token.
const (
	End Kind = iota
	Name
	Int
	Float
	String
	LocalRef // 1b or 1f: the previous or next label 1
	Punct
)

// Token is a word, number, string or operator.
type Token struct {
	Kind  Kind
	Pos   int    // byte offset in the statement
	Text  string // as written, but a String is unquoted
	Value int64  // an Int, the bits of a Float as a float64, or the number of a LocalRef
}

// Error is a fault at a byte offset of a statement.
type Error struct {
	Pos     int
	Message string
}

func (e *Error) Error() string { return e.Message }

// Scanner reads a statement a token at a time. The first failure sticks and ends the statement, so a
// parser need only look at Err when it is done. A copy of a Scanner is a bookmark.
type Scanner struct {
	Token // the next token, not yet taken
	Err   *Error

	text string
	end  int // of Token
}

// New returns a scanner at the first token of text.
func New(text string) *Scanner {
	s := &Scanner{text: text}
	s.Next()
	return s
}

// Failf records a fault at pos, unless there is one already.
func (s *Scanner) Failf(pos int, format string, args ...any) {
	if s.Err == nil {
		s.Err = &Error{pos, fmt.Sprintf(format, args...)}
	}
	s.Token, s.end = Token{Pos: len(s.text)}, len(s.text)
}

// Expected fails, saying that what should stand where the next token does.
func (s *Scanner) Expected(what string) {
	if s.Kind == End {
		s.Failf(len(strings.TrimRightFunc(s.text, unicode.IsSpace)), "expected %s before the end of the line", what)
		return
	}
	s.Failf(s.Pos, "expected %s, not %s", what, Quote(s.text[s.Pos:s.end]))
}

// Quote quotes a piece of source for a message, cutting a long one short.
func Quote(text string) string {
	const longest = 60
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return strconv.Quote(text)
}

// Is reports whether the next token is the operator or, in any letter case, the word text.
func (s *Scanner) Is(text string) bool {
	return s.Kind == Punct && s.Text == text || s.Kind == Name && strings.EqualFold(s.Text, text)
}

// Accept takes the next token if it is text.
func (s *Scanner) Accept(text string) bool {
	if !s.Is(text) {
		return false
	}
	s.Next()
	return true
}

// AcceptCall takes the word name and an opening parenthesis, if both come next.
func (s *Scanner) AcceptCall(name string) bool {
	if !s.Is(name) || !s.Then("(") {
		return false
	}
	s.Next()
	s.Next()
	return true
}

// Expect takes the next token, which must be text.
func (s *Scanner) Expect(text string) {
	if !s.Accept(text) {
		s.Expected(strconv.Quote(text))
	}
}

// Take takes the next token, which must be of the kind that what describes.
func (s *Scanner) Take(kind Kind, what string) Token {
	if s.Kind != kind {
		s.Expected(what)
	}
	return s.Next()
}

// Finish fails if anything is left of the statement.
func (s *Scanner) Finish() {
	if s.Kind != End {
		s.Expected("the end of the line")
	}
}

// Then reports whether the text after the next token starts with prefix, spaces aside.
func (s *Scanner) Then(prefix string) bool {
	return strings.HasPrefix(strings.TrimLeftFunc(s.text[s.end:], unicode.IsSpace), prefix)
}

// Rest takes what is left of the statement, as written.
func (s *Scanner) Rest() string {
	return s.from(s.Pos)
}

// RestAfter takes the next token and what follows, and returns the latter, which need not be made of tokens.
func (s *Scanner) RestAfter() string {
	return s.from(s.end)
}

func (s *Scanner) from(pos int) string {
	s.Token, s.end = Token{Pos: len(s.text)}, len(s.text)
	return strings.TrimSpace(s.text[pos:])
}

// Word takes a string, or else everything up to a comma or space.
func (s *Scanner) Word() string {
	if s.Kind == String {
		return s.Next().Text
	}
	start := s.Pos
	s.end = s.skip(start, func(r rune) bool { return r != ',' && !unicode.IsSpace(r) })
	word := s.text[start:s.end]
	s.Next()
	return word
}

// Next takes the next token.
func (s *Scanner) Next() Token {
	taken := s.Token
	pos := s.skip(s.end, unicode.IsSpace)
	s.Token, s.end = Token{Pos: pos}, pos
	rest := s.text[pos:]
	first, _ := utf8.DecodeRuneInString(rest)
	switch {
	case rest == "":
	case isDigit(first), first == '.' && len(rest) > 1 && isDigit(rune(rest[1])):
		s.number()
	case IsNameRune(first):
		s.set(Name, s.skip(pos, IsNameRune))
	case first == '"':
		s.quoted()
	case first == '\'':
		s.character()
	default:
		s.operator(rest, first)
	}
	return taken
}

func (s *Scanner) set(kind Kind, end int) {
	s.Kind, s.Text, s.end = kind, s.text[s.Pos:end], end
}

func (s *Scanner) skip(pos int, while func(rune) bool) int {
	for i, r := range s.text[pos:] {
		if !while(r) {
			return pos + i
		}
	}
	return len(s.text)
}

func (s *Scanner) operator(rest string, first rune) {
	switch rest[:min(2, len(rest))] {
	case "<<", ">>", "<=", ">=", "==", "!=", "<>", "&&", "||":
		s.set(Punct, s.Pos+2)
		return
	}
	if !strings.ContainsRune("+-*/%&|^~!<>=()[]:,@#", first) {
		s.Failf(s.Pos, "unexpected character %#U", first)
		return
	}
	s.set(Punct, s.Pos+1)
}

// IsNameRune reports whether r can be part of a name.
func IsNameRune(r rune) bool {
	return unicode.IsLetter(r) || isDigit(r) || r == '_' || r == '.' || r == '$'
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
