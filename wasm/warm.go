//go:build js && wasm

package main

import (
	"context"
	"errors"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/debug"
)

const (
	warmUpLaunch = `program = "w.s"
global = [16384]
local = [128]
lds_bytes = 512
arg = [{type = "f32", count = 128, fill = "iota"}]`

	warmUpSource = `s_load_dwordx2 s[4:5], s[0:1], 0
s_mov_b64 s[6:7], 0
s_mov_b32 s7, 0xf000
s_mov_b32 m0, -1
v_mov_b32 v1, 0
v_lshl_b64 v[0:1], v[0:1], 2
s_waitcnt lgkmcnt(0)
buffer_load_dword v2, v[0:1], s[4:7], 0 addr64
again: s_waitcnt vmcnt(0)
v_mac_f32 v2, 0.5, v2
v_cmp_gt_f32 vcc, 4.0, v2
v_cndmask_b32 v2, 1.0, v2, vcc
ds_write_b32 v0, v2
s_barrier
s_add_u32 s6, s6, 1
s_cmp_lt_u32 s6, 4
s_cbranch_scc1 again
buffer_store_dword v2, v[0:1], s[4:7], 0 addr64
s_endpgm`
)

// warmUp runs a small kernel in a session of its own. A browser compiles each function of this program when
// it is first called, which would otherwise add a tenth of a second or more to the user's first Continue.
func warmUp() error {
	session := debug.New(debug.Options{MemoryLimit: memoryLimit})
	defer session.Close()
	for _, request := range []api.Request{
		{ID: 1, Load: &api.Load{LaunchText: warmUpLaunch, Files: []api.File{{Name: "w.s", Text: warmUpSource}}}},
		{ID: 2, Continue: &api.Continue{}},
	} {
		if err := session.Post(request); err != nil {
			return err
		}
	}
	for {
		switch event, err := session.Next(context.Background()); {
		case err != nil:
			return err
		case event.Error != nil:
			return event.Error
		case event.State == nil:
		case event.State.Run == api.RunFaulted:
			return errors.New(event.State.Stop.Message)
		case event.State.Run == api.RunFinished:
			return nil
		}
	}
}
