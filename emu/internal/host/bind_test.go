package host_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/launch"
)

const (
	endProgram = "\x00\x00\x81\xbf"
	head       = "program = 'k.bin'\nglobal = [64]\nlocal = [64]\n"
)

// prepare makes a job, in 1 MiB of memory, of a launch whose program may be k.bin: a bare s_endpgm.
func prepare(t *testing.T, text string, files launch.Files) (*host.Launch, error) {
	t.Helper()
	return prepareIn(t, 1<<20, text, files)
}

func prepareIn(t *testing.T, memory uint64, text string, files launch.Files) (*host.Launch, error) {
	t.Helper()
	file, err := launch.Parse("a.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	files["k.bin"] = []byte(endProgram)
	program, err := host.Build(t.Context(), host.Builder(files), &file.Launch)
	if err != nil {
		return nil, file.Locate(err)
	}
	j, err := host.Bind(mem.New(memory), &file.Launch, program.Program, files)
	return j, file.Locate(err)
}

func mustPrepare(t *testing.T, text string, files launch.Files) *host.Launch {
	t.Helper()
	j, err := prepare(t, text, files)
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func npy(t array.Type, data string) []byte {
	var file bytes.Buffer
	_ = t.WriteNPY(&file, []byte(data)) // a bytes.Buffer takes everything
	return file.Bytes()
}

func TestBareArgumentsArePackedAtNaturalAlignment(t *testing.T) {
	j := mustPrepare(t, head+`arg = [
		{ type = "u8", value = 1 },
		{ same_as = "y", byte_offset = 3 },
		{ type = "i16", value = [-2, 3, 4] },
		{ type = "f32", value = [1, 2] },
		{ bytes = "aabbccdd" },
		{ null = true },
		{ name = "y", type = "u8", count = 3 },
	]`, launch.Files{})
	le, y := binary.LittleEndian, j.Buffer("y").Region.Base
	want := slices.Concat(
		[]byte{1, 0, 0, 0, 0, 0, 0, 0}, le.AppendUint64(nil, y+3), []byte{0xfe, 0xff, 3, 0, 4, 0, 0, 0},
		[]byte{0, 0, 0x80, 0x3f, 0, 0, 0, 0x40}, []byte{0xaa, 0xbb, 0xcc, 0xdd, 0, 0, 0, 0}, make([]byte, 8), le.AppendUint64(nil, y))
	got, err := j.Memory.Bytes(uint64(j.Config.UserData[1])<<32|uint64(j.Config.UserData[0]), uint64(len(want)))
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("%v\n got % x\nwant % x", err, got, want)
	}
}

func TestUserData(t *testing.T) {
	j := mustPrepare(t, head+"user_data = [-1, '&y', 0.5]\narg = [{ name = 'y', type = 'u8', count = 1 }]", launch.Files{})
	y := j.Buffer("y").Region.Base
	if want := []uint32{0xffffffff, uint32(y), uint32(y >> 32), 0x3f000000}; !slices.Equal(j.Config.UserData, want) {
		t.Errorf("got %x, want %x", j.Config.UserData, want)
	}
}

func TestBufferContentsAndNames(t *testing.T) {
	j := mustPrepare(t, head+`arg = [
		{ type = "U16", count = 2, fill = "IOTA" },
		{ name = "arg0", type = "f16", values = [1, -inf] },
		{ name = "own type", file = "A.NPY" },
		{ name = "widened", file = "A.NPY", type = "i16", count = 2 },
		{ name = "raw", file = "./b.bin", type = "u16" },
	]`, launch.Files{"A.NPY": npy(array.I8, "\xff\x02"), "b.bin": []byte("wxyz")})
	got := map[string]string{}
	for _, b := range j.Buffers {
		got[b.Name] = string(b.Type) + " " + string(b.Elements())
	}
	want := map[string]string{
		"arg0_": "u16 \x00\x00\x01\x00", "arg0": "f16 \x00\x3c\x00\xfc",
		"own type": "i8 \xff\x02", "widened": "i16 \xff\xff\x02\x00", "raw": "u16 wxyz",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

// photo is 3 x 2 pixels, of which the first is transparent but not black.
func photo(t *testing.T) (*image.NRGBA, []byte) {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, 3, 2))
	for i := range picture.Pix {
		picture.Pix[i] = byte(10 * i)
	}
	picture.Set(0, 0, color.NRGBA{R: 255, G: 51})
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return picture, file.Bytes()
}

func TestPNGComesBackUnchanged(t *testing.T) {
	want, file := photo(t)
	for _, keys := range []string{"", "channels = 'bgra'", "size = [3], layers = 2", "size = [3, 1, 2], format = 'u8'"} {
		b := mustPrepare(t, head+"[[arg]]\nfile = 'p.png'\nimage = {"+keys+"}", launch.Files{"p.png": file}).Buffers[0]
		var written bytes.Buffer
		if err := b.WritePNG(&written); err != nil {
			t.Fatal(err)
		}
		if got, err := png.Decode(&written); err != nil || !reflect.DeepEqual(got, image.Image(want)) {
			t.Errorf("%s: got %v, %v", keys, got, err)
		}
	}
}

func TestTexelsInDeviceMemory(t *testing.T) {
	_, file := photo(t)
	// The first texels of the first and second rows.
	for keys, want := range map[string][2]string{
		"channels = 'argb'":                  {"\x00\xff\x33\x00", "\x96\x78\x82\x8c"},
		"channels = 'r', format = 'unorm16'": {"\xff\xff", "\x78\x78"},
		"channels = 'rg', format = 'f16'":    {"\x00\x3c\x66\x32", "\x88\x37\x14\x38"},
		"channels = 'luminance'":             {"\x6a", "\x80"},
	} {
		b := mustPrepare(t, head+"[[arg]]\nfile = 'p.png'\nimage = {"+keys+"}", launch.Files{"p.png": file}).Buffers[0]
		size := b.Layout.TexelBytes
		if got := [2]string{string(b.Region.Data[:size]), string(b.Region.Data[b.Layout.RowBytes:][:size])}; got != want {
			t.Errorf("%s: got % x, want % x", keys, got, want)
		}
	}
}

func TestImageShapeInNPY(t *testing.T) {
	j := mustPrepare(t, head+"[[arg]]\nfill = 'iota'\nimage = { size = [3, 2], layers = 4, channels = 'r', format = 'i8' }", launch.Files{})
	var file bytes.Buffer
	err := j.Buffers[0].WriteNPY(&file)
	header, data, _ := strings.Cut(file.String(), " \n")
	if err != nil || !strings.Contains(header, "'|i1'") || !strings.Contains(header, "(4, 2, 3, 1)") || len(data) != 24 || data[23] != 23 {
		t.Errorf("got %q, %v", &file, err)
	}
}

func TestMistakesNameTheLine(t *testing.T) {
	_, picture := photo(t)
	files := launch.Files{
		"two.npy": npy(array.I8, "\xff\x02"), "none.npy": npy(array.I8, ""), "odd.bin": []byte("abc"), "p.png": picture,
		"cut.npy": npy(array.U32, "abcdefgh")[:133], "k.txt": []byte("s_endpgm\n"), "bad.png": []byte("not a picture"),
	}
	const arg = head + "[[arg]]\n"
	for text, want := range map[string]string{
		strings.Replace(head, "k.bin", "gone.s", 1): "a.toml:1: program: cannot read gone.s",
		strings.Replace(head, "k.bin", "k.txt", 1):  "k.txt holds text",
		head + "options = '-O0'":                    "a.toml:4: options: build options are for OpenCL C",
		head + "offset = [1]":                       "a.toml:4: offset: bare code",

		arg + "file = 'gone.npy'":                        "a.toml:5: arg[0].file: cannot read gone.npy",
		arg + "file = 'two.npy'\ncount = 3":              "a.toml:5: arg[0].file: holds 2 elements, but arg0 needs 3",
		arg + "file = 'two.npy'\ntype = 'u32'":           "a.toml:5: arg[0].file: two.npy: element 0: -1 is outside the range of u32",
		arg + "file = 'none.npy'":                        "a.toml:5: arg[0].file: none.npy: it has no elements",
		arg + "file = 'cut.npy'":                         "a.toml:5: arg[0].file: cut.npy: it is cut short",
		arg + "file = 'odd.bin'\ntype = 'u16'":           "a.toml:5: arg[0].file: odd.bin: its 3 bytes are not a whole number of u16",
		arg + "file = 'p.png'\nimage.size = [4, 4]":      "a.toml:5: arg[0].file: p.png: it has 3 x 2 pixels",
		arg + "file = 'bad.png'\nimage = {}":             "a.toml:5: arg[0].file: bad.png: png: invalid format",
		arg + "values = [1]\nimage.size = [2]":           "a.toml:5: arg[0].values: holds 1 elements, but arg0 needs 8",
		arg + "image.size = [16384, 16384]":              "a.toml:4: arg[0]: 1073741824 elements of u8 are past the limit of device memory",
		arg + "type = 'f64'\ncount = 0x2000000000000001": "a.toml:4: arg[0]: 2305843009213693953 elements of f64 are past the limit",

		arg + "name = 'y'\nfile = 'two.npy'\n[[arg]]\nsame_as = 'y'\nbyte_offset = 3": "a.toml:7: arg[1]: byte_offset 3 is past the end of y",
	} {
		if _, err := prepare(t, text, files); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}
