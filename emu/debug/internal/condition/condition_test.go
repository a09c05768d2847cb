package condition

import (
	"math"
	"strings"
	"testing"
)

func testNames(name string) (Operand, bool) {
	perLane := map[string]func(int) Value{
		"lane": func(l int) Value { return Int(int64(l)) },
		"v1":   func(l int) Value { return Value{Register32, uint64(uint32(l - 2))} },
		"v2":   func(l int) Value { return Value{Register32, uint64(math.Float32bits(float32(l) / 10))} },
	}
	if read, ok := perLane[name]; ok {
		return Operand{read, true}, true
	}
	v, ok := map[string]Value{
		"vcc":    {Mask, 1<<63 | 6},
		"s[4:5]": {Register64, math.Float64bits(2.5)},
		"s7":     {Register32, 0x7fc00000},
	}[name]
	return constant(v), ok
}

var conditions = []struct {
	text  string
	lanes uint64
}{
	{"lane == 3 || lane == 5", 0x28},
	{"v1 == -1", 0x02},
	{"v1 == 0xffffffff", 0x02},
	{"i32(v1) < 0", 0x03},
	{"v1 < 2", 0x0c},
	{"abs(v1) == 2", 0x11},
	{"v2 == 0.1", 0x02},
	{"f32(v2) * 10 > 5.5", 0xc0},
	{"v1 & 1 == 0", 0x55},
	{"v1[lane+1] == 0", 0x02},
	{"vcc[lane]", 0x06},
	{"!vcc[lane] && lane % 4 == 0", 0x11},
	{"vcc > 1 && popcount(vcc) == 3", 0xff},
	{"s[4 : 5] == 2.5", 0xff},
	{"isnan(s7) && !isinf(s7) && s7 != 1.0", 0xff},
	{"all(lane < 8) && any(v1 == 5) && lane / 0 == 0", 0xff},
	{"all(lane < 7)", 0},
	{"~lane == -1", 0x01},
}

func TestLanes(t *testing.T) {
	for _, c := range conditions {
		condition, err := Compile(c.text, testNames)
		if err != nil {
			t.Fatalf("%s: %v", c.text, err)
		}
		if lanes, holds := condition.Holds(0xff); holds != (c.lanes != 0) || holds && lanes != c.lanes {
			t.Errorf("%s holds (%v) in %#x, want %#x", c.text, holds, lanes, c.lanes)
		}
	}
}

func TestOnlyUniformConditionsHoldWithoutLanes(t *testing.T) {
	for text, want := range map[string]bool{"vcc != 0": true, "lane >= 0": false} {
		condition, _ := Compile(text, testNames)
		if _, holds := condition.Holds(0); holds != want {
			t.Errorf("%s: got %v", text, holds)
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"lane ==":                 "column 8: expected operand, found the end",
		"lane = 3":                "column 6",
		"1 + v999":                `column 5: "v999" is not a register`,
		"sin(v2)":                 `"sin" is not one of`,
		"abs(1, 2)":               "one argument",
		"any(all(lane))":          "cannot stand inside",
		`"a"`:                     "not a 64-bit number",
		strings.Repeat("(", 2000): "at most 1024",
	} {
		if _, err := Compile(text, testNames); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, c := range conditions {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if condition, err := Compile(text, testNames); err == nil {
			if lanes, _ := condition.Holds(0xf0); lanes&^0xf0 != 0 {
				t.Errorf("holds in the inactive lanes of %#x", lanes)
			}
		}
	})
}
