package conformance

import "slices"

// pitfallCases are the rules of Southern Islands that emulators get wrong, or that later chips changed.
func pitfallCases() []*Case {
	return slices.Concat(operandPitfalls(), floatPitfalls(), memoryPitfalls())
}

func operandPitfalls() []*Case {
	return []*Case{
		one("v_cmpx_eq_u32 vcc, v0, v0", "exec=0xf vcc=-1", "exec=0xf vcc=0xf"),
		one("s_mov_b64 s[2:3], -1", "", "s[2:3]=0xffffffffffffffff"),
		one("s_mov_b64 s[2:3], 1.0", "", "s[2:3]=0x3ff0000000000000"),
		example("v_mov_b32 has no inline 1/(2π)", ".long 0x7e0202f8", "", "").faulting("GCN 1.2"),
		one("v_cvt_f32_f64 v1, 0x3ff80000", "", "v1=1.5"),
		example("s_mov_b64 zero-extends a literal", ".long 0xbe8204ff, 0xffffffff", "", "s[2:3]=0xffffffff"),
		example("v_add_f32 takes no literal as VOP3", ".long 0xd2060001, 0x000200ff", "", "").faulting("takes no literal"),
		one("s_lshr_b32 s1, 8, 33", "", "s1=4"),
		one("v_bfe_u32 v1, -1, 0, 32", "v1=5", "v1=0"),
		one("v_mul_u32_u24 v1, 2, v2", "v2=0x800000,0x7f800000", "v1=0x01000000"),
		one("v_mul_i32_i24 v1, 2, v2", "v2=0x800000,0x7f800000", "v1=0xff000000"),
		one("s_cmpk_eq_u32 s1, 0x8000", "s1=0x8000", "scc=1"),
		one("s_cmpk_eq_i32 s1, 0x8000", "s1=0x8000 scc=1", "scc=0"),
		one("v_cndmask_b32 v1, -v2, -|v3|, s[2:3]", "v2=0,0,1,0 v3=0,-1,0,1 s[2:3]=0xaaaaaaaaaaaaaaaa", "v1=0x80000000,0xffffffff,0x80000001,0x80000001"),
	}
}

func floatPitfalls() []*Case {
	const (
		product  = "v2=0x3f800800 v3=0xbf801000 v1=0xbf801000"
		doubled  = "v_add_f32 v1, 1.0, 1.0 mul:2"
		flushing = dx10Clamp
	)
	return []*Case{
		one("v_mad_f32 v1, v2, v2, v3", product, "v1=0"),
		one("v_mac_f32 v1, v2, v2", product, "v1=0"),
		one("v_fma_f32 v1, v2, v2, v3", product, "v1=0x33800000"),
		one("v_mad_f32 v1, v2, 1.0, 0", "v2=0x400000", "v1=0").inMode(keepDenormals),
		one("v_mul_f32 v1, v2, v3", "v2=0x3f7fffff v3=0x00800000", "v1=0x00800000"),
		one(doubled, "", "v1=4.0").inMode(flushing),
		one(doubled, "", "v1=2.0").inMode(ieeeMode),
		one(doubled, "", "v1=2.0").inMode(keepDenormalsOut),
		one("v_add_f32 v1, v2, v2 clamp", "v2=0.75,-0.75,nan", "v1=1.0,0,0"),
		one("v_add_f32 v1, v2, v2 clamp", "v2=nan", "v1=nan").inMode(ieeeMode),
		one("v_add_f32 v1, v2, v2 clamp div:2", "v2=0.75", "v1=0.75").inMode(flushing),
		example("v_mad_u32_u24 has no integer clamp", ".long 0xd2860801, 0x040a0502", "v2=-1", "v1=0xfe000000"),
		one("v_med3_f32 v1, v2, 1.0, 2.0", "v2=nan", "v1=1.0"),
		one("v_div_scale_f32 v1, vcc, 1.0, 1.0, v2", "v2=0x1p96,0x1p95", "v1=0x5f800000,1.0 vcc=0x5555555555555555"),
		one("v_div_scale_f64 v[2:3], vcc, 1.0, 1.0, v[4:5]", "v[4:5]=0x1p768,0x1p767", "v[2:3]=0x1p128,1.0"),
		one("v_div_fmas_f32 v1, 0, 0, v2", "v2=2.0,1.0,2.0,1.0 vcc=0x3333333333333333", "v1=0x60000000,0x1f800000,2.0,1.0"),
		one("v_div_fixup_f32 v1, 1.0, 0, 1.0", "", "v1=inf"),
		one("v_fract_f32 v1, v2", "v2=inf,-0.25,-0.1", "v1=nan,0.75,0x3f666666").inMode(roundUp),
		one("v_fract_f64 v[2:3], v[4:5]", "v[4:5]=-0x1p-60", "v[2:3]=~1.0"),
		example("v_floor_f64 came later", ".long 0x7e043504", "", "").faulting("GCN 1.1"),
		one("v_frexp_exp_i32_f32 v1, v2", "v2=inf", "v1=-1"),
		one("v_frexp_mant_f32 v1, v2", "v2=inf", "v1=nan"),
		one("v_trig_preop_f64 v[2:3], 1.0, v1", "v1=0,1", "v[2:3]=0x3fe45f306dc9c882,0x3c94a7f09d5f47d4"),
		one("v_sin_f32 v1, v2", "v2=0.25,-0.25,300.25,0.125", "v1=1.0,-1.0,0,~0.70710678"),
		one("v_cos_f32 v1, v2", "v2=0.5,0,300.5,0.125", "v1=-1.0,1.0,1.0,~0.70710678"),
		one("v_exp_f32 v1, v2", "v2=-127.0,-126.0", "v1=0,0x00800000").inMode(keepDenormals),
		one("v_log_f32 v1, v2", "v2=0x400000", "v1=-inf").inMode(keepDenormals),
		one("v_rsq_f32 v1, v2", "v2=0x400000", "v1=inf").inMode(keepDenormals),
		one("v_rcp_f32 v1, 0", "", "v1=inf"),
		one("v_rcp_clamp_f32 v1, 0", "", "v1=0x7f7fffff"),
		one("v_rcp_legacy_f32 v1, 0", "v1=5", "v1=0"),
	}
}

func memoryPitfalls() []*Case {
	// Each dword of LDS, and of memory, holds 0x100 more than its address.
	inLDS := func(code, in, want string) *Case {
		return example(code, "s_mov_b32 s9, m0; s_mov_b32 m0, -1; v_lshlrev_b32 v8, 2, v0; v_or_b32 v9, 0x100, v8; ds_write_b32 v8, v9; s_mov_b32 m0, s9; "+code, in, want)
	}
	scratch := buffer{records: 1<<32 - 1, swizzled: true, addsLane: true, elementBytes: 4, tileIndices: 64}
	return []*Case{
		inLDS("ds_read_b32 v1, v2", "m0=16 v2=12,16 v1=5", "v1=0x10c,0"),
		inLDS("ds_write_b32 v2, v2; s_mov_b32 m0, -1; ds_read_b32 v1, v2", "m0=16 v2=12,16", "v1=12,0x110"),
		inLDS("ds_write_b32 v2, v2; ds_read_b32 v1, v2", "m0=-1 v2=4092,4096", "v1=4092,0"),
		inLDS("ds_read2_b32 v[4:5], v2 offset1:3", "m0=-1 v2=8", "v4=0x108 v5=0x114"),
		inLDS("ds_read_b32 v1, v2", "m0=-1 v2=6", "v1=0x104"),
		inLDS("ds_read_b32 v1, v2 offset:260", "m0=-1 v2=-256", "v1=0x104"), // as on later chips; SI's result is unknown
		bufferExample("s_load_dword s4, s[0:1], 0x9", buffer{}, "", "s4=0x124"),
		bufferExample("s_load_dword s4, s[0:1], s5", buffer{}, "s5=36", "s4=0x124"),
		bufferExample("buffer_load_dword v1, v2, s[0:3], 0 offen", buffer{records: 16}, "v2=12,16 v1=5", "v1=0x10c,0"),
		bufferExample("buffer_load_dword v1, v2, s[0:3], 0 idxen", buffer{records: 16, stride: 8}, "v2=15,16", "v1=0x178,0"),
		bufferExample("buffer_store_dword v1, off, s[0:3], 0 offset:16", buffer{records: 16}, "v1=5", ""),
		bufferExample("buffer_load_dword v1, v[2:3], s[0:3], 0 addr64", buffer{}, "v[2:3]=16", "v1=0x110"),
		bufferExample("buffer_load_dword v1, v2, s[0:3], 0 offen offset:48", scratch, "v2=-28 v1=5", "v1=0"),
		bufferExample("buffer_load_dword v1, off, s[0:3], 0 offset:4", scratch, "", "").wanting("v1", perLane(func(lane int) int { return 0x200 + 4*lane })...),
		bufferExample("buffer_load_dword v1, v2, s[0:3], 8 offen", buffer{records: 16}, "v2=4,8", "v1=0x10c,0"),
		example("s_cbranch_vccnz after VCC is repaired", "s_mov_b32 vcc_hi, s2; s_mov_b64 vcc, vcc; s_cbranch_vccnz over; s_mov_b32 s1, 1; over:", "s2=0,1", "s1=1,0"),
	}
}
