package scan

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

func (s *Scanner) number() {
	end := s.skip(s.Pos, IsNameRune)
	hex := strings.HasPrefix(strings.ToLower(s.text[s.Pos:end]), "0x")
	exponent := "e"
	if hex {
		exponent = "p"
	}
	if end < len(s.text) && (s.text[end] == '+' || s.text[end] == '-') && strings.EqualFold(s.text[end-1:end], exponent) {
		end = s.skip(end+1, IsNameRune)
	}
	s.set(Int, end)

	text := strings.ToLower(s.Text)
	var err error
	switch digits, last := text[:len(text)-1], text[len(text)-1]; {
	case strings.ContainsAny(text, "."+exponent):
		var f float64
		f, err = strconv.ParseFloat(strings.TrimSuffix(text, "f"), 64)
		s.Kind, s.Value = Float, int64(math.Float64bits(f))
	case (last == 'b' || last == 'f') && strings.TrimFunc(digits, isDigit) == "":
		s.Kind = LocalRef
		s.Value, err = strconv.ParseInt(digits, 10, 64)
	default:
		var n uint64
		n, err = strconv.ParseUint(strings.TrimRight(text, "ul"), 0, 64)
		s.Value = int64(n)
	}
	if errors.Is(err, strconv.ErrRange) {
		s.Failf(s.Pos, "%s does not fit in 64 bits", Quote(s.Text))
	} else if err != nil {
		s.Failf(s.Pos, "%s is not a number; write one as 12, 0xc, 0b1100, 014 (octal) or 1.5", Quote(s.Text))
	}
}

func (s *Scanner) quoted() {
	var value []byte
	for i := s.Pos + 1; i < len(s.text); {
		if s.text[i] == '"' {
			s.Kind, s.Text, s.end = String, string(value), i+1
			return
		}
		var b byte
		b, i = s.stringByte(i)
		value = append(value, b)
	}
	s.Failf(s.Pos, "this string has no closing quote")
}

func (s *Scanner) character() {
	if s.Pos+1 < len(s.text) {
		if b, end := s.stringByte(s.Pos + 1); strings.HasPrefix(s.text[end:], "'") {
			s.set(Int, end+1)
			s.Value = int64(b)
			return
		}
	}
	s.Failf(s.Pos, "expected one character between single quotes; strings take double quotes")
}

// stringByte reads the byte or escape sequence at i, and returns its value and its end.
func (s *Scanner) stringByte(i int) (value byte, end int) {
	if s.text[i] != '\\' || i+1 == len(s.text) {
		return s.text[i], i + 1
	}
	if n := strings.IndexByte(`bfnrt"'\`, s.text[i+1]); n >= 0 {
		return "\b\f\n\r\t\"'\\"[n], i + 2
	}
	start, base := i+1, 8
	end = min(start+3, s.skip(start, func(r rune) bool { return '0' <= r && r <= '7' }))
	if s.text[start] == 'x' || s.text[start] == 'X' {
		start, base = i+2, 16
		end = s.skip(start, func(r rune) bool { return strings.ContainsRune("0123456789abcdefABCDEF", r) })
		start = max(start, end-2) // only the low byte counts
	}
	n, err := strconv.ParseUint(s.text[start:end], base, 8)
	if err != nil {
		s.Failf(i, "unknown escape sequence")
		return 0, len(s.text)
	}
	return byte(n), end
}
