package hsa_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/asm"
	"github.com/gpuweb/gpuweb/emu/hsa"
	"github.com/gpuweb/gpuweb/emu/object"
)

// squares stores the square of each work-item's id in a byte of its one argument.
const squares = `
	s_load_dwordx2 s[4:5], s[0:1], 0
	s_mov_b32 s6, -1
	s_mov_b32 s7, 0xf000
	v_mul_u32_u24 v1, v0, v0
	s_waitcnt lgkmcnt(0)
	buffer_store_byte v1, v0, s[4:7], 0 offen
	s_endpgm`

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}

func Example() {
	ctx := context.Background()
	device := emu.NewDevice(emu.DeviceOptions{})
	defer device.Close()
	agent := hsa.NewAgent(device)
	defer agent.Shutdown()

	assembled := must(asm.Assemble("squares.s", []byte(squares), asm.Options{}))
	module := must(device.Load(must(object.Parse(assembled.ELF))))
	out := must(device.Alloc("out", emu.GTT, 8))
	grid := emu.Grid{Dims: 1, Global: [3]uint32{8}, Local: [3]uint32{8}}
	call := must(module.Prepare("", grid, emu.Address(out.Address)))

	queue := must(agent.NewQueue(hsa.QueueOptions{Size: 64}))
	done := must(agent.NewSignal(1))
	must(queue.Submit(ctx, hsa.Dispatch(call, done)))
	must(done.Wait(ctx, hsa.Equal, 0))
	fmt.Printf("%d\n", out.Bytes())
	// Output: [0 1 4 9 16 25 36 49]
}
