package catalyst_test

import (
	"bytes"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
	public "github.com/gpuweb/gpuweb/emu/object"
)

func described(metadata string) kernel {
	return kernel{name: "k", source: "s_endpgm", metadata: metadata}
}

func everyKind(wide bool) container {
	all := kernel{name: "all_kernel", source: "s_nop 1\ns_endpgm", elements: usualElements, metadata: `;memory:hwlocal:100
;cws:8:4:1
;pointer:out:float:1:1:0:uav:12:16:RW:0:1
;pointer:table:u32:1:1:16:c:13:4:RO:0:0
;constarg:1:table
;pointer:tile:float:1:1:32:hl:1:8:RW:1:0
;value:v:i16:3:1:48
;value:s:struct:20:1:64
;image:from:3D:RO:0:1:96
;image:to:2DA:WO:0:1:128
;value:used:u32:1:1:160
;value:unused:u32:1:1:176
;sampler:used:1:0:0
;sampler:unknown_22:0:1:22
;printf_fmt:0:1:4:11:"é": \q%d\n;
;reflection:0:float4*
;reflection:8:sampler_t`}
	all.settings = []uint32{0x2e13, usualRsrc2 | 128<<15, 0x80001044, 1, 0x80001045, 5}
	fixed := described(";memory:hwlocal:4")
	fixed.settings = []uint32{0x2e13, usualRsrc2 | 3<<15}
	return container{wide: wide, machine: 0x3fe, encoding: 27, kernels: []kernel{all, fixed}, constantsName: "2_global", constants: []byte("seven b")}
}

func TestKernelsAreDescribed(t *testing.T) {
	for pointer, wide := range map[uint32]bool{4: false, 8: true} {
		p := everyKind(wide).program()
		if p.Format != object.Catalyst || p.Processor != "gfx601" || len(p.Kernels) != 2 {
			t.Fatalf("got %d kernels of format %s for %s", len(p.Kernels), p.Format, p.Processor)
		}
		want := object.Kernel{
			Name: "all_kernel", End: 8, Rsrc1: 5 | 6<<6 | 0xc0<<12 | 1<<21 | 1<<23, Rsrc2: usualRsrc2 | 128<<15,
			LDSBytes: 100, ScratchBytes: 20, KernargBytes: 192, MaxGroupSize: 32, RequiredGroupSize: [3]uint32{8, 4, 1},
			Described: true, Catalyst: p.Kernels[0].Catalyst,
			Args: []object.Arg{
				{Name: "out", TypeName: "float4*", Kind: object.Buffer, Size: pointer, AddressSpace: "global", Restrict: true},
				{Name: "table", Kind: object.Buffer, Offset: 16, Size: pointer, AddressSpace: "constant", Const: true},
				{Name: "tile", Kind: object.Local, Offset: 32, Size: 4, AddressSpace: "local", PointeeAlign: 8, Volatile: true},
				{Name: "v", TypeName: "short3", Kind: object.ByValue, Offset: 48, Size: 8},
				{Name: "s", Kind: object.ByValue, Offset: 64, Size: 20},
				{Name: "from", TypeName: "image3d_t", Kind: object.Image, Offset: 96, Size: 32, Access: "read_only"},
				{Name: "to", TypeName: "image2d_array_t", Kind: object.Image, Offset: 128, Size: 32, Access: "write_only"},
				{Name: "used", TypeName: "sampler_t", Kind: object.Sampler, Offset: 160, Size: 4},
				{Name: "unused", TypeName: "sampler_t", Kind: object.Sampler, Offset: 176, Size: 4},
			},
		}
		if !reflect.DeepEqual(*p.Kernels[0], want) {
			t.Errorf("got  %+v\nwant %+v", *p.Kernels[0], want)
		}
		if k := p.Kernels[1]; k.Entry != 256 || k.LDSBytes != 768 || string(p.Code[k.Entry:k.End]) != "\x00\x00\x81\xbf" {
			t.Errorf("the second kernel is %+v", k)
		}
	}
}

func reassembled(p *object.Program) *object.Program {
	var source bytes.Buffer
	must(0, asm.Disassemble(&source, (*public.Program)(p.Handle())))
	return must(object.Parse(must(asm.Assemble("again.s", source.Bytes(), asm.Options{})).ELF))
}

func TestDisassemblyLosesNothing(t *testing.T) {
	p := everyKind(true).program()
	if again := reassembled(p); again.Format != p.Format || !bytes.Equal(again.Code, p.Code) || !reflect.DeepEqual(again.Kernels, p.Kernels) {
		t.Errorf("got  %+v\nwant %+v", again.Kernels[0].Catalyst, p.Kernels[0].Catalyst)
	}
}

func TestBadBinariesAreExplained(t *testing.T) {
	one := []kernel{described("")}
	with := func(settings ...uint32) container {
		return only(kernel{name: "k", source: "s_endpgm", settings: settings})
	}
	for want, c := range map[string]container{
		"later GPU (machine 0x403)":        {machine: 0x403, kernels: one},
		"TeraScale":                        {machine: 0x3f0, kernels: one},
		"for a CPU":                        {machine: 0x7d4, kernels: one},
		"OpenCL 2.0":                       {machine: 0xaf5b, kernels: one},
		"no encoding for Southern Islands": {encoding: 33, kernels: one},
		"no machine code":                  {},
		"cannot lie in constant buffer 1":  {kernels: one, constantsName: "1_global", constants: []byte{1}},
		"257 for VGPRs":                    with(0x80001041, 257),
		"17 for user elements":             with(0x80001000, 17),
		"user element 0 is out of range":   with(0x80001000, 1, 0x80001002, 1<<31),
		`kernel k: its metadata has ";value:x:u32:1:1:-16"`: only(described(";value:x:u32:1:1:-16")),
		"the type is unknown":                               only(described(";value:x:u24:1:1:0")),
		`memory of type "hr"`:                               only(described(";pointer:x:u8:1:1:0:hr:1:4")),
		"constant buffer 1 is the launch's own":             only(described(";pointer:x:u8:1:1:0:hc:1:4")),
		`"0" is not a number below 0`:                       only(described(";reflection:0:int")),
		"can be that sampler":                               only(described(";sampler:s:0:0:0")),
	} {
		if _, err := object.Parse(c.bytes()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// exercise takes a file as far towards a launch as it goes.
func exercise(t *testing.T, data []byte) {
	p, err := object.Parse(data)
	if err != nil || p.Format != object.Catalyst {
		return
	}
	if err := asm.Disassemble(io.Discard, (*public.Program)(p.Handle())); err != nil {
		t.Error(err)
	}
	m := mem.New(1 << 20)
	buffer := must(m.Alloc("buffer", 4096)).Base
	loaded, err := abi.Load(m, p)
	if err != nil {
		return
	}
	free := m.Available()
	for _, k := range p.Kernels {
		launch := abi.Call{Kernel: k, Grid: abi.Grid{Dims: 2, Global: [3]uint32{8, 4}, Local: [3]uint32{8, 4}}}
		for _, arg := range k.Args {
			shape := map[string]abi.ImageType{"image3d_t": abi.Image3D, "image2d_array_t": abi.Image2DArray}[arg.TypeName]
			launch.Args = append(launch.Args, map[object.ArgKind]abi.Value{
				object.ByValue: abi.Bytes{Data: make([]byte, arg.Size)}, object.Buffer: abi.Address(buffer), object.Local: abi.Local(8),
				object.Image:   abi.Image{Address: buffer, Type: shape, Order: abi.OrderR, Channel: abi.Float, Width: 1, Height: 1, Depth: 1},
				object.Sampler: abi.Sampler{},
			}[arg.Kind])
		}
		if arguments, _, err := loaded.Bind(launch); err == nil {
			arguments.Printf(m)
			arguments.Free()
		}
		if m.Available() != free {
			t.Errorf("a launch of %s left %d bytes mapped", k.Name, free-m.Available())
		}
	}
}

func TestDamageAtAnyByteIsSurvived(t *testing.T) {
	whole := everyKind(false).bytes()
	for i := range whole {
		damaged := bytes.Clone(whole)
		damaged[i] ^= 1 << (i % 8)
		exercise(t, damaged)
		if _, err := object.Parse(whole[:i]); err == nil && i > 4 {
			t.Errorf("the first %d bytes were taken for a program", i)
		}
	}
}

func FuzzContainer(f *testing.F) {
	f.Add(everyKind(false).bytes())
	f.Add(everyKind(true).bytes())
	f.Fuzz(exercise)
}

func FuzzMetadata(f *testing.F) {
	f.Add(everyKind(false).kernels[0].metadata)
	f.Add(";value:v:u8:16:1:0\n;pointer:p:u8:1:1:64:hc:3:4\n;counter:c:32:0:1:80\n;uavid:11\n;cbid:10\n;printfid:9")
	f.Fuzz(func(t *testing.T, metadata string) {
		k := described(metadata)
		k.elements = usualElements
		exercise(t, container{kernels: []kernel{k}, constantsName: "0_global", constants: []byte{1}}.bytes())
	})
}
