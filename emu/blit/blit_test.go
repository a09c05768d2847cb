package blit_test

import (
	"bytes"
	"errors"
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/blit"
	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
)

var trials = flag.Uint64("trials", 60, "random blits for each operation and route")

var routes = map[string]blit.Route{"HostDMA": blit.HostDMA, "Kernels": blit.Kernels}

func TestBothRoutesEqualTheModel(t *testing.T) {
	for routeName, route := range routes {
		device := emu.NewDevice(emu.DeviceOptions{})
		m, ran := blit.New(device, route), 0
		for name, operation := range operations {
			t.Run(routeName+"/"+name, func(t *testing.T) {
				ran++
				var seed uint64
				defer func() { t.Log("last seed:", seed) }()
				for seed = range *trials {
					trial := &trial{t, rand.New(rand.NewPCG(seed, 1)), device, map[*emu.Allocation][]byte{}, 1 << (seed % 5)}
					operation(trial, m)
					trial.compareAndFree()
				}
			})
		}
		used := 0 // Each kernel is a program of its own, loaded at its first use.
		for _, r := range (*host.Device)(device).Core().Memory().Regions() {
			if r.Name == "the program" {
				used++
			}
		}
		if want := map[blit.Route]int{blit.Kernels: 10}[route]; ran == 13 && used != want {
			t.Errorf("%s used %d kernels, want %d", routeName, used, want)
		}
		m.Close()
		if size, free := device.Memory(); free != size {
			t.Errorf("%s left %d bytes allocated", routeName, size-free)
		}
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	for _, route := range routes {
		device := emu.NewDevice(emu.DeviceOptions{})
		a, _ := device.Alloc("a", emu.GTT, 4096)
		b, _ := device.Alloc("b", emu.GTT, 4096)
		copy(a.Bytes(), bytes.Repeat([]byte{1}, 4096))
		m, ctx, none := blit.New(device, route), t.Context(), blit.Rect{}
		image := emu.Image{Address: b.Address, Type: abi.Image2D, Order: abi.OrderRGBA, Channel: abi.UnormInt8, Width: 16, Height: 16}
		tall := image
		tall.Height = 128
		for name, c := range map[string][2]error{
			"past the end":    {m.CopyBuffer(ctx, b.Address+1, a.Address, 4096), blit.ErrBounds},
			"null":            {m.FillBuffer(ctx, 0, []byte{1}, 4), blit.ErrBounds},
			"last row":        {m.CopyBufferRect(ctx, b.Address, blit.Rect{RowPitch: 1024}, a.Address, none, [3]uint64{8, 5, 1}), blit.ErrBounds},
			"narrow pitch":    {m.CopyBufferRect(ctx, b.Address, blit.Rect{RowPitch: 4}, a.Address, none, [3]uint64{8, 2, 1}), blit.ErrBounds},
			"wrapping origin": {m.CopyBufferRect(ctx, b.Address, blit.Rect{Origin: [3]uint64{0, 1 << 61}}, a.Address, none, [3]uint64{8, 2, 1}), blit.ErrBounds},
			"short host":      {m.WriteBufferRect(ctx, b.Address, none, a.Bytes()[:15], none, [3]uint64{8, 2, 1}), blit.ErrBounds},
			"outside image":   {m.FillImage(ctx, image, [4]uint32{f(1)}, [3]uint64{9}, [3]uint64{8, 1, 1}), blit.ErrBounds},
			"missing axis":    {m.FillImage(ctx, image, [4]uint32{f(1)}, [3]uint64{}, [3]uint64{8, 1, 2}), blit.ErrBounds},
			"unmapped image":  {m.FillImage(ctx, tall, [4]uint32{f(1)}, [3]uint64{}, [3]uint64{8, 128, 1}), blit.ErrBounds},
			"overlap":         {m.CopyBuffer(ctx, b.Address+7, b.Address, 8), blit.ErrOverlap},
			"image overlap":   {m.CopyImage(ctx, image, [3]uint64{3, 3}, image, [3]uint64{}, [3]uint64{4, 4, 1}), blit.ErrOverlap},
			"interleaved":     {m.CopyImage(ctx, image, [3]uint64{4, 1}, image, [3]uint64{}, [3]uint64{4, 4, 1}), nil},
		} {
			if !errors.Is(c[0], c[1]) {
				t.Errorf("%s: got %v, want %v", name, c[0], c[1])
			}
		}
		if !bytes.Equal(b.Bytes(), make([]byte, 4096)) {
			t.Error("a refused blit wrote to memory")
		}
	}
}
