package compare

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
)

func TestDistances(t *testing.T) {
	const all = math.MaxUint64
	for _, c := range []struct {
		element array.Type
		a, b    uint64
		ulp     uint64
		// tolerable says whether the largest ULP tolerance, and the largest absolute one, make them equal.
		byULP, byAbsolute bool
	}{
		{array.F32, 0x3f800000, 0x3f7fffff, 1, true, true},
		{array.F32, 0x00000002, 0x80000003, 5, true, true},
		{array.F32, 0x00000000, 0x80000000, 1, true, true},
		{array.F32, 0x7fc00000, 0xff800001, 0, true, true},
		{array.F32, 0x7fc00000, 0x7f800000, 0xffffffff, false, false},
		{array.F32, 0x7f7fffff, 0x7f800000, 1, false, false},
		{array.F16, 0x3c00, 0x4000, 1024, true, true},
		{array.F16, 0x7e00, 0xfc01, 0, true, true},
		{array.F64, 0x7ff8 << 48, 0, all, false, false},
		{array.F64, 0x3ff << 52, 0xbff << 52, 0x7fe << 52, true, true},
		{array.I8, 0xff, 0x01, 2, false, true},
		{array.U8, 0xff, 0x01, 254, false, true},
		{array.I64, 1 << 63, 1<<63 - 1, all, false, true},
		{array.U32, 0x7fc00000, 0x7fc00001, 1, false, true},
	} {
		for _, g := range []gap{measure(c.element, c.a, c.b), measure(c.element, c.b, c.a)} {
			byULP, byAbsolute := g.within(api.Tolerance{ULP: all}), g.within(api.Tolerance{Absolute: 1e300})
			if g.ulp != c.ulp || byULP != c.byULP || byAbsolute != c.byAbsolute || g.within(api.Tolerance{}) != (c.ulp == 0) {
				t.Errorf("%s %#x and %#x: %+v, tolerated %v and %v", c.element, c.a, c.b, g, byULP, byAbsolute)
			}
		}
	}
}

func TestULPCountsStepsOfNextafter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, steps := rapid.Float32Range(-1e30, 1e30).Draw(t, "x"), rapid.Uint64Range(1, 50).Draw(t, "steps")
		y := x
		for range steps {
			y = math.Nextafter32(y, math.MaxFloat32)
		}
		g := measure(array.F32, uint64(math.Float32bits(x)), uint64(math.Float32bits(y)))
		if !g.within(api.Tolerance{ULP: steps}) || g.within(api.Tolerance{ULP: steps - 1}) {
			t.Fatalf("%g and %g are %d apart", x, y, g.ulp)
		}
	})
}

func TestInspectAgreesWithAPlainList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count, every := rapid.IntRange(1, 3000).Draw(t, "count"), rapid.IntRange(1, 700).Draw(t, "every")
		device, differing := make([]byte, count), []int64{}
		for i := every - 1; i < count; i += every {
			if device[i] = byte(1 + i%3); device[i] > 1 {
				differing = append(differing, int64(i))
			}
		}
		p := &Pair{buffers: []buffer{{"b", array.U8, make([]byte, count), device}}}
		first, width := rapid.IntRange(0, len(differing)).Draw(t, "first"), rapid.Int64Range(1, 4000).Draw(t, "width")
		d, err := p.Inspect(api.DifferenceQuery{Buffer: "b", First: int64(first), Count: 5, OnlyDiffering: true, Width: width}, api.Tolerance{Absolute: 1})
		if err != nil {
			t.Fatal(err)
		}
		rows := []int64{}
		for _, row := range d.Rows {
			rows = append(rows, row.Index)
		}
		if want := differing[first:min(first+5, len(differing))]; d.Total != int64(len(differing)) || !slices.Equal(rows, want) {
			t.Fatalf("%d rows, %v; want %v", d.Total, rows, want)
		}
		m := d.Map
		if max(m.Columns, m.Rows) > 256 || len(m.Indices) <= m.Columns*(m.Rows-1) || (slices.Max(m.Levels) > 1) != (len(differing) > 0) {
			t.Fatalf("the map has %d by %d cells, and levels up to %d", m.Columns, m.Rows, slices.Max(m.Levels))
		}
		for cell, i := range m.Indices {
			if want := []byte{0, 1, 3, 3}[device[i]]; m.Levels[cell] != want {
				t.Fatalf("cell %d has level %d, want %d", cell, m.Levels[cell], want)
			}
		}
	})
}

func read(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// v1 is the launch of the first version's fixture, which PoCL ran, and what the emulator makes of it.
func v1(t testing.TB) (*api.Work, []api.Elements) {
	data, _ := binary.Append(nil, binary.LittleEndian, []uint32{0x3f800000, 0x40000000, 0x40400000, 0xffc00001})
	return &api.Work{LaunchText: "kernel = 'bump'\n" + read(t, "v1.toml"), Source: read(t, "v1.cl")}, []api.Elements{{Name: "y", Type: "f32", Data: data}}
}

func TestSavedResult(t *testing.T) {
	for _, c := range []struct{ old, replacement, phrase string }{
		{"", "", ""},
		{"", "\ufeff\r\n", ""},
		{"global = [4]", "# a comment\nversion = 1\nglobal=[ 4 ]", ""},
		{`"v1.cl"`, `"renamed.cl"`, ""},
		{"[0, 1, 2,", "[0, 1, 3,", "another launch"},
		{"local = [4]", "local = [2]", "another launch"},
		{"BIAS=1", "BIAS=2", "another program"},
		{"+= BIAS", "-= BIAS", "another program"},
		{`"version":1`, `"version":2`, "version 2"},
		{"gpuweb-result", "gpuweb-trace", "not a saved result"},
		{"}]}", "", "cut short"},
		{`"data":"`, `"data":"AAAA`, "19 bytes"},
		{`"data":"`, `"data":"!`, "damaged"},
		{`"buffers"`, `"others"`, "0 buffers"},
	} {
		work, emulated := v1(t)
		for _, text := range []*string{&work.LaunchText, &work.Source} {
			*text = strings.Replace(*text, c.old, c.replacement, min(len(c.old), 1))
		}
		result, err := ParseResult([]byte(strings.Replace(read(t, "result-version1.json"), c.old, c.replacement, 1)))
		var pair *Pair
		if err == nil {
			pair, err = New(work, emulated, 0, result)
		}
		if c.phrase == "" && (err != nil || !pair.Compare(api.Tolerance{}).Equal) || c.phrase != "" && (err == nil || !strings.Contains(err.Error(), c.phrase)) {
			t.Errorf("with %q: got %v, want %q", c.replacement, err, c.phrase)
		}
	}
}

func TestDigestCoversCodeAndData(t *testing.T) {
	digest := func(code, data string) api.Digest {
		text := "program = 'k'\nglobal = [1]\nlocal = [1]\n[[arg]]\ntype = 'u8'\nfile = 'x.bin'"
		d, err := Digest(&api.Work{LaunchText: text, Code: []byte(code), Files: []api.File{{Name: "x.bin", Data: []byte(data)}}}, api.MethodTranslated)
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	const nop, end = "\x00\x00\x80\xbf", "\x00\x00\x81\xbf"
	base, code, data := digest(end, "a"), digest(nop+end, "a"), digest(end, "b")
	if code.Program == base.Program || code.Inputs != base.Inputs || data.Inputs == base.Inputs || data.Program != base.Program {
		t.Errorf("%v, with other code %v, with other data %v", base, code, data)
	}
}

func FuzzParseResult(f *testing.F) {
	saved := []byte(read(f, "result-version1.json"))
	f.Add(saved)
	f.Add(bytes.Replace(saved, []byte("source"), []byte("native"), 1))
	work, emulated := v1(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		result, err := ParseResult(data)
		if err != nil {
			return
		}
		if pair, err := New(work, emulated, 0, result); err == nil {
			d, err := pair.Inspect(api.DifferenceQuery{Buffer: "y", OnlyDiffering: true, Count: 4, Width: 3}, api.Tolerance{})
			if err != nil || int64(len(d.Rows)) != pair.Compare(api.Tolerance{}).Buffers[0].Differing {
				t.Errorf("%+v, %v", d, err)
			}
		}
	})
}
