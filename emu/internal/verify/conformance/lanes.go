package conformance

func laneCases() []*Case {
	const tripled = "v_mul_u32_u24 v1, 3, v0; v_add_i32 v1, vcc, 7, v1; "
	cases := []*Case{
		example("v_readfirstlane_b32", tripled+"s_mov_b64 exec, s[2:3]; v_readfirstlane_b32 s1, v1", "s[2:3]=-1,0x30,0x8000000000000000,0", "s1=7,19,196,7"),
		example("v_readlane_b32 ignores EXEC", tripled+"s_mov_b64 exec, 0; v_readlane_b32 s1, v1, s2", "s2=0,5,63,65", "s1=7,22,196,10"),
		example("v_writelane_b32 ignores EXEC", "v_writelane_b32 v1, s1, m0", "s1=9 m0=97 exec=0 v1=lane", "").
			wanting("v1", perLane(func(lane int) int { return choose(lane == 33, 9, lane) })...),
		example("v_mov_b32 of lds_direct", "ds_write_b32 v1, v2; s_waitcnt 0; s_mov_b32 m0, s1; v_mov_b32 v3, lds_direct; v_readfirstlane_b32 s2, v3",
			"m0=-1 v1=8 v2=0x8182f384 s1=0x20008,0x9,0x40009,0x1000a,0x5000a", "s2=0x8182f384,0xf3,-13,0x8182,0xffff8182"),
		example("v_addc_u32 chains through VCC", "v_add_i32 v2, vcc, v2, v4; v_addc_u32 v3, vcc, v3, v5, vcc",
			"v[2:3]=0x1ffffffff,5 v[4:5]=1,-6", "v[2:3]=0x200000000,-1"),
		example("v_cndmask_b32 takes EXEC as its mask", "v_cndmask_b32 v1, 3, 4, exec", "exec=0x5555555555555555", "v1=4,0"),
		example("v_cmp_lt_u32 writes EXEC as its destination", "v_cmp_lt_u32 exec, v0, 8", "exec=0xff0", "exec=0xf0"),
	}
	for _, encoding := range []string{"_e32", "_e64"} {
		const half, in = " exec=0x5555555555555555", "v10=1 v11=2 v12=3 v20=7 v21=7 v22=7 "
		relative := func(name, operands, state, want string) {
			cases = append(cases, example(name, name+encoding+" "+operands, in+state, want))
		}
		relative("v_movrels_b32", "v20, v10", "m0=2"+half, "v20=3,7")
		relative("v_movrels_b32", "v20, v10", "m0=54", "v20=lane") // past the last VGPR, a read gives v0
		relative("v_movreld_b32", "v20, v10", "m0=1"+half, "v20=7 v21=1,7")
		relative("v_movreld_b32", "v20, v10", "m0=-1", "v20=7 v19=0 v0=lane")
		relative("v_movrelsd_b32", "v20, v10", "m0=2"+half, "v20=7 v22=3,7")
	}
	return cases
}
