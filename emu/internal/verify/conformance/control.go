package conformance

import (
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/grid"
)

func controlCases() []*Case {
	return slices.Concat(branchCases(), forkCases(), stateCases(), idleCases(), scalarMemoryCases())
}

// skips sets s1 unless the instruction branches.
func skips(branch, in, want string) *Case {
	return example(branch, branch+" over; s_mov_b32 s1, 1; over:", in, want)
}

func branchCases() []*Case {
	const masks = "0,1,0x8000000000000000"
	// toTarget leaves the address of the label "target" in s[2:3].
	const toTarget = "s_getpc_b64 s[2:3]; here: s_add_u32 s2, s2, target-here; "
	return []*Case{
		skips("s_branch", "", "s1=0"),
		skips("s_cbranch_scc0", "scc=0,1", "s1=0,1 scc=0,1"),
		skips("s_cbranch_scc1", "scc=0,1", "s1=1,0"),
		skips("s_cbranch_vccz", "vcc="+masks, "s1=0,1,1"),
		skips("s_cbranch_vccnz", "vcc="+masks, "s1=1,0,0"),
		skips("s_cbranch_execz", "exec="+masks, "s1=0,1,1"),
		skips("s_cbranch_execnz", "exec="+masks, "s1=1,0,0"),
		skips("s_cbranch_cdbgsys", "scc=1", "s1=1"),
		skips("s_cbranch_cdbguser", "scc=1", "s1=1"),
		skips("s_cbranch_cdbgsys_or_user", "scc=1", "s1=1"),
		skips("s_cbranch_cdbgsys_and_user", "scc=1", "s1=1"),
		example("s_cbranch_scc1 backwards", "loop: s_add_u32 s2, s2, s1; s_sub_u32 s1, s1, 1; s_cmp_lg_u32 s1, 0; s_cbranch_scc1 loop", "s1=1,100", "s2=1,5050"),
		example("s_cbranch_execnz in a loop that lanes leave one by one",
			"loop: v_cmpx_lt_u32 vcc, v1, v0; v_add_i32 v1, vcc, 1, v1; s_cbranch_execnz loop", "", "v1=lane exec=0"),
		example("s_getpc_b64", "s_getpc_b64 s[2:3]; s_mov_b32 s1, 0x12345; s_getpc_b64 s[4:5]; s_sub_u32 s2, s4, s2", "", "s2=12 s3=4"),
		example("s_setpc_b64", toTarget+"s_setpc_b64 s[2:3]; s_mov_b32 s1, 1; target:", "", "s1=0"),
		example("s_rfe_b64", toTarget+"s_mov_b64 ttmp[0:1], s[2:3]; s_rfe_b64 ttmp[0:1]; s_mov_b32 s1, 1; target:", "", "s1=0"),
		example("s_swappc_b64 into its own source",
			toTarget+"s_swappc_b64 s[2:3], s[2:3]; s_mulk_i32 s1, 3; s_branch done; target: s_mov_b32 s1, 7; s_setpc_b64 s[2:3]; done:", "", "s1=21"),
		example("s_endpgm", "s_cbranch_scc0 go; s_endpgm; go:", "scc=0,1 s1=5", "s1=5,0"),
		example("s_setkill", "s_setkill 0; s_cbranch_scc0 go; s_setkill 1; go:", "scc=0,1 s1=5", "s1=5,0"),
		example("s_barrier: the first wavefront reads what the last wrote",
			"v_lshlrev_b32 v1, 2, v0; ds_write_b32 v1, v0; s_waitcnt 0; s_barrier; v_xor_b32 v1, 0x300, v1; ds_read_b32 v2, v1; s_waitcnt 0; v_xor_b32 v2, v2, v0",
			"m0=-1", "v2=0xc0").inGroups(2, 4),
		example("s_barrier does not wait for a wavefront that has ended", "s_cbranch_scc0 go; s_endpgm; go: s_barrier; s_barrier",
			"scc=0,1 s1=5", "s1=5,0").inGroups(1, 2),
	}
}

// The fork stack grows from s0. Each path notes in v2 when it ran, so the order shows too.
func forkCases() []*Case {
	const (
		depth = "s_getreg_b32 s30, hwreg(HW_REG_MODE, 29, 3); "
		stamp = "s_add_u32 s31, s31, 1; v_mov_b32 v2, s31; "
		paths = "v_mov_b32 v1, 1; " + stamp + "s_branch meet; taken: v_mov_b32 v1, 2; " + stamp + "meet: s_cbranch_join s30; " + depth
	)
	split := func(name, fork string, mask uint64, takenAt, othersAt int) *Case {
		byPath := func(taken, others int) []Value {
			return perLane(func(lane int) int { return choose(mask>>lane&1 != 0, taken, others) })
		}
		return example(name+" s_cbranch_join", depth+fork+paths, "", "s30=0").given("s[20:21]", exactly(mask)).
			wanting("v1", byPath(2, 1)...).wanting("v2", byPath(takenAt, othersAt)...)
	}
	var cases []*Case
	for _, fork := range [][2]string{
		{"s_cbranch_i_fork", "s_cbranch_i_fork s[20:21], taken; "},
		{"s_cbranch_g_fork", "s_getpc_b64 s[22:23]; here: s_add_u32 s22, s22, taken-here; s_cbranch_g_fork s[20:21], s[22:23]; "},
	} {
		cases = append(cases,
			split(fork[0], fork[1], 0xf0, 1, 2), split(fork[0], fork[1], 1<<64-1-0xf0, 2, 1), split(fork[0], fork[1], 0xffffffff, 1, 2),
			split(fork[0], fork[1], 0, 0, 1), split(fork[0], fork[1], 1<<64-1, 1, 0))
	}
	return append(cases, example("s_cbranch_i_fork, nested, with one s_cbranch_join",
		depth+"s_cbranch_i_fork s[20:21], odd; v_mov_b32 v1, 1; s_branch meet; odd: s_cbranch_i_fork s[22:23], three; v_mov_b32 v1, 2; s_branch meet; "+
			"three: v_mov_b32 v1, 3; meet: s_cbranch_join s30; "+depth,
		"s[20:21]=0xaaaaaaaaaaaaaaaa s[22:23]=0xcccccccccccccccc", "v1=1,2,1,3 s30=0"))
}

func stateCases() []*Case {
	const addTiny = "; v_add_f32 v1, 1.0, v2"
	return []*Case{
		one("s_getreg_b32 s1, hwreg(HW_REG_MODE)", "", "").wanting("s1", exactly(grid.DefaultMode)),
		one("s_getreg_b32 s1, hwreg(HW_REG_MODE, 5, 4)", "", "s1=0xe"),
		one("s_getreg_b32 s1, hwreg(HW_REG_STATUS, 0, 1)", "scc=0,1", "s1=0,1"),
		one("s_getreg_b32 s1, hwreg(HW_REG_STATUS, 9, 2)", "exec=0,1,0,1 vcc=0,0,1,1", "s1=3,2,1,0"),
		example("s_setreg_b32 sets the rounding", "s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s1; s_nop 1"+addTiny+"; v_readfirstlane_b32 s2, v1",
			"s1=0,1,2,3,5 v2=1e-10", "s2=1.0,0x3f800001,1.0,1.0,0x3f800001"),
		example("s_setreg_imm32_b32 changes only its field", "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 3), 0xf9; s_nop 1; s_getreg_b32 s1, hwreg(HW_REG_MODE)", "", "s1=0x390"),
		example("s_setreg_imm32_b32 in a loop, around one instruction",
			"loop: v_mov_b32 v3, v1"+addTiny+"; s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 1; s_sub_u32 s1, s1, 1; s_cbranch_scc0 loop",
			"s1=1 v2=1e-10", "v3=1.0 v1=0x3f800001"),
		example("s_setprio", "s_setprio 6; s_getreg_b32 s1, hwreg(HW_REG_STATUS, 3, 2)", "", "s1=2"),
		example("s_setvskip", "s_setvskip s1, 33; v_cmp_eq_u32 vcc, v0, v0; s_mov_b32 s2, 7; s_setvskip 0, 0", "s1=2,1", "vcc=0,-1 s2=7"),
		example("s_memtime advances", "s_memtime s[2:3]; s_nop 0; s_memtime s[4:5]; s_waitcnt 0; v_mov_b32 v2, s4; v_cmp_lt_u32 vcc, s2, v2", "", "vcc=-1"),
		example("s_movrels_b32", "s_movrels_b32 s1, s10", "s10=5 s11=6 s13=8 m0=0,1,3", "s1=5,6,8"),
		example("s_movrels_b64", "s_movrels_b64 s[2:3], s[10:11]", "s[10:11]=5 s[12:13]=0x700000006 m0=0,2", "s[2:3]=5,0x700000006"),
		example("s_movreld_b32", "s_movreld_b32 s10, 9", "m0=0,1,500", "s10=9,0,0 s11=0,9,0 s0=0,1,2"),
		example("s_movreld_b64", "s_movreld_b64 s[10:11], -2", "m0=0,2", "s[10:11]=-2,0 s[12:13]=0,-2"),
		example("s_mov_b32 of the flags", "s_mov_b32 s1, src_vccz; s_mov_b32 s2, src_execz; s_mov_b32 s3, src_scc", "vcc=0,0x100000000 exec=8,0 scc=0,1", "s1=1,0 s2=0,1 s3=0,1"),
		example("s_mov_b32 to half of EXEC and VCC", "s_mov_b32 exec_hi, 1; s_mov_b32 vcc_lo, m0", "vcc=-1 m0=5", "exec=0x1ffffffff vcc=0xffffffff00000005"),
	}
}

// idleCases are the instructions that must change nothing that a kernel can see.
func idleCases() (cases []*Case) {
	const state = "s1=5 v1=lane vcc=0x123456789 exec=0xf0f0 m0=77 scc=0,1"
	for _, code := range []string{
		"s_nop 3", "s_waitcnt vmcnt(0)", "s_sleep 2", "s_sethalt 0", "s_icache_inv", "s_dcache_inv", "s_incperflevel 1", "s_decperflevel 1",
		"s_ttracedata", "s_sendmsg sendmsg(MSG_INTERRUPT)", "buffer_wbinvl1", "buffer_wbinvl1_sc", "v_nop", "v_clrexcp",
	} {
		cases = append(cases, one(code, state, state))
	}
	return append(cases, example("v_nop v_clrexcp", "v_nop_e64; v_clrexcp_e64", state, state))
}
