package emu_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/launch"
)

func Example() {
	const squares = `
		s_mov_b32 s2, -1                ; with y's address, s[0:3] is a buffer descriptor
		s_mov_b32 s3, 0xf000
		v_mul_u32_u24 v1, v0, v0
		v_lshlrev_b32 v0, 2, v0
		buffer_store_dword v1, v0, s[0:3], 0 offen
		s_endpgm`

	ctx := context.Background()
	loader := emu.Loader{Files: launch.Files{"squares.s": []byte(squares)}}
	job, err := loader.Load(ctx, &api.Launch{
		Program: "squares.s", Global: []uint32{100}, Local: []uint32{100}, UserData: []api.Number{"&y"},
		Args: []api.Arg{{Name: "y", Type: "u32", Count: 100}},
	})
	if err != nil {
		log.Fatal(err)
	}
	result, err := job.Run(ctx, emu.RunOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, result.Instructions, job.Buffers[0])
	// Output: ok 12 [0 1 4 9 16 ... 9604 9801]
}
