package isa

import "github.com/gpuweb/gpuweb/emu/internal/prim"

// bufferDescriptor is a V#, the four SGPRs that describe a buffer.
type bufferDescriptor struct {
	base, stride, records          value
	swizzled, addsLane             value
	elementShift, indexShift       value // of a swizzled buffer's two tile sizes
	selects, numFormat, dataFormat value
}

func (x *scope) buffer() bufferDescriptor {
	words := x.dwords(Resource)
	for i, bits := range x.Buffer.Words {
		if x.Buffer.Known {
			words[1+i] = x.u32(bits)
		}
	}
	d := bufferDescriptor{
		// Addresses wrap at 48 bits. LLVM relies on it for p[i-1]: the base is -4, and the pointer is in VGPRs.
		base: words[0].Pair(words[1].SignedBits(0, 16)), stride: words[1].Bits(16, 14), swizzled: words[1].Bit(31),
		records: words[2],
		selects: words[3].Bits(0, 12), numFormat: words[3].Bits(12, 3), dataFormat: fieldOf(words[3], BufferDataFormat),
		elementShift: words[3].Bits(19, 2).Add(k(1)), indexShift: words[3].Bits(21, 2).Add(k(3)), addsLane: words[3].Bit(23),
	}
	if x.inst.Op.Encoding == MTBUF {
		d.selects, d.numFormat, d.dataFormat = x.u32(identitySelects), x.u32(x.inst.Get(NumFormat)), x.u32(x.inst.Get(DataFormat))
	}
	return d
}

func (x *scope) bufferFormat() texelFormat {
	d := x.buffer()
	return x.texelFormat(x.lookup(prim.U32, d.dataFormat, componentWidths()[:15]), d.numFormat, d.selects)
}

// element is where each lane's data lies in global memory, and the lanes for which it exists.
type element struct {
	x                  *scope
	base, offset, mask value
}

// access finds size bytes of the element, from byte start, if enabled holds.
func (e element) access(use prim.Use, start, size int, enabled value) value {
	ref := prim.Ref{Use: use, Size: uint8(size), Align: uint8(min(size, 4))}
	if use == prim.Update {
		ref.Align = ref.Size
	}
	return e.x.Access(ref, e.base.Add(k(start)), e.offset, enabled.Select(e.mask, k(0)))
}

// bufferElement applies the addressing rules to the instruction's offset plus extra.
func (x *scope) bufferElement(extra int) element {
	d, address, scalarOffset := x.buffer(), x.dwords(Addr), x.dwords(SOffset)[0]
	base, immediate := d.base.Add(scalarOffset.Widen(prim.U64)), k(x.inst.Get(Offset))+k(extra)
	mask := d.dataFormat.Eq(k(0)).Select(k(0), x.exec()) // format 0 means that no buffer is bound
	if x.inst.Flag(Addr64) {
		if x.inst.Flag(OffEn) || x.inst.Flag(IdxEn) {
			x.fail("addr64 cannot be combined with offen or idxen")
		}
		return element{x, base.Add(immediate), joined(address), mask}
	}

	index, offset := d.addsLane.Select(x.Lane(), k(0)), x.u32(uint32(immediate))
	if x.inst.Flag(IdxEn) {
		index = index.Add(address[0])
	}
	if x.inst.Flag(OffEn) {
		offset = offset.Add(address[len(address)-1])
	}
	// A linear buffer is a swizzled one whose tiles hold one index.
	shift := d.swizzled.Select(d.indexShift, k(0))
	inElement := offset.And(lowBits(offset, d.elementShift))
	tile := index.Shr(shift).Mul(d.stride).Add(offset.Sub(inElement))
	position := tile.Shl(shift).Add(index.And(lowBits(index, shift)).Shl(d.elementShift)).Add(inElement)

	// The check sees sums whole, so a negative VGPR offset fails it even if the sum is small.
	fits := offset.GeU(immediate).And(tile.LeU(x.u32(1<<32 - 1).Shr(shift)))
	inBytes := position.LtU(d.records.MaxU(scalarOffset).Sub(scalarOffset))
	inRecord := offset.LtU(d.stride).Or(d.addsLane.Or(x.truth(x.inst.Flag(IdxEn))).Not())
	inRange := fits.And(d.stride.Eq(k(0)).Select(inBytes, index.LtU(d.records).And(inRecord)))
	return element{x, base, position, inRange.Ballot(x.exec()).And(mask)}
}
