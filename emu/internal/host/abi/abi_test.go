package abi

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/clc"
	"github.com/gpuweb/gpuweb/emu/internal/device/cp"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func line(items, group uint32) Grid {
	return Grid{Dims: 1, Global: [3]uint32{items}, Local: [3]uint32{group}}
}

func loadBare(m *mem.Memory) *Loaded {
	return must(Load(m, must(object.ParseRaw([]byte{0, 0, 0x81, 0xbf}))))
}

func loadSource(t *testing.T, m *mem.Memory, text, options string) *Loaded {
	t.Helper()
	result, err := clc.Compile(t.Context(), clc.Source{Text: text, Options: options})
	if errors.Is(err, clc.ErrNoClang) {
		t.Skip(err)
	}
	return must(Load(m, must(object.Parse(must(result, err).Object))))
}

func TestBareCodeConventions(t *testing.T) {
	m := mem.New(1 << 20)
	l := loadBare(m)
	launch := Call{Kernel: l.Program.Kernels[0], Grid: line(100, 64), Args: []Value{
		Bytes{Data: []byte{1}}, Address(0x1122334455), Bytes{Data: []byte{2, 3}}, Local(20), Local(4), Bytes{Data: []byte{4, 0, 5, 0}, Align: 2},
	}}
	p := must(bind(l, launch))
	const want = "0100000000000000" + "5544332211000000" + "02030000" + "00000000" + "20000000" + "04000500"
	if got := hex.EncodeToString(must(m.Bytes(p.Kernarg, 32))); got != want {
		t.Errorf("the arguments are %s, not %s", got, want)
	}
	c := p.Config
	if !slices.Equal(c.UserData, pair(p.Kernarg)) || c.GroupID != [3]bool{true, true, true} || c.LocalIDs != 3 ||
		c.Mode != grid.DefaultMode || c.LDSBytes != 32768 || c.VGPRs != 256 || c.SGPRs != 104 || c.Scratch {
		t.Errorf("got %+v", c)
	}
	launch.UserData, launch.LDSBytes = []uint32{7, 8, 9}, new(uint32(256))
	if c := must(bind(l, launch)).Config; !slices.Equal(c.UserData, launch.UserData) || c.LDSBytes != 256 {
		t.Errorf("with user data, got %+v", c)
	}
}

func TestBadLaunchesAreExplainedAndLeaveNothing(t *testing.T) {
	m := mem.New(1 << 30)
	bare := loadBare(m)
	compiled := loadSource(t, m, `kernel void k(global int *out, float3 v, local int *tile, read_only image2d_t picture) {}
		__attribute__((reqd_work_group_size(8, 1, 1))) kernel void fixed(void) {}`, "")
	image := Image{Type: Image2D, Order: OrderR, Channel: Float, Width: 1, Height: 1}
	with := func(i int, v Value) Call {
		args := []Value{Address(0), Bytes{Data: make([]byte, 12)}, Local(4), image}
		args[i] = v
		return Call{Kernel: must(compiled.Program.Kernel("k")), Grid: line(1, 1), Args: args}
	}
	k, plain := with(0, Address(0)).Kernel, bare.Program.Kernels[0]
	for want, launch := range map[string]Call{
		"k(int* out, float3 v, int* tile, image2d_t picture) takes 4 arguments, but the launch has 0": {Kernel: k, Grid: line(1, 1)},

		"argument 0: the kernel takes int* out as a buffer, but the launch gives a value": with(0, Bytes{Data: make([]byte, 8)}),
		"float3 v as 16 bytes, but the launch gives 4":                                    with(1, Bytes{Data: make([]byte, 4)}),
		"over the limit of 32768":                                                         with(2, Local(math.MaxUint32)),
		"image2d_t picture, but the launch gives an image3d_t":                            with(3, Image{Type: Image3D}),

		"max_flat_workgroup_size of 256":  {Kernel: k, Grid: line(512, 512)},
		"requires work-groups of [8 1 1]": {Kernel: must(compiled.Program.Kernel("fixed")), Grid: line(4, 4)},
		"limit of 1024 work-items":        {Kernel: plain, Grid: line(1, 1025)},
		"at least 1":                      {Kernel: plain, Grid: line(0, 1)},
		"16 user SGPRs":                   {Kernel: plain, Grid: line(1, 1), UserData: make([]uint32, 17)},
		"32769 bytes of LDS":              {Kernel: plain, Grid: line(1, 1), LDSBytes: new(uint32(32769))},
	} {
		l, before := compiled, m.Available()
		if launch.Kernel == plain {
			l = bare
		}
		if _, err := bind(l, launch); err == nil || !strings.Contains(err.Error(), want) || m.Available() != before {
			t.Errorf("got %v and %d bytes lost; want %q", err, before-m.Available(), want)
		}
	}
}

func TestImageLayoutFollowsTheHardwaresPitchRule(t *testing.T) {
	for _, c := range []struct {
		image Image
		want  Layout
	}{
		{Image{Type: Image2D, Order: OrderRGBA, Channel: UnormInt8, Width: 17, Height: 4}, Layout{4, 128, 512, 512}},
		{Image{Type: Image2D, Order: OrderRGBA, Channel: UnormInt8, Width: 17, Height: 3}, Layout{4, 256, 768, 768}},
		{Image{Type: Image3D, Order: OrderRGBA, Channel: Float, Width: 1, Height: 8, Depth: 2}, Layout{16, 128, 1024, 2048}},
		{Image{Type: Image1DArray, Order: OrderR, Channel: SignedInt8, Width: 1, Depth: 3}, Layout{1, 256, 256, 768}},
	} {
		if got := must(c.image.Layout()); got != c.want {
			t.Errorf("%+v has layout %+v, not %+v", c.image, got, c.want)
		}
	}
}

// run runs a launch to its end.
// bound is a call in memory, with what the command processor makes of it.
type bound struct {
	Arguments
	Setup
	Config grid.Config
}

func bind(l *Loaded, call Call) (*bound, error) {
	arguments, setup, err := l.Bind(call)
	if err != nil {
		return nil, err
	}
	return &bound{arguments, setup, must(cp.FirstLaunch(l.memory, must(setup.Registers.Stream()))).Config}, nil
}

func run(t *testing.T, m *mem.Memory, p *bound) {
	t.Helper()
	d := must(dispatch.New(m, p.Config, dispatch.Options{}))
	if stop := d.Finish(t.Context(), 1e7, 1); !d.Done() {
		t.Fatalf("the run stopped early: %+v", stop)
	}
}

func TestBufferImage(t *testing.T) {
	m := mem.New(1 << 26)
	l := loadSource(t, m, `kernel void k(read_only image1d_buffer_t from, write_only image1d_buffer_t to) {
		write_imageui(to, 0, read_imageui(from, get_image_width(from) - 1) + 1); }`, "")
	const width = 70000
	from, to := must(m.Alloc("from", 4*width)), must(m.Alloc("to", 4))
	copy(from.Data[4*width-4:], []byte{10, 20, 30, 40})
	run(t, m, must(bind(l, Call{Kernel: l.Program.Kernels[0], Grid: line(1, 1), Args: []Value{
		Image{Address: from.Base, Type: Image1DBuffer, Order: OrderBGRA, Channel: UnsignedInt8, Width: width},
		Image{Address: to.Base, Type: Image1DBuffer, Order: OrderARGB, Channel: UnsignedInt8, Width: 1},
	}})))
	if want := []byte{41, 31, 21, 11}; !slices.Equal(to.Data, want) {
		t.Errorf("got %v, not %v", to.Data, want)
	}
}

func TestVariablesAreWhereDebugInformationSays(t *testing.T) {
	m := mem.New(1 << 26)
	l := loadSource(t, m, `kernel void k(global uint *out) {
		local int small[4], tall[16], also[4];
		short mine = 1000 + get_local_id(0);
		out[0] = (size_t)small, out[1] = (size_t)tall, out[2] = (size_t)also; }`, "-O0")
	out, k := must(m.Alloc("out", 12)), l.Program.Kernels[0]
	p := must(bind(l, Call{Kernel: k, Grid: line(8, 8), Args: []Value{Address(out.Base)}}))
	run(t, m, p)
	variables := map[string]object.Variable{}
	for _, v := range l.Program.FunctionAt(k.Entry).Variables {
		variables[v.Name] = v
	}
	for i, name := range []string{"small", "tall", "also"} {
		if v, want := variables[name], binary.LittleEndian.Uint32(out.Data[4*i:]); v.Location != object.InLDS || v.Offset != int64(want) {
			t.Errorf("%s is at %d in LDS, but is described as %+v", name, want, v)
		}
	}
	if got := binary.LittleEndian.Uint16(must(m.Bytes(PrivateAddress(p.Scratch, 5, uint32(variables["mine"].Offset)), 2))); got != 1005 {
		t.Errorf("lane 5 has %d", got)
	}
}

func TestFullPrintfBufferKeepsItsStartAndSaysSo(t *testing.T) {
	m := mem.New(1 << 16)
	l := loadSource(t, m, `kernel void k(global int *failures) { for (int i = 0; i < 9000; i++) *failures -= printf("%d,", i); }`, "")
	failures := must(m.Alloc("failures", 4))
	p := must(bind(l, Call{Kernel: l.Program.Kernels[0], Grid: line(1, 1), Args: []Value{Address(failures.Base)}}))
	run(t, m, p)
	text, lost := p.Printf(m)
	printed, _, _ := strings.Cut(text, "\n")
	if !lost || !strings.HasPrefix(text, "0,1,2,") || !strings.Contains(text, "output was lost") ||
		strings.Count(printed, ",")+int(binary.LittleEndian.Uint32(failures.Data)) != 9000 {
		t.Errorf("after % x failures the text is %.20q...%q", failures.Data, text, text[max(len(text)-90, 0):])
	}
}
