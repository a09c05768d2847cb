package array

import (
	"bytes"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/gpuweb/gpuweb/emu/internal/text/input"
)

// RawSampleBytes is how much of a file's start [Type.CheckRaw] looks at.
const RawSampleBytes = 4 << 10

// CheckRaw fails if the start of a file shows that it does not hold raw elements of type t.
func (t Type) CheckRaw(start []byte) error {
	switch {
	case bytes.HasPrefix(start, []byte(npyMagic)):
		return errors.New("it is a NumPy file, whose header would be read as elements; name it .npy")
	case bytes.HasPrefix(start, []byte("\x89PNG\r\n\x1a\n")):
		return errors.New("it is a PNG file; name it .png, and give it to an image")
	case bytes.HasPrefix(start, []byte("PK\x03\x04")) && bytes.Contains(start, []byte(".npy")):
		return errors.New("it is a NumPy archive; write one array with numpy.save, and name it .npy")
	}
	text, err := input.Text(start)
	if err != nil || !isText(text) {
		return err
	}
	// Words can be a kernel's input, as bytes or packed into integers. As floats they mean nothing.
	const shortestProse = 16
	if t.isNumbers(string(text)) || t.IsFloat() && len(text) >= shortestProse && bytes.Contains(text, []byte("\n")) && isASCII(text) {
		return errors.New("it holds text, whose characters would be read as elements; convert it to .npy, or write the numbers as values = [..]")
	}
	return nil
}

func isASCII(text []byte) bool {
	return !bytes.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// isText allows the Ctrl-Z with which old programs end a file.
func isText(text []byte) bool {
	return !bytes.ContainsFunc(text, func(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\n\f\x1a", r) })
}

var (
	commentLine = regexp.MustCompile(`(?m)^\s*(#|%|//).*$`)
	hexWord     = regexp.MustCompile(`^(0[xX])?[[:xdigit:]]+$`)
)

// isNumbers reports whether a text is mostly numbers, as a table with a heading is.
func (t Type) isNumbers(text string) bool {
	words := strings.FieldsFunc(commentLine.ReplaceAllString(text, ""), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,;|"'[](){}`, r)
	})
	numbers := 0
	for _, word := range words {
		if _, err := strconv.ParseFloat(word, 64); err == nil || hexWord.MatchString(word) && strings.ContainsAny(word, "0123456789") {
			numbers++
		}
	}
	// A few bytes of binary data can be one number by chance. A long run of digits is for a kernel to read.
	lone := numbers == 1 && t.Size() > 1 && len(words) == 1 && strings.HasSuffix(text, "\n")
	return lone || numbers >= 2 && (2*numbers >= len(words) || t.Size() > 1 && 8*numbers >= len(words) && isASCII([]byte(text)))
}
