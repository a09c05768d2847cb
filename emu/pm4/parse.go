package pm4

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
	"github.com/gpuweb/gpuweb/emu/internal/text/input"
)

// Parse reads a stream from a file's contents. Text holds dwords in hex, with or without 0x, between
// spaces or commas; #, ; and // start a comment. Anything else is read as by [ParseRaw].
func Parse(data []byte) ([]uint32, error) {
	text, err := input.Text(data)
	if err != nil {
		return nil, err
	}
	stream, err := parseHex(string(text))
	if err != nil && bytes.ContainsAny(text, "\x00\ufffd") {
		return ParseRaw(data)
	}
	return stream, err
}

// ParseRaw reads little-endian dwords.
func ParseRaw(data []byte) ([]uint32, error) {
	if len(data)%4 != 0 {
		return nil, fmt.Errorf("%d bytes are not a whole number of dwords; is the stream cut short?", len(data))
	}
	return bitfield.Dwords(data), nil
}

func parseHex(text string) ([]uint32, error) {
	var stream []uint32
	number := 0
	for line := range strings.Lines(text) {
		number++
		for _, comment := range []string{"#", ";", "//"} {
			line, _, _ = strings.Cut(line, comment)
		}
		for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
			value, err := strconv.ParseUint(strings.TrimPrefix(strings.ToLower(word), "0x"), 16, 32)
			if err != nil {
				return nil, fmt.Errorf("line %d: %.24q is not a dword in hex, such as c0031502", number, word)
			}
			stream = append(stream, uint32(value))
		}
	}
	return stream, nil
}
