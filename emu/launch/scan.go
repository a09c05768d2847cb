package launch

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// scanner reads TOML a token at a time, and has go-toml judge each key, value and comment. Given a whole
// list, go-toml would build a tree, and a file of 16 MiB would take most of a GiB.
type scanner struct {
	rest    []byte // its lines end in \n
	line    int
	parser  unstable.Parser
	buffer  []byte
	outline *outline // may be nil
}

func (s *scanner) advance(n int) {
	s.line += bytes.Count(s.rest[:n], []byte("\n"))
	s.rest = s.rest[n:]
}

// sees skips spaces, and reports whether a mark comes next.
func (s *scanner) sees(mark string) bool {
	for len(s.rest) > 0 && (s.rest[0] == ' ' || s.rest[0] == '\t') {
		s.rest = s.rest[1:]
	}
	return len(s.rest) >= len(mark) && string(s.rest[:len(mark)]) == mark
}

func (s *scanner) accept(mark string) bool {
	seen := s.sees(mark)
	if seen {
		s.advance(len(mark))
	}
	return seen
}

func (s *scanner) expect(mark string) error {
	if !s.accept(mark) {
		return s.invalid("want " + mark)
	}
	return nil
}

func (s *scanner) invalid(message string) error {
	// A word processor puts in characters that look right.
	if r, size := utf8.DecodeRune(s.rest); size > 1 {
		message = fmt.Sprintf("%#U belongs only in a comment or a string; type a plain space, quote or minus sign", r)
	}
	return &Error{Line: s.line, Err: errors.New("not valid TOML: " + message)}
}

// skipLines skips line ends and comments.
func (s *scanner) skipLines() error {
	for {
		if s.sees("#") {
			comment, _, _ := bytes.Cut(s.rest, []byte("\n"))
			if s.outline != nil {
				s.outline.comments = append(s.outline.comments, extent{len(s.rest), len(s.rest) - len(comment)})
			}
			if _, err := s.parse("", len(comment), ""); err != nil {
				return err
			}
		}
		if !s.accept("\n") {
			return nil
		}
	}
}

// items calls read for each item of a list or an inline table that has been opened.
func (s *scanner) items(closing string, read func() error) error {
	for more := true; ; more = s.accept(",") {
		if err := s.skipLines(); err != nil || s.accept(closing) {
			return err
		}
		if !more {
			return s.invalid("want a comma or " + closing)
		}
		if err := read(); err != nil {
			return err
		}
		if err := s.skipLines(); err != nil {
			return err
		}
	}
}

// name reads one part of a dotted key.
func (s *scanner) name() (string, error) {
	length := s.tokenLength(" \t\n#,=[]{}.")
	if length == 0 {
		return "", s.invalid("want a key")
	}
	node, err := s.parse("", length, "=0")
	if err != nil {
		return "", err
	}
	key := node.Key()
	return string(key.Node().Data), nil
}

// scalar reads a value that is not a list or a table. The node is valid until the next token.
func (s *scanner) scalar() (*unstable.Node, error) {
	length := s.tokenLength(" \t\n#,=[]{}")
	if length == 0 {
		return nil, s.invalid("want a value")
	}
	node, err := s.parse("v=", length, "")
	if err != nil {
		return nil, err
	}
	return node.Value(), nil
}

// tokenLength measures a string with its quotes, or a bare word up to one of ends.
func (s *scanner) tokenLength(ends string) (n int) {
	for _, quote := range []string{`"""`, `'''`, `"`, `'`} {
		if s.sees(quote) {
			return stringLength(s.rest, []byte(quote))
		}
	}
	for n < len(s.rest) && strings.IndexByte(ends, s.rest[n]) < 0 {
		n++
	}
	return n
}

func stringLength(text, quote []byte) int {
	for i := len(quote); i < len(text); i++ {
		if text[i] == '\\' && quote[0] == '"' {
			i++
		} else if bytes.HasPrefix(text[i:], quote) {
			// Between triple quotes, the text itself may end in quotes.
			return len(text) - len(bytes.TrimLeft(text[i:], string(quote[:1])))
		}
	}
	return len(text)
}

// parse takes the next token, and parses it with what makes it a whole line of TOML.
func (s *scanner) parse(before string, length int, after string) (*unstable.Node, error) {
	s.buffer = append(append(append(s.buffer[:0], before...), s.rest[:length]...), after...)
	s.parser.Reset(s.buffer)
	if s.parser.NextExpression(); s.parser.Error() == nil {
		s.advance(length)
		return s.parser.Expression(), nil
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](s.parser.Error()); ok {
		// Highlight is a slice of the buffer, or empty at its end.
		s.advance(max(0, min(length, cap(s.buffer)-cap(syntax.Highlight)-len(before))))
	}
	return nil, s.invalid(s.parser.Error().Error())
}
