package abi

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/host/array"
)

// conversion is one % specification of a printf format. Package fmt cannot stand in for it:
// it differs from C in %g, %a, %#o, %#x, infinities and NaNs.
type conversion struct {
	flags            string
	width, precision int // a precision of -1 is absent
	elements         int
	length           string
	verb             byte
	// These are set for a *, which stands for an argument.
	widthFollows, precisionFollows bool
}

// widestField stands for any wider one, since it already fills a [printer].
const widestField = maxPrintfText + 1

func parseConversion(groups []string) conversion {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // None is 0, and too many are the largest int.
		return min(n, widestField)
	}
	c := conversion{
		flags: groups[1], width: number(groups[2]), precision: -1,
		elements: max(number(groups[4]), 1), length: groups[5], verb: groups[6][0],
		widthFollows: groups[2] == "*", precisionFollows: groups[3] == ".*",
	}
	if groups[3] != "" {
		c.precision = number(groups[3][1:])
	}
	return c
}

func (c conversion) has(flag string) bool { return strings.Contains(c.flags, flag) }

// takeStars reads the width and the precision from the arguments that hold them, and returns the rest.
func (c *conversion) takeStars(args [][]byte) [][]byte {
	next := func() int {
		n := int(int32(bitsOf(args[0])))
		args = args[1:]
		return max(min(n, widestField), -widestField)
	}
	if c.widthFollows {
		if c.width = next(); c.width < 0 {
			c.width, c.flags = -c.width, c.flags+"-"
		}
	}
	if c.precisionFollows {
		c.precision = max(next(), -1)
	}
	return args
}

func (c conversion) formatString(text []byte) string {
	if c.precision >= 0 {
		text = text[:min(c.precision, len(text))]
	}
	return c.pad("", string(text), false)
}

// formatNumber prints a value that was stored in size bytes.
func (c conversion) formatNumber(bits uint64, size int) string {
	var text string
	switch c.verb {
	case 'c':
		return c.pad("", string([]byte{byte(bits)}), false)
	case 'p':
		return c.pad("", "0x"+strconv.FormatUint(bits, 16), false)
	case 'd', 'i', 'o', 'u', 'x', 'X':
		text = c.formatInteger(bits, size)
	default:
		text = c.formatFloat(floatFromBits(bits, size))
	}
	if c.verb < 'a' {
		return strings.ToUpper(text)
	}
	return text
}

func (c conversion) formatInteger(bits uint64, size int) string {
	unused := 64 - 8*min(size, cmp.Or(map[string]int{"hh": 1, "h": 2, "hl": 4}[c.length], size))
	value, prefix, base := bits<<unused>>unused, "", 10
	switch c.verb {
	case 'd', 'i':
		signed := int64(bits<<unused) >> unused
		if prefix = c.sign(signed < 0); signed < 0 {
			value = -uint64(signed)
		}
	case 'o':
		base = 8
	case 'x', 'X':
		if base = 16; c.has("#") && value != 0 {
			prefix = "0x"
		}
	}
	digits := strconv.FormatUint(value, base)
	if value == 0 && c.precision == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(c.precision-len(digits), 0)) + digits
	if c.verb == 'o' && c.has("#") && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	return c.pad(prefix, digits, c.precision < 0)
}

func floatFromBits(bits uint64, size int) float64 {
	switch size {
	case 2:
		return array.F16.Float(bits)
	case 4:
		return float64(math.Float32frombits(uint32(bits)))
	default:
		return math.Float64frombits(bits)
	}
}

func (c conversion) formatFloat(value float64) string {
	prefix := c.sign(math.Signbit(value))
	switch value = math.Abs(value); {
	case math.IsNaN(value):
		return c.pad(prefix, "nan", false)
	case math.IsInf(value, 0):
		return c.pad(prefix, "inf", false)
	}
	precision := c.precision
	if precision < 0 {
		precision = 6
	}
	var mantissa, exponent string
	switch verb := c.verb | 0x20; verb {
	case 'a':
		prefix += "0x"
		mantissa, exponent, _ = strings.Cut(strconv.FormatFloat(value, 'x', c.precision, 64)[2:], "p")
		exponent = "p" + exponent[:1] + strings.TrimPrefix(exponent[1:], "0")
	case 'g':
		mantissa, exponent = c.formatShortest(value, max(precision, 1))
	default:
		mantissa, exponent = splitExponent(strconv.FormatFloat(value, verb, precision, 64))
	}
	if c.has("#") && !strings.Contains(mantissa, ".") {
		mantissa += "."
	}
	return c.pad(prefix, mantissa+exponent, true)
}

// formatShortest is %g with the given number of significant digits.
func (c conversion) formatShortest(value float64, digits int) (mantissa, exponent string) {
	mantissa, exponent = splitExponent(strconv.FormatFloat(value, 'e', digits-1, 64))
	if power, _ := strconv.Atoi(exponent[1:]); power >= -4 && power < digits {
		mantissa, exponent = strconv.FormatFloat(value, 'f', digits-1-power, 64), ""
	}
	if !c.has("#") && strings.Contains(mantissa, ".") {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	return mantissa, exponent
}

func splitExponent(number string) (mantissa, exponent string) {
	if at := strings.IndexByte(number, 'e'); at >= 0 {
		return number[:at], number[at:]
	}
	return number, ""
}

func (c conversion) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case c.has("+"):
		return "+"
	case c.has(" "):
		return " "
	default:
		return ""
	}
}

// pad fills the field's width: with zeros between prefix and body if they are allowed and asked for.
func (c conversion) pad(prefix, body string, zerosAllowed bool) string {
	fill := max(c.width-len(prefix)-len(body), 0)
	switch {
	case c.has("-"):
		return prefix + body + strings.Repeat(" ", fill)
	case c.has("0") && zerosAllowed:
		return prefix + strings.Repeat("0", fill) + body
	default:
		return strings.Repeat(" ", fill) + prefix + body
	}
}
