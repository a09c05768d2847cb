package abi

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

// The printf buffer starts with two dwords: the bytes that kernels have asked for, and the buffer's size.
// Each record is a format's id and its arguments.
const (
	printfBufferBytes = 4 << 20
	printfHeaderBytes = 8
	// Field widths can make text much longer than its records.
	maxPrintfText = 64 << 20
	// unwritten fills the buffer at first; see splitRecord.
	unwritten = "\xd7\xc3\xa9\xfb"
)

func (b *binder) allocPrintf() error {
	size := max(min(printfBufferBytes, b.memory.Available()/2), printfHeaderBytes)
	r, err := b.alloc("the printf buffer", size)
	if err != nil {
		return err
	}
	b.printf = r.Base
	binary.LittleEndian.PutUint32(r.Data[4:], uint32(size))
	copy(r.Data[printfHeaderBytes:], strings.Repeat(unwritten, int(size)/len(unwritten)))
	return nil
}

// Printf returns what the kernel has printed so far in a memory. A last line says so if output was lost.
func (a *Arguments) Printf(memory *mem.Memory) string {
	var buffer []byte
	if a.printf != 0 {
		buffer = memory.Find(a.printf).Data
	}
	switch {
	case a.itemPrintf != nil:
		return a.itemPrintf.text(buffer)
	case buffer == nil:
		return ""
	}
	return formatRecords(buffer, a.program.PrintfFormats)
}

func formatRecords(buffer []byte, formats map[uint32]object.PrintfFormat) string {
	var text strings.Builder
	used, records := uint64(binary.LittleEndian.Uint32(buffer)), buffer[printfHeaderBytes:]
	overflowed := used > uint64(len(records))
	records = records[:min(used, uint64(len(records)))]
	for len(records) >= 4 && text.Len() < maxPrintfText {
		format, ok := formats[binary.LittleEndian.Uint32(records)]
		if !ok {
			break // not written yet, or it did not fit
		}
		size := uint64(4)
		for _, n := range format.ArgSizes {
			size += uint64(n)
		}
		if size > uint64(len(records)) {
			break
		}
		formatRecord(&text, format.Format, splitRecord(format, records[4:size]))
		records = records[size:]
	}
	if overflowed || text.Len() >= maxPrintfText {
		fmt.Fprintf(&text, "\n[printf: later output was lost, since the buffer holds %d bytes]\n", len(buffer))
	}
	return text.String()
}

// splitRecord cuts a record into its arguments. LLVM counts a string's final zero in its size, but
// stores none after a string of whole dwords, so all that follows comes a dword early. The strings
// that are short in this way are found from what they leave unwritten at the record's end.
func splitRecord(format object.PrintfFormat, record []byte) [][]byte {
	var isString []bool
	for _, groups := range conversionPattern.FindAllStringSubmatch(format.Format, -1) {
		if verb := parseConversion(groups).verb; verb != '%' {
			isString = append(isString, verb == 's')
		}
	}
	args := make([][]byte, len(format.ArgSizes))
	failed := map[[2]int]bool{}
	var split func(i int, rest []byte) bool
	split = func(i int, rest []byte) bool {
		if i == len(args) {
			return string(rest) == strings.Repeat(unwritten, len(rest)/len(unwritten))
		}
		size, state := int(format.ArgSizes[i]), [2]int{i, len(rest)}
		if failed[state] {
			return false
		}
		take := func(n int) bool {
			args[i] = rest[:n]
			return split(i+1, rest[n:])
		}
		if i >= len(isString) || !isString[i] || size <= 4 {
			return take(size)
		}
		failed[state] = true // unless it succeeds now, which ends the search
		return !slices.Contains(rest[:size-4], 0) && (take(size-4) || slices.Contains(rest[size-4:size], 0) && take(size))
	}
	if !split(0, record) {
		for i, size := range format.ArgSizes {
			args[i], record = record[:size], record[size:]
		}
	}
	return args
}

// A conversion's groups are its flags, width, precision, vector size, length and verb.
var conversionPattern = regexp.MustCompile(`%([-+ #0]*)(\d{0,4})(\.\d{0,4})?(?:v(2|3|4|8|16))?(hh|hl|h|ll|l|z|t|j)?([diouxXfFeEgGaAcsp%])`)

func formatRecord(text *strings.Builder, format string, args [][]byte) {
	text.WriteString(conversionPattern.ReplaceAllStringFunc(format, func(match string) string {
		c := parseConversion(conversionPattern.FindStringSubmatch(match))
		if c.verb == '%' {
			return "%"
		}
		if len(args) == 0 {
			return match
		}
		arg := args[0]
		args = args[1:]
		return c.format(arg)
	}))
}

// format prints one argument, a vector with commas between its elements.
func (c conversion) format(arg []byte) string {
	if c.verb == 's' {
		s, _, _ := bytes.Cut(arg, []byte{0})
		if c.precision >= 0 {
			s = s[:min(c.precision, len(s))]
		}
		return c.pad("", string(s), false)
	}
	size := len(arg) / c.elements
	if c.elements == 3 {
		size = len(arg) / 4
	}
	elements := make([]string, c.elements)
	for i := range elements {
		var wide [8]byte
		copy(wide[:], arg[i*size:][:size])
		elements[i] = c.formatNumber(binary.LittleEndian.Uint64(wide[:]), min(size, 8))
	}
	return strings.Join(elements, ",")
}
