package host_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/launch"
)

func TestWhatIsNotRawIsNotReadAsRaw(t *testing.T) {
	for contents, cause := range map[string]string{
		"1.0\n2.0\n3.0\n4.0\n":             "holds text",
		"-1e-3,nan,inf,4":                  "holds text",
		"\ufeffx;größe\r\n1,5;2,5\r\n":     "holds text",
		"# made by a long program\n7 8\n":  "holds text",
		"0x10 0x2f 3f800000\n":             "holds text",
		"\xff\xfe1\x00 \x002\x00":          "holds text",
		"[1, 2, 3, 4]":                     "holds text",
		string(npy(array.F32, "12345678")): "name it .npy",
		"\x89PNG\r\n\x1a\n":                "name it .png",
		"PK\x03\x04\x00\x00\x00arr_0.npy":  "archive",
	} {
		for _, arg := range []string{"type = 'f32'", "type = 'u8'", "type = 'i32', count = 4", "image = { size = [4], channels = 'r', format = 'f32' }"} {
			_, err := prepare(t, head+"arg = [{ name = 'y', file = 'y.DAT', "+arg+" }]", launch.Files{"y.DAT": []byte(contents)})
			if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "y.DAT") {
				t.Errorf("%q with %s gives %v", contents, arg, err)
			}
		}
	}
}

func TestRawBytesThatLookLikeOtherThingsStayRaw(t *testing.T) {
	const capture = "version = 1\narg = [{ name = 'y', file = 'y.bin', "
	array := string(npy(array.F32, "12345678"))
	for _, c := range []struct{ launch, contents string }{
		{capture + "type = 'f32', count = 2 }]", "1.0\n2.0\n"},
		{capture + "type = 'f32', count = 34 }]", array},
		{capture + "image = { size = [2], channels = 'r', format = 'u32' } }]", "1.0\n2.0\n"},
		{"arg = [{ file = 'y.bin', type = 'u8', count = 8 }]", "1.0\n2.0\n"},
		{"arg = [{ file = 'y.bin', type = 'u8' }]", "to be searched for 2 words\n"},
		{"arg = [{ file = 'y.bin', type = 'u8' }]", "31415926\n"},
		{"arg = [{ file = 'y.bin', type = 'u32' }]", "some words to be hashed\n"},
		{"arg = [{ file = 'y.bin', type = 'f32' }]", "333?fff?"}, // 0.7 and 0.9
		{"arg = [{ file = 'y.bin', type = 'u16' }]", "1\x00 \x002\x00\n\x00"},
	} {
		if got := mustPrepare(t, head+c.launch, launch.Files{"y.bin": []byte(c.contents)}).Buffers[0].Elements(); string(got) != c.contents {
			t.Errorf("%s gives %q", c.launch, got)
		}
	}
}

func FuzzCheckRaw(f *testing.F) {
	for _, seed := range []string{"1.0\n2.0\n", "\xff\xfe\x00\xd8\x01", "\xfe\xff\x01", "\xef\xbb\xbf\xff", "\xff"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, start []byte) {
		// No text has a zero, and no other format starts with one.
		if err := array.F32.CheckRaw(append([]byte{0}, start...)); err != nil {
			t.Error(err)
		}
		if err := array.U8.CheckRaw(start); err != nil && !strings.HasPrefix(err.Error(), "it ") {
			t.Error(err)
		}
	})
}

func TestAnArrayMustHaveItsImagesShape(t *testing.T) {
	for _, c := range []struct {
		shape []int
		fits  bool
	}{
		{[]int{2, 3, 4}, true}, {[]int{24}, true}, {[]int{2, 12}, true}, {[]int{6, 4}, true}, {[]int{1, 2, 3, 4}, true},
		{[]int{3, 2, 4}, false}, {[]int{4, 2, 3}, false}, {[]int{3, 8}, false}, {[]int{2, 4, 3}, false},
	} {
		var file bytes.Buffer
		_ = array.U8.WriteNPY(&file, make([]byte, 24), c.shape...) // a bytes.Buffer takes everything
		_, err := prepare(t, head+"arg = [{ image = { size = [3, 2] }, file = 'a.npy' }]", launch.Files{"a.npy": file.Bytes()})
		if c.fits != (err == nil) || err != nil && !strings.Contains(err.Error(), "the image's is (2, 3, 4)") {
			t.Errorf("%v gives %v", c.shape, err)
		}
	}
}

func widePNG() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, &image.Gray16{Pix: []byte{0, 1, 0, 50, 0xff, 0xff}, Stride: 6, Rect: image.Rect(0, 0, 3, 1)}) // as above
	return file.Bytes()
}

func TestAPNGOfSixteenBitsKeepsThemUnlessAFormatIsNamed(t *testing.T) {
	for format, want := range map[string]string{"": "u16 [1 0 50 0 255 255]", ", format = 'unorm8'": "u8 [0 0 255]"} {
		b := mustPrepare(t, head+"arg = [{ image = { channels = 'r'"+format+" }, file = 'p.png' }]", launch.Files{"p.png": widePNG()}).Buffers[0]
		if got := fmt.Sprintf("%s %d", b.Type, b.Elements()); got != want {
			t.Errorf("%q gives %s, want %s", format, got, want)
		}
	}
}

func TestDecodingAPNGCountsAgainstTheLimit(t *testing.T) {
	// The header claims 1024 x 1000 pixels. One such image fits, with 8 MiB to decode it; 16 times the rows do not.
	claiming := func(height uint32) launch.Files {
		file := slices.Clone(widePNG())
		binary.BigEndian.PutUint64(file[16:], 1024<<32|uint64(height))
		binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		return launch.Files{"p.png": file}
	}
	const text = head + "arg = [{ image = { channels = 'r', format = 'u8' }, file = 'p.png' }]"
	if _, err := prepareIn(t, 32<<20, text, claiming(16000)); !errors.Is(err, mem.ErrLimit) || !strings.Contains(err.Error(), "decoding it takes 125 MiB") {
		t.Error(err)
	}
	if _, err := prepareIn(t, 32<<20, text, claiming(1000)); err == nil || !strings.Contains(err.Error(), "pixel data") {
		t.Errorf("the smaller one is not decoded: %v", err)
	}
}
