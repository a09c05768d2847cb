package array

import (
	"bytes"
	"math"
	"os"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	// The halves are NumPy's.
	for _, c := range []struct {
		t    Type
		text string
		want uint64
	}{
		{U8, "255", 255}, {I8, "-128", 0x80}, {U16, "0b1_01", 5}, {U32, "1e6", 1000000}, {U32, "010", 10},
		{I32, "-1", 0xffffffff}, {I32, "+2.0", 2}, {U32, "-0", 0}, {U32, "0xDEAD_beef", 0xdeadbeef},
		{U64, "18446744073709551615", math.MaxUint64}, {I64, "-9223372036854775808", 1 << 63},
		{I64, "9007199254740993", 1<<53 + 1},
		{F32, "0.1", 0x3dcccccd}, {F32, "-0", 1 << 31}, {F32, "-0.0", 1 << 31}, {F32, "0x10", 0x41800000}, {F32, "1e-45", 1},
		{F32, "nan", 0x7fc00000}, {F32, "-NaN", 0xffc00000}, {F32, "-inf", 0xff800000}, {F32, "1_000.0", 0x447a0000},
		{F32, "9007199791611905", 0x5a000001}, // 2^53 + 2^29 + 1, which a double would round to a tie
		{F64, "nan", 0x7ff8 << 48}, {F64, "0.1", 0x3fb999999999999a},
		{F16, "0.1", 0x2e66}, {F16, "65519.9", 0x7bff}, {F16, "2049", 0x6800}, {F16, "2051", 0x6802}, {F16, "6e-8", 1},
		{F16, "2.98e-8", 0}, {F16, "2.99e-8", 1}, {F16, "6.103e-5", 0x400}, {F16, "nan", 0x7e00}, {F16, "inf", 0x7c00},
	} {
		if got, err := c.t.Parse(c.text); got != c.want || err != nil {
			t.Errorf("%s %s = %#x, %v; want %#x", c.t, c.text, got, err, c.want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for _, c := range []struct {
		t          Type
		text, want string
	}{
		{U8, "256", "0 to 255"}, {U32, "-1", "0 to 4294967295"}, {I8, "128", "-128 to 127"}, {I8, "-129", "-128 to 127"},
		{U64, "18446744073709551616", "outside the range"}, {I64, "-9223372036854775809", "outside the range"},
		{I32, "1.5", "whole number"}, {I32, "nan", "whole number"}, {I32, "inf", "outside the range"},
		{U64, "1e18", "lost digits"}, {F32, "1e39", "too large"}, {F16, "65520", "too large"},
		{F32, "1,5", "not a number"}, {U8, "", "not a number"}, {U8, "--1", "not a number"},
	} {
		if got, err := c.t.Parse(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %q = %#x, %v; want an error with %q", c.t, c.text, got, err, c.want)
		}
	}
}

func TestEveryHalfSurvivesPrinting(t *testing.T) {
	for bits := range uint64(1 << 16) {
		if bits&0x7fff > 0x7c00 {
			continue // a NaN's payload is not printed
		}
		if got, err := F16.Parse(F16.Format(bits)); got != bits || err != nil {
			t.Fatalf("%#x prints as %s and comes back as %#x, %v", bits, F16.Format(bits), got, err)
		}
	}
}

func TestFill(t *testing.T) {
	// The first is SplitMix64's well-known first output from 0; the floats are NumPy's.
	for _, c := range []struct {
		t               Type
		fill            string
		position, index int
		want            uint64
	}{
		{U64, "random", 0, 0, 0xe220a8397b1dcdaf}, {I8, "random", 0, 0, 0xaf}, {U32, "RANDOM", 0, 0, 0x7b1dcdaf},
		{F16, "random", 0, 0, 0x3b11}, {F32, "random", 0, 0, 0x3f6220a8}, {F64, "random", 0, 0, 0x3fec441500000000},
		{U64, "random", 3, 2, 0x999e0d6abbeb2dd},
		{U8, "iota", 0, 258, 2}, {F32, "iota", 0, 3, 0x40400000}, {F16, "iota", 0, 2, 0x4000},
		{I16, "-2", 0, 299, 0xfffe}, {F32, "-0.0", 0, 299, 1 << 31}, {U32, "", 0, 7, 0},
	} {
		data := make([]byte, 300*c.t.Size())
		err := c.t.Fill(data, c.fill, c.position)
		if got := c.t.Load(data, c.index); got != c.want || err != nil {
			t.Errorf("%+v: got %#x, %v", c, got, err)
		}
	}
}

func fixture(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + name + ".npy")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func readAs(t Type, file []byte) ([]byte, error) {
	r := bytes.NewReader(file)
	header, err := ReadNPY(r)
	if err != nil {
		return nil, err
	}
	data := make([]byte, min(header.Count, uint64(len(file)))*uint64(t.Size()))
	if header.Count > uint64(len(file)) {
		return nil, os.ErrInvalid
	}
	return data, header.Read(r, t, data)
}

var npyForms = []string{"f32", "flat-u8", "big-endian-i16", "fortran-f64", "fortran-big-endian-f16", "version-3-i64"}

func TestEveryFormOfNPYGivesTheSameElements(t *testing.T) {
	for _, name := range npyForms {
		for _, as := range []Type{U8, I16, F16, F32, F64, I64} {
			data, err := readAs(as, fixture(t, name))
			if err != nil || len(data) != 24*as.Size() {
				t.Fatalf("%s as %s: %d bytes, %v", name, as, len(data), err)
			}
			for i := range 24 {
				if got := as.Float(as.Load(data, i)); got != float64(i) {
					t.Errorf("%s as %s: element %d is %v", name, as, i, got)
				}
			}
		}
	}
}

func TestWriteNPYEqualsNumPy(t *testing.T) {
	for name, c := range map[string]struct {
		t     Type
		shape []int
	}{"f32": {F32, []int{2, 3, 4}}, "flat-u8": {U8, nil}} {
		data := make([]byte, 24*c.t.Size())
		c.t.fillIota(data)
		var got bytes.Buffer
		if err := c.t.WriteNPY(&got, data, c.shape...); err != nil || !bytes.Equal(got.Bytes(), fixture(t, name)) {
			t.Errorf("%s: got %q, %v", name, got.Bytes(), err)
		}
	}
}

func TestBadNPY(t *testing.T) {
	whole := fixture(t, "f32")
	for want, file := range map[string][]byte{
		"cut short":                  whole[:len(whole)-1],
		"not a NumPy file":           []byte("1,2,3\n4,5,6\n"),
		"dtype":                      fixture(t, "complex"),
		"too long":                   []byte(npyMagic + "\x02\x00\xff\xff\xff\xff"),
		"shape":                      bytes.Replace(whole, []byte("(2,"), []byte("(-,"), 1),
		"element 1: 1.5 is not a wh": bytes.Replace(whole, []byte("\x00\x00\x80\x3f"), []byte("\x00\x00\xc0\x3f"), 1),
	} {
		if _, err := readAs(U32, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func FuzzNPY(f *testing.F) {
	for _, name := range npyForms {
		f.Add(fixture(f, name))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		data, err := readAs(F64, file)
		if err != nil {
			return
		}
		var written bytes.Buffer
		if err := F64.WriteNPY(&written, data); err != nil {
			t.Fatal(err)
		}
		if again, err := readAs(F64, written.Bytes()); err != nil || !bytes.Equal(again, data) {
			t.Errorf("written and read again: %v", err)
		}
	})
}
