package catalyst_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	"github.com/gpuweb/gpuweb/emu/internal/verify/devicetest"
	"github.com/gpuweb/gpuweb/emu/launch"
	public "github.com/gpuweb/gpuweb/emu/object"
)

// usualElements puts the UAV table in s[2:3], the grid's buffer in s[4:7] and the arguments' in s[8:11].
var usualElements = [][4]uint32{{23, 0, 2, 2}, {2, 0, 4, 4}, {2, 1, 8, 4}}

// withOutput is a kernel whose first argument is a pointer, and whose work-items store their v4 there.
func withOutput(metadata, body string, more ...[4]uint32) kernel {
	return kernel{
		name: "k", elements: slices.Concat(usualElements, more), metadata: ";pointer:out:u32:1:1:0:uav:12:4:RW:0:0\n" + metadata,
		source: "v_lshlrev_b32 v1, 2, v0\n" + body + `
			s_load_dwordx4 s[20:23], s[2:3], 8*12
			s_buffer_load_dword s24, s[8:11], 0
			s_waitcnt vmcnt(0) lgkmcnt(0)
			v_add_i32 v1, vcc, s24, v1
			buffer_store_dword v4, v1, s[20:23], 0 offen
			s_endpgm`,
	}
}

// dump reads a dword of a constant buffer for each work-item, by slot and offset as compiled code does.
func dump(buffer string) string {
	return "v_lshrrev_b32 v2, 2, v0\nv_and_b32 v3, 12, v1\nbuffer_load_dword v4, v[2:3], " + buffer + ", 0 idxen offen"
}

// load reads v4 through a UAV, at a pointer that lies in a constant buffer.
func load(uav int, buffer string, dword int) string {
	return fmt.Sprintf(`
		s_load_dwordx4 s[20:23], s[2:3], 8*%d
		s_buffer_load_dword s24, %s, %d
		s_waitcnt lgkmcnt(0)
		v_add_i32 v2, vcc, s24, v1
		buffer_load_dword v4, v2, s[20:23], 0 offen`, uav, buffer, dword)
}

type rig struct {
	*devicetest.Rig
	t   *testing.T
	out uint64
}

func newRig(t *testing.T) rig {
	r := rig{Rig: devicetest.New(t, emu.DeviceOptions{Memory: 16 << 20}), t: t}
	r.out = r.put(make([]uint32, 256))
	return r
}

func (r rig) put(data any) uint64 {
	bytes := pack(data)
	address := must(r.Alloc("buffer", emu.VRAM, uint64(len(bytes)))).Address
	return must(address, r.Write(address, bytes))
}

func (r rig) run(p *object.Program, grid emu.Grid, args ...emu.Arg) (*emu.Call, error) {
	call, err := must(r.Load((*public.Program)(p.Handle()))).Prepare("", grid, args...)
	if err != nil {
		return nil, err
	}
	return call, call.Launch(r.t.Context()).Wait()
}

// expect runs one work-item for each dword wanted, from the binary and from its disassembly.
func (r rig) expect(c container, want []uint32, args ...emu.Arg) {
	r.t.Helper()
	r.expectOn(devicetest.Line(uint32(len(want)), uint32(len(want))), c, want, args...)
}

func (r rig) expectOn(grid emu.Grid, c container, want []uint32, args ...emu.Arg) {
	r.t.Helper()
	for _, p := range []*object.Program{c.program(), reassembled(c.program())} {
		must(0, r.Write(r.out, make([]byte, 4*len(want))))
		if _, err := r.run(p, grid, append([]emu.Arg{emu.Address(r.out)}, args...)...); err != nil {
			r.t.Fatal(err)
		}
		if got := r.Dwords(r.out, len(want)); !slices.Equal(got, want) {
			r.t.Errorf("got  %#x\nwant %#x", got, want)
		}
	}
}

func TestGridBuffer(t *testing.T) {
	grid := emu.Grid{Dims: 2, Global: [3]uint32{100, 6}, Local: [3]uint32{40, 2}, Offset: [3]uint64{7, 9, 99}}
	newRig(t).expectOn(grid, only(withOutput("", dump("s[4:7]"))), []uint32{
		0: 100, 6, 1, 2, 40, 2, 1, 0, 3, 3, 1, 20: 0, 0x3f000000, 0x3f800000, 0x40000000, 7, 9, 0, 63, 36: 7, 9, 0, 0,
	})
}

func TestArgumentBuffer(t *testing.T) {
	k := withOutput(`;memory:hwlocal:20
;value:bytes:u8:8:1:16
;value:shorts:i16:3:1:48
;value:record:struct:20:1:64
;pointer:a:u8:1:1:96:hl:1:16:RW:0:0
;pointer:b:u8:1:1:112:hl:1:2:RW:0:0
;pointer:null:u8:1:1:128:uav:13:4:RW:0:0
;image:picture:2D:RO:0:1:144
;value:mode:u32:1:1:176
;sampler:mode:0:0:0`, "v_add_i32 v0, vcc, 4, v0\n"+dump("s[8:11]"))
	r, bits := newRig(t), math.Float32bits
	r.expect(only(k), []uint32{
		0: 0x04030201, 4: 0x08070605, 8: 0x00020001, 3, 12: 1, 2, 3, 4, 5, 20: 32, 24: 36,
		32: 4, 2, 1, 0x10de, bits(0.25), bits(0.5), bits(1), 0x10b0, 0x29,
	}, emu.Bytes{Data: []byte{1, 2, 3, 4, 5, 6, 7, 8}}, emu.Bytes{Data: pack([]uint16{1, 2, 3})}, emu.Bytes{Data: pack([]uint32{1, 2, 3, 4, 5})},
		emu.Local(3), emu.Local(8), emu.Address(0),
		emu.Image{Address: r.out, Type: abi.Image2D, Order: abi.OrderR, Channel: abi.Float, Width: 4, Height: 2},
		emu.Sampler{Normalized: true, Linear: true, Addressing: abi.AddressMirroredRepeat})
}

func copyThrough(uav int) container {
	return only(withOutput(fmt.Sprintf(";pointer:in:u32:1:1:16:uav:%d:4:RO:0:0", uav), load(uav, "s[8:11]", 4)))
}

func TestNarrowPointersReachAnyBuffer(t *testing.T) {
	r := newRig(t)
	near, far := r.put([]uint32{1, 2, 3}), must(r.AllocAt("far", emu.VRAM, 8, 1<<38)).Address
	must(0, r.Write(far, pack([]uint32{8, 9})))
	r.expect(copyThrough(31), []uint32{2, 3}, emu.Address(near+4))
	r.expect(copyThrough(12), []uint32{1, 2, 3}, emu.Address(near))
	r.expect(copyThrough(10), []uint32{8, 9}, emu.Address(far))

	for want, in := range map[string]uint64{"do not lie within 4 GiB": far, "past the end of buffer": near, "before buffer": 0} {
		if _, err := r.run(copyThrough(12).program(), devicetest.Line(8, 8), emu.Address(r.out), emu.Address(in)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWidePointersAndImmediateUAVs(t *testing.T) {
	k := kernel{
		name: "k", elements: [][4]uint32{{4, 12, 0, 4}, {4, 10, 4, 4}, {20, 0, 8, 2}},
		metadata: ";pointer:out:u32:1:1:0:uav:12:4:RW:0:0\n;cbid:10",
		source: `
			s_load_dwordx8 s[20:27], s[8:9], 0
			s_waitcnt lgkmcnt(0)
			s_buffer_load_dwordx2 s[28:29], s[20:23], 32
			s_buffer_load_dwordx2 s[30:31], s[24:27], 0
			s_waitcnt lgkmcnt(0)
			v_mov_b32 v2, s28
			v_mov_b32 v3, s29
			buffer_load_dwordx2 v[4:5], v[2:3], s[4:7], 0 addr64 offset:4
			v_mov_b32 v2, s30
			v_mov_b32 v3, s31
			s_waitcnt vmcnt(0)
			buffer_store_dwordx2 v[4:5], v[2:3], s[0:3], 0 addr64
			s_endpgm`,
	}
	newRig(t).expect(container{wide: true, kernels: []kernel{k}, constantsName: "0_global", constants: pack([]uint32{5, 6, 7})}, []uint32{6, 7})
}

func TestConstantData(t *testing.T) {
	r, data := newRig(t), []uint32{11, 12, 13, 14, 15, 16}
	r.expect(container{kernels: []kernel{withOutput("", dump("s[12:15]"), [4]uint32{2, 2, 12, 4})}, constantsName: "2_global", constants: pack(data)}, data)
	r.expect(container{kernels: []kernel{withOutput(";cbid:10", load(10, "s[4:7]", 32))}, constantsName: "0_global", constants: pack(data)}, data)
	r.expect(only(withOutput(";pointer:c:u32:1:1:16:hc:3:4:RO:0:0", dump("s[12:15]"), [4]uint32{2, 3, 12, 4})), data, emu.Address(r.put(data)))
}

func TestEachWorkItemHasItsOwnScratch(t *testing.T) {
	k := withOutput("", `
		s_load_dwordx4 s[28:31], s[0:1], 4
		s_waitcnt lgkmcnt(0)
		buffer_store_dword v0, off, s[28:31], s17 offset:8
		s_waitcnt vmcnt(0)
		s_barrier
		buffer_load_dword v4, off, s[28:31], s17 offset:8`, [4]uint32{24, 0, 0, 2})
	k.settings = []uint32{0x2e13, usualRsrc2 | 1, 0x80001045, 3}
	want := make([]uint32, 130)
	for i := range want {
		want[i] = uint32(i)
	}
	newRig(t).expect(only(k), want)
}

func TestImagesAndSamplers(t *testing.T) {
	// It samples texel 2 of 2 with each sampler, and writes the second result to an image.
	k := withOutput(`;image:from:1D:RO:1:1:16
;image:to:1D:WO:2:1:48
;value:mode:u32:1:1:80
;sampler:mode:1:0:0
;sampler:unknown_20:0:1:20`, `
		s_load_dwordx8 s[20:27], s[0:1], 8
		s_load_dwordx8 s[28:35], s[2:3], 16
		s_load_dwordx8 s[36:43], s[12:13], 0
		v_mov_b32 v2, 2.5
		v_mov_b32 v3, 1.25
		s_waitcnt lgkmcnt(0)
		image_sample v4, v2, s[20:27], s[36:39] dmask:1 unorm
		image_sample v5, v3, s[20:27], s[40:43] dmask:1
		s_waitcnt vmcnt(0)
		image_store v5, v0, s[28:35] dmask:1 unorm`, [4]uint32{17, 0, 0, 2}, [4]uint32{19, 0, 12, 2})
	r := newRig(t)
	image := func(texels ...uint32) emu.Image {
		return emu.Image{Address: r.put(append(texels, make([]uint32, 64)...)), Type: abi.Image1D, Order: abi.OrderR, Channel: abi.UnsignedInt32, Width: 2}
	}
	to := image()
	r.expect(only(k), []uint32{22}, image(11, 22), to, emu.Sampler{Normalized: true, Addressing: abi.AddressRepeat})
	if got := r.Dwords(to.Address, 1)[0]; got != 11 {
		t.Errorf("the repeating sampler gave %d, not 11", got)
	}
}

func TestPrintf(t *testing.T) {
	p := only(kernel{name: "k", elements: usualElements, metadata: `;uavid:9
;printf_fmt:3:2:0:4:7:%s: %d\n;`, source: `
		s_buffer_load_dwordx2 s[0:1], s[4:7], 33
		s_load_dwordx4 s[20:23], s[2:3], 8*9
		s_waitcnt lgkmcnt(0)
		s_cmp_eq_u32 s1, 0
		s_cbranch_scc1 end
		v_mul_lo_u32 v1, v0, s1
		v_lshlrev_b32 v1, 2, v1
		v_add_i32 v1, vcc, s0, v1
		buffer_load_dword v4, v1, s[20:23], 0 offen
		s_waitcnt vmcnt(0)
		v_add_i32 v4, vcc, 3, v4
		v_mov_b32 v5, 3
		v_mov_b32 v6, 0x6469
		v_mov_b32 v7, v0
		buffer_store_dwordx4 v[4:7], v1, s[20:23], 0 offen
	end:
		s_endpgm`}).program()
	r := newRig(t)
	for items, want := range map[uint32]string{2: "id: 0\nid: 1\n", 4: "[printf: a Catalyst kernel prints only in a launch of one work-group]\n"} {
		if got := must(r.run(p, devicetest.Line(items, 2))).Printf(); got != want {
			t.Errorf("%d work-items printed %q, not %q", items, got, want)
		}
	}
}

func TestBadLaunchesAreExplained(t *testing.T) {
	r, one := newRig(t), devicetest.Line(1, 1)
	out, plain := emu.Address(r.out), only(withOutput("", ""))
	try := func(c container, grid emu.Grid, args ...emu.Arg) error {
		_, err := r.run(c.program(), grid, args...)
		return err
	}
	for want, err := range map[string]error{
		"takes 1 arguments":                  try(plain, one),
		"as a buffer, but the launch gives":  try(plain, one, emu.Local(4)),
		"above the 256 that Catalyst":        try(plain, devicetest.Line(512, 512), out),
		"global offset as 32 bits":           try(plain, emu.Grid{Dims: 1, Global: one.Global, Local: one.Local, Offset: [3]uint64{1 << 32}}, out),
		`"atomic counter", which cannot`:     try(only(withOutput(";counter:c:32:0:1:16", "")), one, out, out),
		"class 25 is not supported":          try(only(withOutput("", "", [4]uint32{25, 0, 0, 2})), one, out),
		"and the kernel 16 user SGPRs":       try(only(withOutput("", "", [4]uint32{2, 0, 14, 4})), one, out),
		"take the work-group's LDS to 32772": try(only(withOutput(";memory:hwlocal:4\n;pointer:l:u8:1:1:16:hl:1:4", "")), one, out, emu.Local(32768)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLaunchFile(t *testing.T) {
	file := must(launch.Parse("a.toml", []byte(`program = "k.bin"
		global = [2]
		local = [2]
		arg = [{ type = "u32", count = 2 }, { type = "u32", values = [5, 6] }]`)))
	files := launch.Files{"k.bin": copyThrough(13).bytes()}
	j := must(host.Bind(mem.New(1<<20), &file.Launch, must(host.Build(t.Context(), host.Builder(files), &file.Launch)).Program, files))
	d := must(j.Start(dispatch.Options{}))
	d.Finish(t.Context(), dispatch.NoLimit, 1)
	if got := j.Buffer("out").Region.Data; !slices.Equal(got, pack([]uint32{5, 6})) {
		t.Errorf("got %v, and the fault %v", got, d.Fault())
	}
}
