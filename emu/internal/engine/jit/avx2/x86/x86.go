// Package x86 encodes the x86-64 instructions that the AVX2 engine uses.
package x86

import (
	"encoding/binary"
	"math/bits"
)

// Reg is a general or a vector register; the opcode says which.
type Reg uint8

// The general registers.
const (
	RAX Reg = iota
	RCX
	RDX
	RBX
	RSP
	RBP
	RSI
	RDI
	R8
	R9
	R10
	R11
	R12
	R13
	R14
	R15
)

// Operand is a register or a place in memory.
type Operand struct {
	kind        kind
	base, index Reg
	scale       uint8 // 0 without an index
	offset      int32
}

type kind uint8

const (
	absent kind = iota
	register
	memory
	labelled // offset is the Label
)

// Direct is the register itself.
func (r Reg) Direct() Operand { return Operand{kind: register, base: r} }

// At is the memory at an offset from the register's address.
func (r Reg) At(offset int) Operand { return Operand{kind: memory, base: r, offset: int32(offset)} }

// Plus adds to a memory operand's address.
func (o Operand) Plus(offset int) Operand {
	o.offset += int32(offset)
	return o
}

// Indexed adds index times scale to a memory operand's address.
func (o Operand) Indexed(index Reg, scale uint8) Operand {
	o.index, o.scale = index, scale
	return o
}

// Valid tells an operand from the zero Operand.
func (o Operand) Valid() bool { return o.kind != absent }

// Register returns the register that a direct operand is.
func (o Operand) Register() (Reg, bool) { return o.base, o.kind == register }

// AppendTo adds bytes that tell the operand from any other.
func (o Operand) AppendTo(key []byte) []byte {
	return binary.LittleEndian.AppendUint32(append(key, byte(o.kind), byte(o.base), byte(o.index), o.scale), uint32(o.offset))
}

// Label is a place in the code.
type Label int32

// Data is the memory at a label.
func (l Label) Data() Operand { return Operand{kind: labelled, offset: int32(l)} }

// Assembler collects code for a known address.
type Assembler struct {
	Origin uintptr
	code   []byte
	labels []int
	fixups []fixup
}

// A fixup is a 32-bit distance at an offset, which counts from the end of its instruction.
type fixup struct {
	at, end int
	label   Label
}

// Reset starts again, for another address.
func (a *Assembler) Reset(origin uintptr) {
	a.Origin, a.code, a.labels, a.fixups = origin, a.code[:0], a.labels[:0], a.fixups[:0]
}

// NewLabel returns a label that is still to be placed.
func (a *Assembler) NewLabel() Label {
	a.labels = append(a.labels, 0)
	return Label(len(a.labels) - 1)
}

// Place puts a label at the next instruction.
func (a *Assembler) Place(l Label) { a.labels[l] = len(a.code) }

// Here returns a label at the next instruction.
func (a *Assembler) Here() Label {
	l := a.NewLabel()
	a.Place(l)
	return l
}

// Extern returns a label for code that is already in place, within 2 GiB.
func (a *Assembler) Extern(address uintptr) Label {
	a.labels = append(a.labels, int(address-a.Origin))
	return Label(len(a.labels) - 1)
}

// Address is where a placed label will be.
func (a *Assembler) Address(l Label) uintptr { return a.Origin + uintptr(a.labels[l]) }

// Bytes appends raw bytes.
func (a *Assembler) Bytes(b ...byte) { a.code = append(a.code, b...) }

// Align pads with traps up to a multiple of n.
func (a *Assembler) Align(n int) {
	for (int(a.Origin)+len(a.code))%n != 0 {
		a.Bytes(0xcc)
	}
}

// Finish resolves the labels and returns the code.
func (a *Assembler) Finish() []byte {
	for _, f := range a.fixups {
		binary.LittleEndian.PutUint32(a.code[f.at:], uint32(a.labels[f.label]-f.end))
	}
	return a.code
}

// Dword appends four bytes of data.
func (a *Assembler) Dword(v uint32) { a.code = binary.LittleEndian.AppendUint32(a.code, v) }

func (a *Assembler) distance(l Label, bytesAfter int) {
	a.fixups = append(a.fixups, fixup{len(a.code), len(a.code) + 4 + bytesAfter, l})
	a.Dword(0)
}

// operands appends the ModRM byte and what belongs to it, then the immediate.
func (a *Assembler) operands(reg Reg, o Operand, immediate []byte) {
	modRM := func(mod byte, rm Reg) { a.Bytes(mod<<6 | byte(reg&7)<<3 | byte(rm&7)) }
	switch o.kind {
	case register:
		modRM(3, o.base)
	case labelled:
		modRM(0, RBP)
		a.distance(Label(o.offset), len(immediate))
	default:
		mod := byte(2)
		if o.offset == int32(int8(o.offset)) {
			mod = 1
		}
		switch {
		case o.scale != 0:
			modRM(mod, RSP)
			a.Bytes(byte(bits.TrailingZeros8(o.scale))<<6 | byte(o.index&7)<<3 | byte(o.base&7))
		case o.base&7 == RSP:
			modRM(mod, RSP)
			a.Bytes(0x24)
		default:
			modRM(mod, o.base)
		}
		if mod == 1 {
			a.Bytes(byte(o.offset))
		} else {
			a.Dword(uint32(o.offset))
		}
	}
	a.Bytes(immediate...)
}

// extension holds the fourth bits of the three register numbers, as REX orders them.
func extension(reg Reg, o Operand) byte { return byte(reg>>3<<2 | o.index>>3<<1 | o.base>>3) }

// Op appends an instruction with a register and one more operand.
func (a *Assembler) Op(op Opcode, reg Reg, o Operand, immediate ...byte) {
	if op.vex {
		a.Op3(op, reg, 0, o, immediate...)
		return
	}
	if op.prefix != 0 {
		a.Bytes([...]byte{1: 0x66, 2: 0xf3, 3: 0xf2}[op.prefix])
	}
	if rex := op.wide<<3 | extension(reg, o); rex != 0 {
		a.Bytes(0x40 | rex)
	}
	if op.page != 0 {
		a.Bytes(0x0f)
	}
	a.Bytes(op.code)
	a.operands(reg, o, immediate)
}

// Op3 appends a VEX instruction with two registers and one more operand.
func (a *Assembler) Op3(op Opcode, reg, second Reg, o Operand, immediate ...byte) {
	tail, high := byte(^second&15)<<3|op.long<<2|op.prefix, ^extension(reg, o)&7
	if high&3 == 3 && op.page == 1 && op.wide == 0 {
		a.Bytes(0xc5, high>>2<<7|tail, op.code)
	} else {
		a.Bytes(0xc4, high<<5|op.page, op.wide<<7|tail, op.code)
	}
	a.operands(reg, o, immediate)
}

// Immediate appends Add, Or, And, Sub, Xor or Cmp with a constant.
func (a *Assembler) Immediate(op Opcode, o Operand, v int32) {
	selector := Reg(op.code >> 3)
	if v == int32(int8(v)) {
		a.Op(Opcode{code: 0x83, wide: op.wide}, selector, o, byte(v))
	} else {
		a.Op(Opcode{code: 0x81, wide: op.wide}, selector, o)
		a.Dword(uint32(v))
	}
}

// Constant sets a register, and leaves the flags alone.
func (a *Assembler) Constant(r Reg, v uint64) {
	wide := byte(min(v>>32, 1))
	if rex := wide<<3 | byte(r>>3); rex != 0 {
		a.Bytes(0x40 | rex)
	}
	a.Bytes(0xb8 | byte(r&7))
	if a.Dword(uint32(v)); wide != 0 {
		a.Dword(uint32(v >> 32))
	}
}

// StoreConstant writes a dword.
func (a *Assembler) StoreConstant(o Operand, v uint32) {
	a.Op(Opcode{code: 0xc7}, 0, o)
	a.Dword(v)
}

// Group appends an instruction that keeps part of its opcode in the register field.
func (a *Assembler) Group(op Opcode, o Operand, immediate ...byte) {
	a.Op(op, op.selector, o, immediate...)
}

// Group2 is Group for a VEX instruction with a destination.
func (a *Assembler) Group2(op Opcode, to Reg, o Operand, immediate ...byte) {
	a.Op3(op, op.selector, to, o, immediate...)
}

// Jump goes to a label.
func (a *Assembler) Jump(l Label) { a.Bytes(0xe9); a.distance(l, 0) }

// JumpIf goes to a label if the condition holds.
func (a *Assembler) JumpIf(c Condition, l Label) { a.Bytes(0x0f, 0x80|byte(c)); a.distance(l, 0) }

// Call calls the routine at a label.
func (a *Assembler) Call(l Label) { a.Bytes(0xe8); a.distance(l, 0) }

// Return returns from a routine.
func (a *Assembler) Return() { a.Bytes(0xc3) }

// SetCarry sets or clears the carry flag, which is the condition Below.
func (a *Assembler) SetCarry(on bool) {
	if on {
		a.Bytes(0xf9)
	} else {
		a.Bytes(0xf8)
	}
}

// Lock makes the next instruction atomic.
func (a *Assembler) Lock() { a.Bytes(0xf0) }
