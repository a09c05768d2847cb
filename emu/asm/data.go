package asm

import (
	"debug/elf"
	"encoding/binary"
	"errors"
	"math"

	"github.com/gpuweb/gpuweb/emu/asm/internal/dwarfout"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/expr"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
)

func (a *assembler) dataDirectives() map[string]func() {
	each := func(item func()) func() { return func() { a.list(item) } }
	integers := func(size int) func() { return each(func() { a.integerData(size) }) }
	float32s := each(func() { a.emit(littleEndian(int64(math.Float32bits(float32(a.float()))), 4)) })
	texts := func(end string) func() {
		return each(func() { a.emit([]byte(a.Take(scan.String, "a string in double quotes").Text + end)) })
	}
	space := func() { a.fill(a.integer("the size", 0, math.MaxInt64), a.optionalFill()) }
	return map[string]func(){
		".byte": integers(1), ".short": integers(2), ".hword": integers(2), ".2byte": integers(2),
		".long": integers(4), ".int": integers(4), ".4byte": integers(4), ".quad": integers(8), ".8byte": integers(8),
		".word":  func() { a.Failf(a.start, ".word has no agreed size; write .long for 32 bits or .short for 16") },
		".float": float32s, ".single": float32s,
		".double": each(func() { a.emit(littleEndian(int64(math.Float64bits(a.float())), 8)) }),
		".ascii":  texts(""), ".asciz": texts("\x00"), ".string": texts("\x00"),
		".uleb128": each(func() { a.leb(false) }), ".sleb128": each(func() { a.leb(true) }),
		".zero": space, ".space": space, ".skip": space,
		".fill":   a.fillDirective,
		".incbin": a.includeBinary,
		".ident":  a.ident,
		".reloc":  a.explicitRelocation,
	}
}

func littleEndian(n int64, size int) []byte {
	return binary.LittleEndian.AppendUint64(nil, uint64(n))[:size]
}

// bounds gives the values that size bytes hold, as signed or unsigned.
func bounds(size int) (low, high int64) {
	if size >= 8 {
		return math.MinInt64, math.MaxInt64
	}
	return -1 << (8*size - 1), 1<<(8*size) - 1
}

// sized reads an integer that must fit in size bytes.
func (a *assembler) sized(what string, size int) int64 {
	low, high := bounds(size)
	return a.integer(what, low, high)
}

func (a *assembler) optionalFill() []byte {
	if !a.Accept(",") {
		return []byte{0}
	}
	return []byte{byte(a.sized("the fill value", 1))}
}

func (a *assembler) integerData(size int) {
	pos := a.Pos
	value := a.expression()
	if f, isFloat := value.Float(); isFloat && size == 8 {
		value = expr.Number(int64(math.Float64bits(f)))
	} else if isFloat {
		a.Failf(pos, "this directive takes integers; use .float or .double")
	}
	if a.current.isCode() { // people write instructions this way too
		a.markLine()
	}
	low, high := bounds(size)
	if n, ok := value.Int(); ok && low <= n && n <= high {
		a.emit(littleEndian(n, size))
		return
	}
	a.fixLater(pos, fixup{section: a.current, offset: a.current.size(), size: size, value: value})
	a.fill(int64(size), []byte{0})
}

func (a *assembler) float() float64 {
	sign := 1.0
	if a.Is("-") && (a.Then("inf") || a.Then("nan")) {
		a.Next()
		sign = -1
	}
	switch {
	case a.Accept("inf"), a.Accept("infinity"):
		return math.Inf(int(sign))
	case a.Accept("nan"):
		return math.Copysign(math.Float64frombits(math.MaxInt64), sign)
	}
	pos := a.Pos
	value := a.expression()
	if f, ok := value.Float(); ok {
		return f
	}
	n, err := value.Absolute()
	if err != nil {
		a.Failf(pos, "expected a number, but %v", err)
	}
	return float64(n)
}

func (a *assembler) leb(signed bool) {
	pos := a.Pos
	value := a.expression()
	if n, err := value.Absolute(); err == nil {
		a.emit(dwarfout.AppendLEB(nil, n, signed, 0))
		return
	}
	s, offset, id := a.current, a.current.size(), a.lebCount
	size := max(a.lebSizes[id], 1)
	a.lebCount++
	a.fill(int64(size), []byte{0})
	a.later(pos, func() error {
		n, err := value.Absolute()
		encoded := dwarfout.AppendLEB(nil, n, signed, size)
		switch {
		case len(encoded) == size:
			copy(s.Data[offset:], encoded)
		case a.lastPass:
			return errors.New("the length of this number keeps changing the labels that it is computed from")
		default:
			a.lebSizes[id], a.again = len(encoded), true
		}
		return err
	})
}

func (a *assembler) fillDirective() {
	count, size, value := a.integer("the count", 0, math.MaxInt64), int64(1), int64(0)
	if a.Accept(",") {
		size = a.integer("the size", 0, 8)
	}
	if a.Accept(",") {
		value = int64(uint32(a.sized("the value", 4)))
	}
	a.fill(count, littleEndian(value, int(size)))
}

func (a *assembler) includeBinary() {
	_, data := a.readFile()
	if a.Accept(",") {
		data = data[a.integer("the number of bytes to skip", 0, int64(len(data))):]
	}
	if a.Accept(",") {
		data = data[:a.integer("the number of bytes", 0, int64(len(data)))]
	}
	a.emit(data)
}

func (a *assembler) ident() {
	text := a.Take(scan.String, "a string in double quotes").Text
	a.inSection(".comment", func() {
		if a.current.size() == 0 {
			a.current.Flags, a.current.EntrySize = elf.SHF_MERGE|elf.SHF_STRINGS, 1
			a.emit([]byte{0})
		}
		a.emit([]byte(text + "\x00"))
	})
}
