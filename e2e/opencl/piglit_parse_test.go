package opencl_test

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// piglitSection is a [config] or [test] section. A test inherits the config's keys.
type piglitSection struct {
	keys map[string]string
	args []piglitArg
}

// piglitArg is an arg_in or arg_out line.
type piglitArg struct {
	index     int
	output    bool
	form      string // "value", "buffer", "image" or "sampler"
	base      string
	lanes     int
	count     int      // of vectors
	values    []string // repeated as needed; nil for NULL
	tolerance float64
	inULP     bool
	settings  map[string]string // of an image or sampler
}

var (
	piglitComment      = regexp.MustCompile(`(?m)#.*$`)
	piglitContinuation = regexp.MustCompile(`\\[ \t]*\n`)
	piglitType         = regexp.MustCompile(`^([a-z]+)(\d*)(?:\[(\d+)\])?$`)
)

func parsePiglit(file string) (config piglitSection, tests []piglitSection, err error) {
	if _, after, found := strings.Cut(file, "/*!"); found {
		file, _, _ = strings.Cut(after, "!*/")
	}
	config.keys = map[string]string{"dimensions": "1", "global_size": "1 1 1"}
	section := &config
	for line := range strings.Lines(piglitContinuation.ReplaceAllString(piglitComment.ReplaceAllString(file, ""), " ")) {
		key, value, _ := strings.Cut(line, ":")
		switch key = strings.TrimSpace(key); key {
		case "[test]":
			tests = append(tests, piglitSection{keys: maps.Clone(config.keys)})
			section = &tests[len(tests)-1]
		case "arg_in", "arg_out":
			arg, err := parsePiglitArg(strings.Fields(value))
			if err != nil {
				return config, nil, fmt.Errorf("%q: %w", line, err)
			}
			arg.output = key == "arg_out"
			section.args = append(section.args, arg)
		default:
			section.keys[key] = strings.TrimSpace(value)
		}
	}
	return config, tests, nil
}

func parsePiglitArg(words []string) (piglitArg, error) {
	arg := piglitArg{index: number(words[0]), form: "value", settings: map[string]string{}}
	if words = words[1:]; words[0] == "buffer" || words[0] == "image" || words[0] == "sampler" {
		arg.form, words = words[0], words[1:]
	}
	if arg.form != "sampler" {
		m := piglitType.FindStringSubmatch(words[0])
		if m == nil {
			return arg, fmt.Errorf("type %q is unknown", words[0])
		}
		arg.base, arg.lanes, arg.count, words = m[1], max(number(m[2]), 1), max(number(m[3]), 1), words[1:]
	}
	for ; len(words) > 0; words = words[1:] {
		switch word := words[0]; {
		case word == "NULL", word == "repeat":
		case word == "ulp":
			arg.inULP = true
		case word == "tolerance":
			arg.tolerance, _ = strconv.ParseFloat(words[1], 64)
			words = words[1:]
		case strings.Contains(word, "_"):
			arg.settings[word], words = words[1], words[1:]
		default:
			arg.values = append(arg.values, word)
		}
	}
	if arg.form == "image" {
		arg.count = number(arg.settings["image_width"]) * number(arg.settings["image_height"])
	}
	return arg, nil
}

// number is 0 for an empty text.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func (a piglitArg) elementSize() int {
	if a.base == "half" {
		return 2
	}
	return baseBits[a.base] / 8
}

// stride is the number of elements that a vector takes in memory.
func (a piglitArg) stride() int {
	if a.lanes == 3 {
		return 4
	}
	return a.lanes
}

func (a piglitArg) size() int { return a.count * a.stride() * a.elementSize() }

// each visits the offset and bits of each element.
func (a piglitArg) each(visit func(offset int, bits uint64)) {
	bits := make([]uint64, len(a.values))
	for i, text := range a.values {
		bits[i] = a.parse(text)
	}
	for i := range a.count * a.lanes {
		visit((i/a.lanes*a.stride()+i%a.lanes)*a.elementSize(), bits[i%len(bits)])
	}
}

func (a piglitArg) bytes() []byte {
	data := make([]byte, a.size())
	if a.values != nil {
		a.each(func(offset int, bits uint64) {
			copy(data[offset:][:a.elementSize()], binary.LittleEndian.AppendUint64(nil, bits))
		})
	}
	return data
}

func (a piglitArg) isFloat() bool { return a.base == "half" || a.base == "float" || a.base == "double" }

func (a piglitArg) parse(text string) uint64 {
	if !a.isFloat() {
		n, ok := new(big.Int).SetString(text, 0)
		if !ok {
			panic("not an integer: " + text)
		}
		return n.And(n, new(big.Int).SetUint64(math.MaxUint64>>(64-8*a.elementSize()))).Uint64()
	}
	text = strings.ToLower(text)
	if strings.Contains(text, "0x") && !strings.Contains(text, "p") {
		text += "p0"
	}
	x, err := strconv.ParseFloat(strings.Replace(text, "-nan", "nan", 1), 64)
	if err != nil && !math.IsInf(x, 0) {
		panic(err)
	}
	if text == "-nan" {
		x = math.Copysign(x, -1)
	}
	switch a.base {
	case "half":
		return halfBits(x)
	case "float":
		return uint64(math.Float32bits(float32(x)))
	default:
		return math.Float64bits(x)
	}
}

// halfBits rounds to the nearest half.
func halfBits(x float64) uint64 {
	sign := math.Float64bits(x) >> 63 << 15
	if x = math.Abs(x); math.IsNaN(x) {
		return sign | 0x7e00
	} else if x >= 65520 {
		return sign | 0x7c00
	}
	exponent := max(math.Ilogb(x), -14)
	return sign | uint64((exponent+14)<<10+int(math.RoundToEven(math.Ldexp(x, 10-exponent))))
}

func halfValue(bits uint64) float64 {
	exponent, fraction := int(bits>>10&31), float64(bits&1023)
	x := math.Ldexp(1024+fraction, exponent-25)
	switch {
	case exponent == 0:
		x = math.Ldexp(fraction, -24)
	case exponent == 31 && fraction == 0:
		x = math.Inf(1)
	case exponent == 31:
		x = math.NaN()
	}
	return math.Copysign(x, 1-float64(bits>>14&2))
}

// matches compares an element with what piglit expects.
func (a piglitArg) matches(got, want uint64) bool {
	if !a.isFloat() {
		return float64(max(got, want)-min(got, want)) <= a.tolerance
	}
	x, y := a.float(got), a.float(want)
	switch {
	case math.IsNaN(x) || math.IsNaN(y):
		return math.IsNaN(x) && math.IsNaN(y)
	case x == y:
		return true
	case a.inULP:
		sign := uint64(1) << (8*a.elementSize() - 1)
		if got&sign != want&sign {
			return float64(got&^sign+want&^sign) <= a.tolerance
		}
		return float64(max(got, want)-min(got, want)) <= a.tolerance
	default:
		return math.Abs(x-y) <= a.tolerance
	}
}

func (a piglitArg) float(bits uint64) float64 {
	switch a.base {
	case "half":
		return halfValue(bits)
	case "float":
		return float64(math.Float32frombits(uint32(bits)))
	default:
		return math.Float64frombits(bits)
	}
}
