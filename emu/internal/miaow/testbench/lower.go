package testbench

import (
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// codeBase is where the code lies in the emulator's one address space. A test sees it at 0, as it
// does global memory.
const codeBase = 1 << 39

// Lower gives an instruction its meaning under c, by rewriting the primitives of its true meaning.
func (c Compat) Lower(inst isa.Inst, ctx isa.Context) (prim.Program, error) {
	ctx.PC -= codeBase
	program, err := inst.Lower(ctx)
	if err != nil || len(program) == 1 {
		return program, err
	}
	r := &rewriter{Builder: prim.NewBuilder(), Compat: c, inst: inst}
	switch name := inst.Op.Name; {
	case c.has(rawTypedBuffers) && inst.Op.Encoding == isa.MTBUF && !inst.Flag(isa.Addr64):
		r.typedBuffer()
	case c.has(uncheckedScalarBuffers) && strings.HasPrefix(name, "s_buffer_load"):
		r.scalarBuffer()
	case c.has(mulkSetsSCC) && name == "s_mulk_i32":
		r.copyAll(program)
		r.multiplyOverflow()
	default:
		r.copyAll(program)
	}
	return r.Finish(), nil
}

type rewriter struct {
	*prim.Builder
	Compat
	inst isa.Inst
}

func (r *rewriter) copyAll(program prim.Program) {
	values := make([]prim.Value, len(program))
	for id := 1; id < len(program); id++ {
		n := program[id]
		values[id] = r.copyNode(n, [4]prim.Value{values[n.Args[0]], values[n.Args[1]], values[n.Args[2]], values[n.Args[3]]})
	}
}

func (r *rewriter) copyNode(n prim.Node, args [4]prim.Value) prim.Value {
	switch n.Op {
	case prim.Access:
		return r.access(n, args[0], args[1], args[2], args[3])
	case prim.Store:
		r.store(args[0], int(n.Imm), int(n.Ref.Size), args[1])
	case prim.SetS, prim.SetV, prim.Barrier, prim.End:
		r.Effect(n, args[:]...)
	case prim.Jump:
		r.Jump(args[0].Add(prim.K(codeBase)))
	default:
		if n.Op.IsFloat() && r.has(denormals) && r.isMultiplyAdd() {
			n.Imm &^= uint64(prim.Flush)
		}
		return r.Emit(n, args[:]...)
	}
	return prim.Value{}
}

// isMultiplyAdd picks the instructions that flush denormals whatever MODE says.
func (r *rewriter) isMultiplyAdd() bool {
	return strings.HasPrefix(r.inst.Op.Name, "v_mad") || strings.HasPrefix(r.inst.Op.Name, "v_mac")
}

func (r *rewriter) access(n prim.Node, base, offset, mask, limit prim.Value) prim.Value {
	if r.has(unaligned) && n.Ref.Use != prim.Update {
		n.Ref.Align = 1
	}
	inLDS, cut := n.Ref.Space == prim.LDS, n.Ref.Space == prim.Global && r.has(addresses32)
	if inLDS && r.has(uncheckedLDS) {
		limit = r.Const(prim.U32, maxLDSBytes)
	}
	switch {
	case inLDS && r.has(ldsWithoutOffset) && r.inst.Op.Encoding == isa.DS:
		base = r.Const(prim.U64, 0)
	case cut && n.Varying:
		base, offset = r.Const(prim.U64, 0), offset.Widen(prim.U64).Lo().Add(base.Lo())
	case cut:
		base = base.Lo().Widen(prim.U64)
	}
	return r.Emit(n, base, offset, mask, limit)
}

func (r *rewriter) store(access prim.Value, offset, size int, data prim.Value) {
	if r.has(shiftedSecondByte) && size == 4 {
		data = data.AndNot(prim.K(0xff00)).Or(data.Bits(7, 8).Shl(prim.K(8)))
	}
	access.Store(offset, size, data)
}

// dwordAt finds a dword of global memory at a 32-bit address, with no check of a buffer's range.
func (r *rewriter) dwordAt(use prim.Use, address prim.Value) prim.Value {
	n := prim.Node{Op: prim.Access, Ref: prim.Ref{Use: use, Size: 4, Align: 4}}
	if r.inst.Op.Encoding == isa.SMRD {
		return r.access(n, address.Widen(prim.U64), r.Const(prim.U32, 0), r.Const(prim.U64, 1), prim.Value{})
	}
	n.Varying = true
	return r.access(n, r.Const(prim.U64, 0), address, r.exec(), prim.Value{})
}

func (r *rewriter) exec() prim.Value { return r.GetS(prim.U64, int(isa.EXEC)) }

func (r *rewriter) register(field isa.Field) isa.Reg {
	o, _ := r.inst.Op.Operand(field)
	return r.inst.Reg(o)
}

// read returns dword i of an operand, which the true meaning has checked.
func (r *rewriter) read(field isa.Field, i int) prim.Value {
	reg := r.register(field) + isa.Reg(i)
	switch bits, constant := reg.Constant(1); {
	case constant:
		return r.Const(prim.U32, bits)
	case reg >= isa.V0:
		return r.GetV(int(reg - isa.V0))
	case reg == isa.SCCBit:
		return r.GetS(prim.U32, isa.SCC)
	case reg == isa.VCCZ:
		return r.GetS(prim.U64, int(isa.VCC)).Eq(prim.K(0)).Widen(prim.U32)
	case reg == isa.EXECZ:
		return r.exec().Eq(prim.K(0)).Widen(prim.U32)
	}
	return r.GetS(prim.U32, int(reg))
}

func (r *rewriter) scalarBuffer() {
	offset := r.Const(prim.U32, 4*uint64(r.inst.Get(isa.Offset)))
	if !r.inst.Flag(isa.ImmOffset) {
		offset = r.read(isa.Offset, 0)
	}
	address := r.read(isa.Resource, 0).Add(offset)
	for i := range r.inst.Op.Operands[0].Dwords {
		r.SetS(int(r.register(isa.Dst))+i, r.dwordAt(prim.Read, address.Add(prim.K(4*i))).Load(0, 4))
	}
}

func (r *rewriter) typedBuffer() {
	address, data := r.typedAddress(), r.inst.Op.Operands[0]
	for i := range data.Dwords {
		if at := address.Add(prim.K(4 * i)); data.Written {
			r.SetV(int(r.register(isa.Data)-isa.V0)+i, r.dwordAt(prim.Read, at).Load(0, 4), r.exec())
		} else {
			r.store(r.dwordAt(prim.Write, at), 0, 4, r.read(isa.Data, i))
		}
	}
}

// typedAddress takes the offset and the index from the same VGPR, as the RTL does.
func (r *rewriter) typedAddress() prim.Value {
	immediate, vector := r.Const(prim.U32, uint64(r.inst.Get(isa.Offset))), r.read(isa.Addr, 0)
	switch {
	case r.has(typedAddressIsOffset) && r.inst.Flag(isa.OffEn):
		return vector
	case r.has(typedAddressIsOffset):
		return immediate
	}
	address := r.read(isa.Resource, 0).Add(r.read(isa.SOffset, 0)).Add(immediate)
	stride, index := r.read(isa.Resource, 1).Bits(16, 14), r.read(isa.Resource, 3).Bit(23).Select(r.Lane(), prim.K(0))
	if r.inst.Flag(isa.OffEn) {
		address = address.Add(vector)
	}
	if r.inst.Flag(isa.IdxEn) {
		index = index.Add(vector)
	}
	return address.Add(index.Mul(stride))
}

func (r *rewriter) multiplyOverflow() {
	a, b := r.read(isa.Dst, 0), prim.K(int16(r.inst.Get(isa.Imm)))
	r.SetS(isa.SCC, a.MulHiS(b).Ne(a.Mul(b).Sar(prim.K(31))).Widen(prim.U32))
}
