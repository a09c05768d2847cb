package emu_test

import (
	"context"
	"encoding/binary"
	"fmt"
	"log"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/pm4"
	"github.com/gpuweb/gpuweb/static/examples"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func ExampleDevice_CopyAsync() {
	ctx := context.Background()
	device := emu.NewDevice(emu.DeviceOptions{Memory: 1 << 20})
	defer device.Close()

	onCard, onHost := must(device.Alloc("card", emu.VRAM, 5)), must(device.Alloc("host", emu.GTT, 5))
	check(device.Write(onCard.Address, []byte("hello")))
	fence := device.CopyAsync(ctx, onHost.Address, onCard.Address, 5)
	check(fence.Wait())
	fmt.Printf("%s\n", onHost.Bytes())

	onCard.Free()
	fmt.Println(device.Memory())
	// Output:
	// hello
	// 1048576 1048571
}

func ExampleDevice_Launch() {
	device := emu.NewDevice(emu.DeviceOptions{})
	defer device.Close()

	// s[0:3] is a buffer descriptor and s4 the group's id. Each work-item stores its global id there.
	code := must(asm.Assemble("ids.s", []byte(`
		v_mad_u32_u24 v0, s4, 4, v0
		buffer_store_byte v0, v0, s[0:3], 0 offen
		s_endpgm`), asm.Options{})).Code
	text := must(device.Alloc("code", emu.VRAM, uint64(len(code))))
	check(device.Write(text.Address, code))
	out := must(device.AllocAt("out", emu.GTT, 12, 0x80_0000))

	check(device.Launch(context.Background(), emu.Dispatch{
		Code: text.Address, UserData: []uint32{0x80_0000, 0, 12, 0xf000}, VGPRs: 4, SGPRs: 8,
		Grid: [3]uint32{6}, GroupSize: [3]uint32{4}, FirstGroup: [3]uint32{1},
	}).Wait())
	fmt.Printf("%d\n", out.Bytes())
	// Output: [0 0 0 0 4 5 6 7 8 9 0 0]
}

func ExampleDevice_Submit() {
	ctx := context.Background()
	device := emu.NewDevice(emu.DeviceOptions{})
	defer device.Close()
	data := must(device.Alloc("data", emu.GTT, 8))

	// The command processor waits for the DMA engine's fence.
	adding := device.Submit(ctx, pm4.CP, must(pm4.CP.Encode(
		pm4.WaitRegMem{Function: pm4.Equal, Memory: true, Address: data.Address, Reference: 1, Mask: 1},
		pm4.AtomicMem{Op: pm4.AtomicAdd, Address: data.Address + 4, Source: 2},
	)))
	filling := device.Submit(ctx, pm4.DMA, must(pm4.DMA.Encode(
		pm4.DMAFill{Dst: data.Address + 4, Dwords: 1, Value: 40},
		pm4.DMAFence{Address: data.Address, Value: 1},
	)))
	check(filling.Wait())
	check(adding.Wait())
	fmt.Printf("%d\n", data.Bytes())
	// Output: [1 0 0 0 42 0 0 0]
}

func ExampleModule_Prepare() {
	ctx := context.Background()
	device := emu.NewDevice(emu.DeviceOptions{})
	defer device.Close()

	saxpy, _ := examples.Find("saxpy")
	program := must(emu.Loader{Files: saxpy.Files, Listing: examples.Listing}.Build(ctx, saxpy.SourceFile, ""))
	module := must(device.Load(program.Program))

	bytesOf := func(value any) []byte { return must(binary.Append(nil, binary.LittleEndian, value)) }
	y, x := must(device.Alloc("y", emu.GTT, 12)), must(device.Alloc("x", emu.VRAM, 12))
	check(device.Write(x.Address, bytesOf([]float32{1, 2, 3})))
	call := must(module.Prepare("saxpy", emu.Grid{Dims: 1, Global: [3]uint32{64}, Local: [3]uint32{64}},
		emu.Address(y.Address), emu.Address(x.Address), emu.Bytes{Data: bytesOf(float32(1.5))}, emu.Bytes{Data: bytesOf(uint32(3))}))
	defer call.Free()
	call.Launch(ctx)
	check(call.Launch(ctx).Wait())

	result := make([]float32, 3)
	must(binary.Decode(y.Bytes(), binary.LittleEndian, result))
	fmt.Println(result)
	// Output: [3 6 9]
}
