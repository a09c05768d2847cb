package isa

import (
	"math/bits"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

func imageRow(code uint32, name, help string, m meaning, data Operand, sampler ...Operand) *Op {
	operands := append([]Operand{data, vgprs(Addr, 1), sgprs(Resource, 8)}, sampler...)
	return MIMG.memoryRow(code, "image_"+name, help, m, operands...)
}

// texelCoding says what the registers of an image load or store hold.
type texelCoding uint8

const (
	converted texelCoding = iota
	packed
	packedSigned
)

func imageRows() []*Op {
	const (
		loads, stores = "Loads the components in dmask of the texel at integer coordinates", "Stores the components in dmask, and 0 for the rest"
		rawLoad       = "Loads the dwords in dmask of a texel, unconverted"
		rawStore      = "Stores the dwords in dmask of a texel, unconverted"
		level         = ". The mip level follows the coordinates."
		extended      = " and sign-extended"
		signDoubt     = "the sign may be that of the first component, not of the whole texel"
	)
	into, from := vgprs(Data, 0).written(), vgprs(Data, 0)
	rows := []*Op{
		imageRow(0, "load", loads+"; 0 outside the image.", imageLoad(converted, false), into),
		imageRow(1, "load_mip", loads+level, imageLoad(converted, true), into),
		imageRow(2, "load_pck", rawLoad+".", imageLoad(packed, false), into),
		imageRow(3, "load_pck_sgn", rawLoad+extended+".", imageLoad(packedSigned, false), into).unsettled(signDoubt),
		imageRow(4, "load_mip_pck", rawLoad+level, imageLoad(packed, true), into),
		imageRow(5, "load_mip_pck_sgn", rawLoad+extended+level, imageLoad(packedSigned, true), into).unsettled(signDoubt),
		imageRow(8, "store", stores+", at integer coordinates; nothing outside the image.", imageStore(converted, false), from),
		imageRow(9, "store_mip", stores+level, imageStore(converted, true), from),
		imageRow(10, "store_pck", rawStore+".", imageStore(packed, false), from),
		imageRow(11, "store_mip_pck", rawStore+level, imageStore(packed, true), from),
		imageRow(14, "get_resinfo", "The width, height and depth or layers of a mip level, then the number of levels.", withImage(imageInfo), into),
	}
	for i, atomic := range vectorAtomics() {
		help := atomicHelp(atomic.op) + " With glc, returns the old texel."
		rows = append(rows, imageRow(firstImageAtomic+uint32(i), "atomic_"+atomic.name, help, imageAtomic(atomic.op), from))
	}
	return append(rows, samplingRows()...)
}

// addressReader hands out the address VGPRs one after another.
func (x *scope) addressReader() func() value {
	r := x.reg(Addr) - 1
	return func() value {
		r++
		return x.vgpr(r, prim.U32)
	}
}

// componentMask is dmask, in which no bit counts as the first.
func (x *scope) componentMask() uint32 { return max(x.inst.Get(DMask), 1) }

// deliverComponents puts the components that dmask names in consecutive registers.
func (x *scope) deliverComponents(components [4]value) {
	var chosen []value
	for i, component := range components {
		if x.componentMask()>>i&1 != 0 {
			chosen = append(chosen, component)
		}
	}
	x.deliver(chosen)
}

// withImage is the meaning m on the instruction's image. Where none is bound, loads give 0.
func withImage(m func(im *image)) meaning {
	return func(x *scope) value {
		data := x.inst.Op.Operands[0]
		switch im := x.image(); {
		case im.dataFormat != 0 && im.kind < image1D:
			x.fail("the descriptor has type %d, which is a buffer's; an image has a type from 8 to 15", im.kind)
		case im.dataFormat != 0:
			m(im)
		case data.Written:
			x.setVGPRs(Data, slices.Repeat([]value{x.u32(0)}, x.inst.Dwords(data))...)
		case x.inst.Flag(GLC) && x.inst.Op.Code >= firstImageAtomic:
			x.setVGPRs(Data, x.u32(0))
		}
		return value{}
	}
}

// withTexels is withImage for a meaning that reaches memory.
func withTexels(m func(im *image)) meaning {
	return withImage(func(im *image) {
		if im.layOut(); im.x.err == nil {
			m(im)
		}
	})
}

const firstImageAtomic = 15

// addressed finds the texel that the integer coordinates in the address VGPRs name.
func (im *image) addressed(mip bool) element {
	x, next := im.x, im.x.addressReader()
	at, level := [3]value{x.u32(0), x.u32(0), x.u32(0)}, x.u32(0)
	for axis := range im.dimensions() {
		at[axis] = next()
	}
	if im.addressHasLayer() {
		if layer := next(); im.isLayered() {
			at[2] = layer
		}
	}
	if mip {
		level = next()
	}
	return im.level(level).texel(at)
}

func imageLoad(coding texelCoding, mip bool) meaning {
	return withTexels(func(im *image) {
		texel := im.addressed(mip)
		if coding == converted {
			im.x.deliverComponents(im.format.route(im.decode(texel, im.format.zeros())))
			return
		}
		registers := im.format.load(texel.access)
		if coding == packedSigned {
			registers[0] = registers[0].SignedBits(0, 8*min(int(im.texelBytes), 4))
		}
		im.x.deliverComponents(registers)
	})
}

func imageStore(coding texelCoding, mip bool) meaning {
	return withTexels(func(im *image) {
		registers, data := im.format.zeros(), im.x.dwords(Data)
		for i := range registers {
			if im.x.componentMask()>>i&1 != 0 {
				registers[i], data = data[0], data[1:]
			}
		}
		if coding == converted {
			if im.number > floating {
				im.x.fail("Southern Islands cannot store to an image of number format %s; describe it as unorm and convert in the kernel", im.numberName())
			}
			registers = im.format.pack(registers[:])
		}
		im.format.store(im.addressed(mip).access, registers)
	})
}

func imageAtomic(op prim.AtomicOp) meaning {
	return withTexels(func(im *image) {
		x, dwords := im.x, int(im.texelBytes/4)
		switch need := dwords * atomicInputs(op); {
		case dwords != 1 && dwords != 2:
			x.fail("an image atomic needs texels of 4 or 8 bytes, and these have %d", im.texelBytes)
		case bits.OnesCount32(x.componentMask()) != need:
			x.fail("on texels of %d bytes this atomic needs dmask:%#x", im.texelBytes, 1<<need-1)
		default:
			x.updateFromData(im.addressed(false).access(prim.Update, 0, 4*dwords, x.truth(true)), op, dwords)
		}
	})
}

func imageInfo(im *image) {
	x, level := im.x, im.x.addressReader()()
	var info [4]value
	for axis, size := range im.size {
		info[axis] = x.u32(size).Shr(level.Add(k(im.baseLevel))).MaxU(k(1))
	}
	if im.isLayered() {
		info[im.dimensions()] = x.u32(im.layers)
	}
	for axis := range im.size {
		info[axis] = level.LtU(k(im.levelCount)).Select(info[axis], k(0))
	}
	info[3] = x.u32(im.levelCount)
	x.deliverComponents(info)
}
