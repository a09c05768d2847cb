package opencl_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/e2e/internal/pocl"
)

// imageShape is an image type: its keys in a launch file, and how a kernel spells its coordinates.
type imageShape struct {
	name, keys, coordinates string
	texels                  int
}

var imageShapes = []imageShape{
	{"image1d_t", "size = [5]", "x", 5},
	{"image1d_array_t", "size = [5], layers = 3", "xy", 15},
	{"image2d_t", "size = [5, 3]", "xy", 15},
	{"image2d_array_t", "size = [5, 3], layers = 2", "xyzw", 30},
	{"image3d_t", "size = [5, 3, 2]", "xyzw", 30},
}

// randomTexels returns texels of finite values.
func randomTexels(format string, channels int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var data []byte
	for range channels {
		bits := random.Uint64()
		switch format {
		case "f16":
			bits = halfBits(random.NormFloat64())
		case "f32":
			bits = uint64(math.Float32bits(random.Float32()))
		}
		size := number(strings.TrimLeft(format, "fiunorms")) / 8
		data = append(data, binary.LittleEndian.AppendUint64(nil, bits)[:size]...)
	}
	return string(data)
}

// compareWithPoCL runs the launch on both. Floats are compared as Result.Compare does.
func compareWithPoCL(f folder, peer *pocl.Peer, launch string, tolerance float64) {
	f.t.Helper()
	got := f.run(launch)
	want, err := peer.Run(f.write("peer.toml", launch), 1)
	if err == nil {
		err = want.Compare(got.saved.path, tolerance)
	}
	if err != nil {
		f.t.Error(err)
	}
}

func TestSamplingGivesPoCLsValues(t *testing.T) {
	peer := pocl.ForTest(t)
	for _, shape := range imageShapes {
		if shape.name == "image1d_array_t" {
			continue // pyopencl cannot make one; see TestLayersAreRoundedAndClamped
		}
		// Coordinates are odd sixteenths, from outside the image on both sides: exact, and never on a texel's edge.
		source := fmt.Sprintf(`kernel void k(global float4 *out, global int4 *in, read_only %s image, sampler_t sampler, float scale) {
			float4 at = convert_float4((in[get_global_id(0)] & 254) - 63) / 16 * scale;
			if (%t) at.z = at.z > 1; // PoCL wrongly scales a layer when coordinates are normalised, but 0 and 1 survive that
			out[get_global_id(0)] = read_imagef(image, sampler, at.%s);
		}`, shape.name, shape.name == "image2d_array_t", shape.coordinates)
		for _, mode := range []string{"clamp_to_edge", "clamp", "normalized clamp", "normalized repeat", "normalized mirrored_repeat"} {
			for _, filter := range []string{"nearest", "linear"} {
				t.Run(shape.name+" "+mode+" "+filter, func(t *testing.T) {
					address, normalized := strings.CutPrefix(mode, "normalized ")
					scale := map[bool]float32{false: 0.5, true: 0.25}[normalized]
					f := newFolder(t)
					f.write("p.cl", source)
					f.write("image.bin", randomTexels("f32", 4*shape.texels))
					compareWithPoCL(f, peer, fmt.Sprintf(`program = "p.cl"
						global = [256]
						local = [64]
						arg = [{name = "out", type = "f32", count = 1024}, {name = "in", type = "i32", count = 1024, fill = "random"},
						  {name = "image", image = {%s, format = "f32"}, file = "image.bin"},
						  {sampler = {normalized = %t, address = %q, filter = %q}}, {type = "f32", value = %v}]`,
						shape.keys, normalized, address, filter, scale), 1e-6)
				})
			}
		}
	}
}

func TestLayersAreRoundedAndClamped(t *testing.T) {
	f := newFolder(t)
	f.write("p.cl", `kernel void k(global float *at, read_only image1d_array_t image) {
		const sampler_t s = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;
		at[get_global_id(0)] = read_imagef(image, s, (float2)(0.5f, at[get_global_id(0)])).x;
	}`)
	o := f.run(`program = "p.cl"
		global = [6]
		local = [6]
		arg = [{name = "at", type = "f32", values = [-3, 0.5, 0.6, 1.5, 2, 9]},
		  {image = {size = [2], layers = 3, channels = "r", format = "f32"}, fill = "iota"}]`)
	if got, want := elements[[6]float32](t, o.bytes("at"))[0], [6]float32{0.5, 0.5, 2.5, 4.5, 4.5, 4.5}; got != want {
		t.Errorf("got %v, not %v", got, want)
	}
}

func TestFilterKeepsTheSmallestFloats(t *testing.T) {
	f := newFolder(t)
	f.write("p.cl", `kernel void k(global float *out, read_only image2d_t image) {
		const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;
		*out = read_imagef(image, s, (float2)1).x;
	}`)
	texels, _ := binary.Append(nil, binary.LittleEndian, []float32{0x1p-126, 0x1.8p-126, 0x1.4p-126, 0x1.cp-126})
	f.write("image.bin", string(texels))
	o := f.run(`program = "p.cl"
		global = [1]
		local = [1]
		arg = [{name = "out", type = "f32", count = 1}, {image = {size = [2, 2], channels = "r", format = "f32"}, file = "image.bin"}]`)
	if got, mean := elements[float32](t, o.bytes("out"))[0], float32(0x1.6p-126); got != mean {
		t.Errorf("got %x, not %x", got, mean)
	}
}

// OpenCL's formula, in floats, puts this coordinate in the very middle of a texel, where its neighbours have no weight.
func TestRepeatedCoordinatesAreRoundedAsOpenCLSays(t *testing.T) {
	f := newFolder(t)
	f.write("p.cl", `kernel void k(global float *out, read_only image1d_t image) {
		const sampler_t repeated = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;
		*out = read_imagef(image, repeated, -0x1.3ed9aep-5f).x;
	}`)
	texels := slices.Repeat([]float32{1e20}, 167)
	texels[160] = 1
	data, _ := binary.Append(nil, binary.LittleEndian, texels)
	f.write("image.bin", string(data))
	o := f.run(`program = "p.cl"
		global = [1]
		local = [1]
		arg = [{name = "out", type = "f32", count = 1}, {image = {size = [167], channels = "r", format = "f32"}, file = "image.bin"}]`)
	if got := elements[float32](t, o.bytes("out"))[0]; got != 1 {
		t.Errorf("got %v, not 1", got)
	}
}

func TestImageFormatsGivePoCLsValues(t *testing.T) {
	peer := pocl.ForTest(t)
	for format := range strings.FieldsSeq("unorm8 snorm8 unorm16 snorm16 u8 i8 u16 i16 u32 i32 f16 f32 bgra/unorm8") {
		t.Run(format, func(t *testing.T) {
			channels, format, ordered := strings.Cut(format, "/")
			if !ordered {
				channels, format = "rgba", channels
			}
			// What is written is out of range for some texels, so that it must be clamped.
			suffix, colour, element, written := "f", "float4", "f32", "fmax(colour * 1.2345f, -1.0f)"
			if !strings.Contains(format, "norm") && format[0] == 'u' {
				suffix, colour, element, written = "ui", "uint4", "u32", "colour * 2"
			} else if format[0] == 'i' {
				suffix, colour, element, written = "i", "int4", "i32", "as_int4(as_uint4(colour) * 2)"
			}
			f := newFolder(t)
			f.write("p.cl", fmt.Sprintf(`kernel void k(global %[1]s *out, read_only image2d_t from, write_only image2d_t to) {
				int2 at = (int2)(get_global_id(0), get_global_id(1));
				%[1]s colour = out[at.y * 5 + at.x] = read_image%[2]s(from, at);
				write_image%[2]s(to, (int2)(4, 2) - at, %s);
			}`, colour, suffix, written))
			f.write("image.bin", randomTexels(format, 60))
			image := fmt.Sprintf("image = {size = [5, 3], channels = %q, format = %q}, file = 'image.bin'", channels, format)
			compareWithPoCL(f, peer, fmt.Sprintf("program = 'p.cl'\nglobal = [5, 3]\nlocal = [5, 3]\n"+
				"arg = [{name = 'out', type = %q, count = 60}, {name = 'from', %[2]s}, {name = 'to', %[2]s}]", element, image), 2e-7)
		})
	}
}

// The expected colours are those of the OpenCL specification's table of channel orders.
func TestChannelOrdersAndTheirBorders(t *testing.T) {
	for channels, c := range map[string]struct {
		texel, written string
		colour, border [4]float32
	}{
		"r":         {"\xff", "\x33", [4]float32{1, 0, 0, 1}, [4]float32{0, 0, 0, 1}},
		"a":         {"\xff", "\xcc", [4]float32{0, 0, 0, 1}, [4]float32{}},
		"rg":        {"\x00\xff", "\x33\x66", [4]float32{0, 1, 0, 1}, [4]float32{0, 0, 0, 1}},
		"ra":        {"\xff\x00", "\x33\xcc", [4]float32{1, 0, 0, 0}, [4]float32{}},
		"intensity": {"\xff", "\x33", [4]float32{1, 1, 1, 1}, [4]float32{}},
		"luminance": {"\xff", "\x33", [4]float32{1, 1, 1, 1}, [4]float32{0, 0, 0, 1}},
		"bgra":      {"\xff\x00\x00\x00", "\x99\x66\x33\xcc", [4]float32{0, 0, 1, 0}, [4]float32{}},
		"argb":      {"\x00\xff\x00\x00", "\xcc\x33\x66\x99", [4]float32{1, 0, 0, 0}, [4]float32{}},
	} {
		t.Run(channels, func(t *testing.T) {
			f := newFolder(t)
			f.write("p.cl", `__constant sampler_t border = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
				kernel void k(global float4 *out, read_only image1d_t from, write_only image1d_t to) {
					out[0] = read_imagef(from, border, 0);
					out[1] = read_imagef(from, border, -1);
					write_imagef(to, 0, (float4)(0.2f, 0.4f, 0.6f, 0.8f));
				}`)
			f.write("image.bin", c.texel)
			o := f.run(fmt.Sprintf("program = 'p.cl'\nglobal = [1]\nlocal = [1]\narg = [{name = 'out', type = 'f32', count = 8}, "+
				"{%[1]s}, {name = 'to', %[1]s}]", "image = {size = [1], channels = '"+channels+"'}, file = 'image.bin'"))
			if got := elements[[4]float32](t, o.bytes("out")); got[0] != c.colour || got[1] != c.border {
				t.Errorf("the texel and the border are %v, not %v and %v", got, c.colour, c.border)
			}
			if got := o.bytes("to"); string(got) != c.written {
				t.Errorf("wrote % x, not % x", got, c.written)
			}
		})
	}
}

func TestEveryImageTypeIsCopiedAndMeasured(t *testing.T) {
	for i, shape := range imageShapes {
		t.Run(shape.name, func(t *testing.T) {
			size := []string{
				"get_image_width(to), 1, 1", "get_image_width(from), get_image_array_size(to), 1", "get_image_dim(from), 1",
				"get_image_width(to), get_image_height(from), get_image_array_size(from)", "get_image_dim(to).xy, get_image_depth(from)",
			}[i]
			f := newFolder(t)
			f.write("p.cl", fmt.Sprintf(`#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
				kernel void k(read_only %[1]s from, write_only %[1]s to) {
					if (get_image_channel_order(from) != CLK_RG || get_image_channel_data_type(to) != CLK_UNSIGNED_INT16) return;
					int3 size = (int3)(%[3]s);
					int i = get_global_id(0);
					int4 at = (int4)(i %% size.x, i / size.x %% size.y, i / size.x / size.y, 0);
					if (at.z < size.z) write_imageui(to, at.%[2]s, read_imageui(from, at.%[2]s));
				}`, shape.name, shape.coordinates, size))
			texels := randomTexels("u16", 2*shape.texels)
			f.write("image.bin", texels)
			o := f.run(fmt.Sprintf("program = 'p.cl'\noptions = '-O0'\nglobal = [64]\nlocal = [64]\narg = [{%[1]s, file = 'image.bin'}, {name = 'to', %[1]s}]",
				"image = {channels = 'rg', format = 'u16', "+shape.keys+"}"))
			if got := o.bytes("to"); string(got) != texels {
				t.Errorf("the copy is\n% x, not\n% x", got, texels)
			}
		})
	}
}

func TestConstantSamplersEqualThosePassed(t *testing.T) {
	var body, parameters, args string
	samplers := 0
	for _, mode := range []string{"none", "clamp_to_edge", "clamp", "repeat", "mirrored_repeat"} {
		for _, filter := range []string{"nearest", "linear"} {
			normalized := mode != "clamp"
			flags := strings.ToUpper(fmt.Sprintf("CLK_NORMALIZED_COORDS_%t | CLK_ADDRESS_%s | CLK_FILTER_%s", normalized, mode, filter))
			body += fmt.Sprintf("{ const sampler_t s = %s; a[i + %d] = read_imagef(image, s, at); b[i + %[2]d] = read_imagef(image, s%[2]d, at); }\n",
				flags, 16*samplers)
			parameters += fmt.Sprintf(", sampler_t s%d", 16*samplers)
			args += fmt.Sprintf(", {sampler = {normalized = %t, address = %q, filter = %q}}", normalized, mode, filter)
			samplers++
		}
	}
	f := newFolder(t)
	f.write("p.cl", "kernel void k(global float4 *a, global float4 *b, read_only image3d_t image"+parameters+") {\n"+
		"int i = get_global_id(0); float4 at = (float4)(0.3f, 0.2f, 0.1f, 0) * (i - 5);\n"+body+"}")
	o := f.run("program = 'p.cl'\nglobal = [16]\nlocal = [16]\narg = [{name = 'a', type = 'f32', count = 640}, " +
		"{name = 'b', type = 'f32', count = 640, fill = 7}, {image = {size = [5, 3, 2]}, fill = 'random'}" + args + "]")
	if a, b := o.bytes("a"), o.bytes("b"); !bytes.Equal(a, b) {
		t.Errorf("constant samplers give\n%v\nand passed ones\n%v", elements[float32](t, a), elements[float32](t, b))
	}
}
