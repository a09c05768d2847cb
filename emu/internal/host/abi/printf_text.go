package abi

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"strings"
)

// maxPrintfText bounds a kernel's text, which field widths can make much longer than its records.
const maxPrintfText = 64 << 20

// A conversion's groups are its flags, width, precision, vector size, length and verb.
var conversionPattern = regexp.MustCompile(`%([-+ #0]*)(\*|\d*)(\.\*|\.\d*)?(?:v(2|3|4|8|16))?(hh|hl|h|ll|l|z|t|j)?([diouxXfFeEgGaAcsp%])`)

// printer collects what printf calls print. Once it is full, its last line says so.
type printer struct {
	strings.Builder
	full bool
	// brief lowers the limit, for a view of one call.
	brief bool
}

func (p *printer) limit() int {
	if p.brief {
		return 1 << 20
	}
	return maxPrintfText
}

// takeStars also keeps a field from being made much wider than what is kept of it.
func (p *printer) takeStars(c *conversion, args [][]byte) [][]byte {
	args = c.takeStars(args)
	c.width, c.precision = min(c.width, p.limit()+1), min(c.precision, p.limit()+1)
	return args
}

func (p *printer) add(text string) {
	switch room := p.limit() - p.Len(); {
	case p.full:
	case len(text) <= room:
		p.WriteString(text)
	case p.brief:
		p.full = true
		p.WriteString(text[:room] + "\n[printf: the rest of this call is not shown]\n")
	default:
		p.full = true
		fmt.Fprintf(p, "%s\n[printf: later output was lost, since a kernel may print %d MiB]\n", text[:room], maxPrintfText>>20)
	}
}

// print adds the text of one call. stringOf turns an argument of %s into its string.
func (p *printer) print(format string, args [][]byte, stringOf func(arg []byte) []byte) {
	for !p.full {
		at := conversionPattern.FindStringIndex(format)
		if at == nil {
			p.add(format)
			return
		}
		p.add(format[:at[0]])
		match := format[at[0]:at[1]]
		format = format[at[1]:]
		switch c := parseConversion(conversionPattern.FindStringSubmatch(match)); {
		case c.verb == '%':
			p.add("%")
		case len(args) <= strings.Count(match, "*"):
			p.add(match)
		case c.verb == 's':
			args = p.takeStars(&c, args)
			p.add(c.formatString(stringOf(args[0])))
			args = args[1:]
		default:
			args = p.takeStars(&c, args)
			p.printNumbers(c, args[0])
			args = args[1:]
		}
	}
}

// printNumbers adds one argument, a vector with commas between its elements.
func (p *printer) printNumbers(c conversion, arg []byte) {
	size := len(arg) / c.elements
	if c.elements == 3 {
		size = len(arg) / 4
	}
	for i := 0; i < c.elements && !p.full; i++ {
		if i > 0 {
			p.add(",")
		}
		p.add(c.formatNumber(bitsOf(arg[i*size:][:size]), min(size, 8)))
	}
}

func bitsOf(arg []byte) uint64 {
	var wide [8]byte
	copy(wide[:], arg)
	return binary.LittleEndian.Uint64(wide[:])
}
