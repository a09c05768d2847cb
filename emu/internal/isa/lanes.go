package isa

// laneRows are the vector instructions that know which lane, or which register, they are in.
func laneRows() []*Op {
	return []*Op{
		VOP1.row(2, "v_readfirstlane_b32", "sgpr = vgpr", "Copies a from the first active lane, or from lane 0 if none is.",
			func(x *scope) value { return x.a.ReadLane(x.firstLane()) }),
		VOP2.row(1, "v_readlane_b32", "sgpr = vgpr scalar", "Copies a from lane b, active or not.",
			func(x *scope) value { return x.a.ReadLane(x.b.And(k(63))) }),
		VOP2.row(2, "v_writelane_b32", "b32 = scalar scalar", "Copies a into lane b, active or not.",
			func(x *scope) value { x.SetV(x.vectorIndex(x.reg(Dst)), x.a, x.u64(1).Shl(x.b)); return value{} }),
		VOP2.row(35, "v_mbcnt_lo_u32_b32", "b32 = b32 b32", "Counts the bits of a, a mask's low half, below this lane; plus b.",
			plusB(func(x *scope) value { return x.a.And(x.lanesBelow().Lo()).PopCount() })),
		VOP2.row(36, "v_mbcnt_hi_u32_b32", "b32 = b32 b32", "Counts the bits of a, a mask's high half, below this lane; plus b.",
			plusB(func(x *scope) value { return x.a.And(x.lanesBelow().Hi()).PopCount() })),
		VOP1.row(66, "v_movreld_b32", "b32 = b32", "Copies a to the VGPR that is M0 places after the destination.", toRelativeVGPR(first)),
		VOP1.row(67, "v_movrels_b32", "b32 = vgpr", "Copies the VGPR that is M0 places after a.", fromRelativeVGPR),
		VOP1.row(68, "v_movrelsd_b32", "b32 = vgpr", "Copies between the VGPRs that are M0 places after a and after the destination.",
			toRelativeVGPR(fromRelativeVGPR)),
	}
}

func (x *scope) firstLane() value  { return x.exec().TrailingZeros().And(k(63)) }
func (x *scope) lanesBelow() value { return x.u64(1<<64 - 1).Shl(x.Lane()).Not() }

func fromRelativeVGPR(x *scope) value {
	index, _ := x.relative(x.vectorIndex(x.reg(Src0)), x.VGPRs)
	return x.GetV(0, index)
}

func toRelativeVGPR(source meaning) meaning {
	return func(x *scope) value {
		index, inRange := x.relative(x.vectorIndex(x.reg(Dst)), x.VGPRs)
		x.SetV(0, source(x), inRange.Select(x.exec(), k(0)), index)
		return value{}
	}
}
