package array

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Parse gives the bits of a number written as in TOML. A float is rounded to the nearest; a number
// that t cannot hold is an error.
func (t Type) Parse(text string) (uint64, error) {
	digits, negative := strings.CutPrefix(text, "-")
	if !negative {
		digits = strings.TrimPrefix(text, "+")
	}
	if magnitude, ok := parseMagnitude(digits); ok {
		return t.fromInteger(negative, magnitude)
	}
	if strings.EqualFold(digits, "nan") && t.IsFloat() {
		sign := 1.0
		if negative {
			sign = -1
		}
		return t.round(math.Copysign(math.NaN(), sign)), nil
	}
	width := 64
	if t == F32 {
		width = 32 // rounds once
	}
	x, err := strconv.ParseFloat(text, width)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, t.outOfRange(text)
	case err != nil:
		return 0, fmt.Errorf("%.40q is not a number", text)
	case !t.IsFloat() && math.Abs(x) >= 1<<53 && math.Abs(x) < 1<<64 && x > math.MinInt64:
		return 0, fmt.Errorf("%.40s may have lost digits as a float; write it as an integer", text)
	case !t.IsFloat() && x == math.MinInt64:
		return 0, t.outOfRange(text)
	}
	return t.fromFloat(x)
}

func parseMagnitude(digits string) (uint64, bool) {
	base := 0
	if len(digits) > 1 && digits[0] == '0' && !strings.ContainsAny(digits[1:2], "xXoObB") {
		base = 10 // a leading zero does not mean octal
	}
	magnitude, err := strconv.ParseUint(digits, base, 64)
	return magnitude, err == nil
}

// convert gives the bits in t of an element of another type, by the rules of Parse.
func (t Type) convert(from Type, bits uint64) (uint64, error) {
	switch {
	case from.IsFloat():
		return t.fromFloat(from.Float(bits))
	case from.isSigned() && from.extend(bits) < 0:
		return t.fromInteger(true, -uint64(from.extend(bits)))
	}
	return t.fromInteger(false, bits)
}

func (t Type) fromInteger(negative bool, magnitude uint64) (uint64, error) {
	sign, x, bits := "", float64(magnitude), magnitude
	if t == F32 {
		x = float64(float32(magnitude)) // rounds once
	}
	if negative {
		sign, x, bits = "-", -x, -bits
	}
	if t.IsFloat() {
		return t.fromFloat(x)
	}
	lowest, highest := t.limits()
	if negative && magnitude > -uint64(lowest) || !negative && magnitude > highest {
		return 0, t.outOfRange(sign + strconv.FormatUint(magnitude, 10))
	}
	return bits & t.mask(), nil
}

func (t Type) fromFloat(x float64) (uint64, error) {
	switch {
	case t.IsFloat():
		if bits := t.round(x); math.IsInf(x, 0) || !math.IsInf(t.Float(bits), 0) {
			return bits, nil
		}
	case x != math.Trunc(x):
		return 0, fmt.Errorf("%v is not a whole number, as %s needs", x, t)
	case math.Abs(x) < 1<<64:
		return t.fromInteger(x < 0, uint64(math.Abs(x)))
	}
	return 0, t.outOfRange(fmt.Sprint(x))
}

func (t Type) mask() uint64 { return math.MaxUint64 >> (64 - 8*t.Size()) }

func (t Type) limits() (lowest int64, highest uint64) {
	if t.isSigned() {
		return ^int64(t.mask() >> 1), t.mask() >> 1
	}
	return 0, t.mask()
}

func (t Type) outOfRange(text string) error {
	if t.IsFloat() {
		return fmt.Errorf("%.40s is too large for %s", text, t)
	}
	lowest, highest := t.limits()
	return fmt.Errorf("%.40s is outside the range of %s, %d to %d", text, t, lowest, highest)
}

// ParseDword gives the contents of a 32-bit register: an integer, signed or not, or the bits of a
// number that is written as a float.
func ParseDword(text string) (uint32, error) {
	t := F32
	if _, ok := parseMagnitude(strings.TrimLeft(text, "+-")); ok {
		t = U32
		if text[0] == '-' {
			t = I32
		}
	}
	bits, err := t.Parse(text)
	return uint32(bits), err
}

// ParseHex gives the bytes that hex digits spell. White space and a leading 0x are ignored.
func ParseHex(text string) ([]byte, error) {
	digits := strings.Join(strings.Fields(strings.ToLower(text)), "")
	data, err := hex.DecodeString(strings.TrimPrefix(digits, "0x"))
	if err != nil || len(data) == 0 {
		return nil, errors.New(`want pairs of hex digits in memory order, such as "0000803f"`)
	}
	return data, nil
}

// StoreAll parses numbers into the first elements of data. With nil data it only checks them.
func StoreAll[Text ~string](t Type, data []byte, numbers []Text) error {
	for i, number := range numbers {
		bits, err := t.Parse(string(number))
		switch {
		case err != nil && len(numbers) > 1:
			return fmt.Errorf("element %d: %w", i, err)
		case err != nil:
			return err
		case data != nil:
			t.Store(data, i, bits)
		}
	}
	return nil
}

// Preview shows the first and last few elements of data.
func (t Type) Preview(data []byte) string {
	const first, last = 5, 2
	var texts []string
	for i, count := 0, len(data)/t.Size(); i < count; i++ {
		if i == first && count > first+last+1 {
			texts, i = append(texts, "..."), count-last
		}
		texts = append(texts, t.Format(t.Load(data, i)))
	}
	return "[" + strings.Join(texts, " ") + "]"
}
