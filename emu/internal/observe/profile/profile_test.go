package profile_test

import (
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu"
	"github.com/gpuweb/gpuweb/emu/launch"
)

// profile runs lines, divided by "|", after five that leave a descriptor in s[0:3] and stride * lane in v[1:2].
func profile(t *testing.T, items uint32, stride, lines string) *emu.Profile {
	t.Helper()
	source := "s_mov_b32 m0, -1 | s_movk_i32 s9, " + stride + " | v_and_b32 v1, 63, v0 | v_mul_lo_u32 v1, s9, v1 | v_mov_b32 v2, 0 |" + lines + "| s_endpgm"
	job, err := emu.Loader{Files: launch.Files{"k.s": []byte(strings.ReplaceAll(source, "|", "\n"))}}.Load(t.Context(), &api.Launch{
		Program: "k.s", Global: []uint32{items}, Local: []uint32{64},
		UserData: []api.Number{"&data", "-1", "0xf000"}, Args: []api.Arg{{Name: "data", Type: "u32", Count: 8192}},
	})
	if err != nil {
		t.Fatal(err)
	}
	result, err := job.Run(t.Context(), emu.RunOptions{Profile: true})
	if err != nil || result.Status != emu.StatusOK {
		t.Fatal(err, result)
	}
	return result.Profile
}

func TestSegmentsAndConflicts(t *testing.T) {
	const load, buffer = "buffer_load_dword v4, v1, s[0:3], 0 offen", " v1, s[0:3], 0 offen"
	for _, c := range []struct {
		stride, lines       string
		segments, conflicts int64
	}{
		{"4", load, 4, 0},
		{"4", load + " offset:4", 5, 0}, // bytes 4 to 259
		{"0", load, 1, 0},
		{"8", load, 8, 0},
		{"64", load, 64, 0},
		{"256", load, 64, 0},
		{"1", "buffer_store_byte v4," + buffer, 1, 0},
		{"16", "buffer_load_dwordx4 v[4:7]," + buffer, 16, 0},
		{"128", "buffer_load_dwordx2 v[4:5], v[1:2], s[0:3], 0 addr64 offset:60", 128, 0}, // each lane straddles two
		{"64", "s_mov_b64 exec, 7 |" + load, 3, 0},
		{"4", "s_movk_i32 s2, 64 |" + load, 1, 0}, // the range check drops the rest
		{"4", "s_load_dwordx8 s[16:23], s[0:1], 12", 2, 0},

		{"4", "ds_read_b32 v4, v1", 0, 0},
		{"0", "ds_read_b32 v4, v1", 0, 0},        // a broadcast
		{"1", "ds_read_u8 v4, v1", 0, 0},         // four lanes share each dword
		{"8", "ds_read_b32 v4, v1", 0, 2 * 1},    // two dwords in each even bank
		{"12", "ds_read_b32 v4, v1", 0, 0},       // an odd stride visits every bank
		{"64", "ds_write_b32 v1, v4", 0, 2 * 15}, // banks 0 and 16
		{"128", "ds_read_b32 v4, v1", 0, 2 * 31},
		{"132", "ds_read_b32 v4, v1", 0, 0},
		{"128", "s_mov_b32 exec_lo, 1 | s_mov_b32 exec_hi, 1 | ds_read_b32 v4, v1", 0, 0}, // the halves take turns anyway
		{"128", "s_mov_b64 exec, 3 | ds_read_b32 v4, v1", 0, 1},
		{"8", "ds_read_b64 v[4:5], v1", 0, 0}, // two cycles are the least for 64 dwords
		{"16", "ds_read_b64 v[4:5], v1", 0, 2 * 2},
		{"8", "ds_read2_b32 v[4:5], v1 offset1:1", 0, 2 * 2 * 1},
		{"0", "ds_add_u32 v1, v4", 0, 2 * 31}, // atomics cannot share
	} {
		rows := profile(t, 64, c.stride, c.lines).Rows
		if row := rows[len(rows)-2]; row.Segments != c.segments || row.BankConflicts != c.conflicts {
			t.Errorf("%s at a stride of %s: %d segments and %d conflicts, want %d and %d",
				c.lines, c.stride, row.Segments, row.BankConflicts, c.segments, c.conflicts)
		}
	}
}

func TestExecutionsAndLanes(t *testing.T) {
	// Lane i goes round i + 1 times, in a wavefront of 64 and one of 4.
	p := profile(t, 68, "1", "a: v_sub_i32 v1, vcc, v1, 1 | s_andn2_b64 exec, exec, vcc | s_cbranch_execnz a | s_branch b | s_nop 0 | b:")
	if len(p.Rows) != 10 {
		t.Fatalf("%d rows, want one for each of the 10 instructions that ran", len(p.Rows))
	}
	if row := p.Rows[0]; row.PC != 0 || row.Line != 1 || row.Executions != 2 || row.Lanes != 68 {
		t.Errorf("the first row is %+v", row)
	}
	if row := p.Rows[5]; row.PC != 24 || row.Line != 6 || row.Executions != 64+4 || row.Lanes != 64*65/2+4*5/2 {
		t.Errorf("the loop's row is %+v", row)
	}
	// Bare code has 32 KiB of the unit's 64.
	if p.Wavefronts != 2 || p.LimitedBy != "LDS" {
		t.Errorf("%d wavefronts, limited by %s", p.Wavefronts, p.LimitedBy)
	}
}
