package isa

import "strings"

func imageRows() (rows []*Op) {
	add := func(code uint32, name string, data Operand, more ...Operand) {
		operands := append([]Operand{data, vgprs(Addr, 1), sgprs(Resource, 8)}, more...)
		rows = append(rows, MIMG.memoryRow(code, "image_"+name, "An image instruction.", nil, operands...).refused("images are not supported"))
	}
	into, from, sampler := vgprs(Data, 0).written(), vgprs(Data, 0), sgprs(Sampler, 4)
	for i, name := range strings.Fields("load load_mip load_pck load_pck_sgn load_mip_pck load_mip_pck_sgn") {
		add(uint32(i), name, into)
	}
	for i, name := range strings.Fields("store store_mip store_pck store_mip_pck") {
		add(8+uint32(i), name, from)
	}
	add(14, "get_resinfo", into)
	for i, atomic := range vectorAtomics() {
		add(15+uint32(i), "atomic_"+atomic.name, from)
	}
	add(96, "get_lod", into, sampler)
	for variant := range uint32(4) {
		compare, offset := strings.Repeat("_c", int(variant&1)), strings.Repeat("_o", int(variant>>1))
		for i, level := range []string{"", "_cl", "_d", "_d_cl", "_l", "_b", "_b_cl", "_lz"} {
			add(32+8*variant+uint32(i), "sample"+compare+level+offset, into, sampler)
			if !strings.HasPrefix(level, "_d") {
				add(64+8*variant+uint32(i), "gather4"+compare+level+offset, vgprs(Data, 4).written(), sampler)
			}
		}
		for i, level := range []string{"_cd", "_cd_cl"} {
			add(104+2*variant+uint32(i), "sample"+compare+level+offset, into, sampler)
		}
	}
	return rows
}
