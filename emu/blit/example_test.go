package blit_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"

	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/blit"
)

func Example() {
	device := emu.NewDevice(emu.DeviceOptions{})
	defer device.Close()
	manager := blit.New(device, blit.Kernels)
	defer manager.Close()
	ctx := context.Background()

	screen, err := device.Alloc("screen", emu.GTT, 8*3)
	if err != nil {
		log.Panic(err)
	}
	rows := func(x, y uint64) blit.Rect { return blit.Rect{Origin: [3]uint64{x, y}, RowPitch: 8} }
	err = errors.Join(
		manager.FillBuffer(ctx, screen.Address, []byte("."), screen.Size),
		manager.WriteBufferRect(ctx, screen.Address, rows(0, 0), []byte("abcd"), blit.Rect{}, [3]uint64{2, 2, 1}),
		manager.CopyBufferRect(ctx, screen.Address, rows(5, 1), screen.Address, rows(0, 0), [3]uint64{2, 2, 1}),
	)
	if err != nil {
		log.Panic(err)
	}
	for row := range slices.Chunk(screen.Bytes(), 8) {
		fmt.Printf("%s\n", row)
	}
	// Output:
	// ab......
	// cd...ab.
	// .....cd.
}
