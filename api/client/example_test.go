//go:build !js

package client_test

import (
	"context"
	"fmt"
	"log"
	"net/http/httptest"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/api/client"
	"github.com/gpuweb/gpuweb/web"
)

const kernel = `
	s_mov_b32 m0, -1
	v_cmpx_gt_u32 vcc, 2, v0
	v_lshlrev_b32 v1, 2, v0
	ds_write_b32 v1, v4
	s_endpgm
`

// A verifier sets registers, steps one wavefront, and compares each instruction's effects with its design's.
func Example() {
	handler, err := web.NewServer(web.Options{}) // or run "gpuweb serve", and dial the URL that it prints
	check(err)
	server := httptest.NewServer(handler)
	defer server.Close()
	defer handler.Close()

	ctx := context.Background()
	debugger, err := client.Dial(ctx, server.URL)
	check(err)
	defer debugger.Close()

	_, err = debugger.Load(ctx, api.Load{
		Launch: &api.Launch{Program: "test.s", Global: []uint32{64}, Local: []uint32{64}},
		Files:  []api.File{{Name: "test.s", Text: kernel}},
	})
	check(err)
	_, err = debugger.Do(ctx, api.Request{Edit: &api.Edit{Place: api.Place{Space: api.SpaceVGPR, Index: 4}, Value: 0xabc}})
	check(err)

	effects, _, err := debugger.Step(ctx, 4)
	check(err)
	for _, effect := range effects {
		fmt.Println(effect.Site.Text)
		for _, write := range effect.Writes {
			fmt.Printf("  %s %d = %x\n", write.Space, write.Index, write.Values[:min(len(write.Values), 3)])
		}
		for _, access := range effect.Accesses {
			fmt.Printf("  lane %d: %s byte %d = %x\n", *access.Lane, access.Place.Space, access.Place.Offset, uint64(access.Value))
		}
	}

	state, err := debugger.Continue(ctx)
	check(err)
	fmt.Println(state.Run, "after", state.Time, "instructions")

	// Output:
	// s_mov_b32 m0, -1
	//   m0 0 = [ffffffff]
	// v_cmpx_gt_u32_e32 vcc, 2, v0
	//   exec 0 = [3 0]
	//   vcc 0 = [3 0]
	// v_lshlrev_b32_e32 v1, 2, v0
	//   vgpr 1 = [0 4 0]
	// ds_write_b32 v1, v4
	//   lane 0: lds byte 0 = abc
	//   lane 1: lds byte 4 = abc
	// finished after 5 instructions
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
