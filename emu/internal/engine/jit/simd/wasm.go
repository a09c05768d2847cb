package simd

import (
	"encoding/binary"
)

// code is WebAssembly bytecode: an expression, or statements.
type code []byte

func seq(parts ...code) code { return join(0, parts) }

// join leaves room for some more bytes, as each allocation is slow in WebAssembly.
func join(room int, parts []code) code {
	for _, part := range parts {
		room += len(part)
	}
	c := make(code, 0, room)
	for _, part := range parts {
		c = append(c, part...)
	}
	return c
}

func unsigned(n int) code { return binary.AppendUvarint(nil, uint64(n)) }

func signed(opcode byte, n int64) code {
	c := append(make(code, 0, 8), opcode)
	for ; n < -64 || n >= 64; n >>= 7 {
		c = append(c, byte(n)|0x80)
	}
	return append(c, byte(n)&0x7f)
}

// kind is a value type.
type kind byte

const (
	i32  kind = 0x7f
	i64  kind = 0x7e
	v128 kind = 0x7b
)

// op is an opcode. Those of vectors have 0xfd in the high byte, or 0xfc if they are numbered from 256.
type op uint16

// of applies the instruction to its operands.
func (o op) of(operands ...code) code {
	const longestTail = 9 // an opcode of a vector, an alignment and an offset
	c := join(longestTail, operands)
	if o < 0x100 {
		return append(c, byte(o))
	}
	return binary.AppendUvarint(append(c, 0xfd), uint64(o&0x1ff^0x100))
}

// at applies a load or a store to an address, and a value, with an offset.
func (o op) at(offset int, operands ...code) code {
	return binary.AppendUvarint(append(o.of(operands...), 0), uint64(offset))
}

func const32[T int | uint32](n T) code { return signed(0x41, int64(int32(n))) }
func const64(n uint64) code            { return signed(0x42, int64(n)) }

var zero = const32(0)

func vectorOf(low, high uint64) code {
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(vConst.of(), low), high)
}

// shuffle picks four dwords out of the eight of a and b.
func shuffle(a, b code, picks ...byte) code {
	c := vShuffle.of(a, b)
	for _, pick := range picks {
		c = append(c, 4*pick, 4*pick+1, 4*pick+2, 4*pick+3)
	}
	return c
}

const noResult, end = 0x40, 0x0b

func when(condition code, body ...code) code {
	return seq(condition, code{0x04, noResult}, seq(body...), code{end})
}

func either(condition, yes, no code) code {
	return seq(condition, code{0x04, noResult}, yes, code{0x05}, no, code{end})
}

// repeat runs the body, and again for as long as the condition holds afterwards.
func repeat(condition code, body ...code) code {
	return seq(code{0x03, noResult}, seq(body...), condition, code{0x0d, 0, end})
}

func pick(condition, yes, no code) code { return opSelect.of(yes, no, condition) }

// callAt calls a function of the table. All have one type: four i32 and an i64 give an i32.
func callAt(index, a, b, c, d, wide code) code { return seq(a, b, c, d, wide, index, code{0x11, 0, 0}) }

// local is a parameter or a local variable.
type local int

func (l local) get() code       { return binary.AppendUvarint(append(make(code, 0, 4), 0x20), uint64(l)) }
func (l local) set(v code) code { return binary.AppendUvarint(op(0x21).of(v), uint64(l)) }

const parameters = 5

// function collects a function's locals and statements.
type function struct {
	locals []kind
	body   code
}

func (f *function) local(k kind) local {
	f.locals = append(f.locals, k)
	return local(parameters + len(f.locals) - 1)
}

func (f *function) do(statements ...code) {
	for _, s := range statements {
		f.body = append(f.body, s...)
	}
}

// let computes a value once, and returns the code that reads it.
func (f *function) let(k kind, v code) code {
	l := f.local(k)
	f.do(l.set(v))
	return l.get()
}

// nested returns the statements that generate adds, for use inside a loop or a condition.
func (f *function) nested(generate func()) code {
	outer := f.body
	f.body = nil
	generate()
	inner := f.body
	f.body = outer
	return inner
}

func list(items ...code) code { return seq(unsigned(len(items)), seq(items...)) }
func sized(c code) code       { return seq(unsigned(len(c)), c) }

// module imports the memory and the table, and puts its functions in the table from index first on.
func module(first int, functions ...*function) []byte {
	var types, indices, bodies []code
	for i, f := range functions {
		locals := unsigned(len(f.locals))
		for _, k := range f.locals {
			locals = append(locals, 1, byte(k))
		}
		types, indices = append(types, code{0}), append(indices, unsigned(i))
		bodies = append(bodies, sized(seq(locals, f.body, code{end})))
	}
	section := func(id byte, items ...code) code { return seq(code{id}, sized(list(items...))) }
	imported := func(name string, what ...byte) code { return seq(sized(code("host")), sized(code(name)), what) }
	return seq(code("\x00asm\x01\x00\x00\x00"),
		section(1, code{0x60, parameters, byte(i32), byte(i32), byte(i32), byte(i32), byte(i64), 1, byte(i32)}),
		section(2, imported("memory", 0x02, 0, 0), imported("table", 0x01, 0x70, 0, 0)),
		section(3, types...),
		section(9, seq(code{0}, const32(first), code{end}, list(indices...))),
		section(10, bodies...))
}
