//go:build !js

package ptx_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

func (s *statement) has(part string) bool { return slices.Contains(s.name, part) }

// kind is the letter and the width of the type that ends the name, or of one before that.
func (s *statement) kind(fromEnd int) (letter byte, width int) {
	name := s.name[len(s.name)-1-fromEnd]
	width, _ = strconv.Atoi(name[1:])
	return name[0], max(width, 1)
}

func cut(x uint64, width int) uint64   { return x << (64 - width) >> (64 - width) }
func signed(x uint64, width int) int64 { return int64(x<<(64-width)) >> (64 - width) }

func truth(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func (m *model) execute(w *modelWarp, s *statement) error {
	active := uint64(1<<32 - 1)
	if s.guard >= 0 {
		if active = ballot(&w.registers[s.guard]); s.negated {
			active ^= 1<<32 - 1
		}
	}
	w.next++
	m.clock++
	switch s.name[0] {
	case "bra":
		if active != 0 && active != 1<<32-1 {
			return errors.New("the warp diverges")
		} else if active != 0 {
			w.next = s.target
		}
	case "ret":
		w.ended = true
	case "bar":
		w.waiting = !s.has("warp")
	case "fence":
	case "ld", "st", "atom", "red":
		return m.access(w, s, active)
	default:
		return m.compute(w, s, active)
	}
	return nil
}

func ballot(p *threads) (mask uint64) {
	for t, value := range p {
		mask |= value & 1 << t
	}
	return mask
}

func (m *model) compute(w *modelWarp, s *statement, active uint64) error {
	var args [3]threads
	for i, r := range s.operands[1:min(len(s.operands), 4)] {
		args[i] = w.registers[r]
	}
	if strings.HasSuffix(s.text, "%globaltimer") {
		for t := range args[0] {
			args[0][t] = m.clock
		}
	}
	function := acrossThreads(s, &args)
	if function == nil {
		each := arithmetic(s)
		if each == nil {
			return errors.New("the model lacks this instruction")
		}
		function = func(t int) uint64 { return each(args[0][t], args[1][t], args[2][t]) }
	}
	for t := range prim.EachLane(active) {
		w.registers[s.operands[0]][t] = function(t)
	}
	return nil
}

func acrossThreads(s *statement, args *[3]threads) func(t int) uint64 {
	a, b := &args[0], &args[1]
	switch {
	case s.name[0] == "vote":
		mask := ballot(a)
		if s.has("any") {
			mask = truth(mask != 0)
		}
		return func(int) uint64 { return mask }
	case s.name[0] == "match":
		return func(t int) (mask uint64) {
			for other := range a {
				mask |= truth(a[other] == a[t]) << other
			}
			return mask
		}
	case s.name[0] != "shfl":
		return nil
	case s.has("up"):
		return func(t int) uint64 { return a[max(t-int(b[t]), 0)] }
	case s.has("bfly"):
		return func(t int) uint64 { return a[t^int(b[t])] }
	}
	return func(t int) uint64 { return a[b[t]%32] }
}

type operation = func(a, b, c uint64) uint64

func arithmetic(s *statement) operation {
	letter, width := s.kind(0)
	switch {
	case s.name[0] == "cvt":
		return conversion(s)
	case s.name[0] == "setp":
		return comparison(s)
	case letter == 'f':
		return floatArithmetic(s, width)
	case s.name[0] == "mov" && len(s.operands) == 3:
		return func(a, b, _ uint64) uint64 { return cut(a, 32) | b<<32 }
	case s.has("wide"):
		return func(a, b, _ uint64) uint64 { return cut(a, 32) * cut(b, 32) }
	}
	f := integerArithmetic(s.name[0], letter == 's', s.has("hi"), width)
	if f == nil {
		return nil
	}
	return func(a, b, c uint64) uint64 { return cut(f(cut(a, width), cut(b, width), cut(c, width)), width) }
}

func integerArithmetic(name string, isSigned, high bool, width int) operation {
	extend := func(x uint64) uint64 { return x }
	less := func(a, b uint64) bool { return a < b }
	if isSigned {
		extend = func(x uint64) uint64 { return uint64(signed(x, width)) }
		less = func(a, b uint64) bool { return signed(a, width) < signed(b, width) }
	}
	switch name {
	case "mov":
		return func(a, _, _ uint64) uint64 { return a }
	case "add":
		return func(a, b, _ uint64) uint64 { return a + b }
	case "sub":
		return func(a, b, _ uint64) uint64 { return a - b }
	case "neg":
		return func(a, _, _ uint64) uint64 { return -a }
	case "mul":
		return func(a, b, _ uint64) uint64 { return extend(a) * extend(b) >> (32 * truth(high)) }
	case "mad":
		return func(a, b, c uint64) uint64 { return a*b + c }
	case "div":
		return func(a, b, _ uint64) uint64 { return a / b }
	case "rem":
		return func(a, b, _ uint64) uint64 { return a % b }
	case "and":
		return func(a, b, _ uint64) uint64 { return a & b }
	case "or":
		return func(a, b, _ uint64) uint64 { return a | b }
	case "xor":
		return func(a, b, _ uint64) uint64 { return a ^ b }
	case "not":
		return func(a, _, _ uint64) uint64 { return ^a }
	case "shl":
		return func(a, b, _ uint64) uint64 { return a << b }
	case "shr":
		return func(a, b, _ uint64) uint64 { return choose(isSigned, uint64(int64(extend(a))>>b), a>>b) }
	case "min":
		return func(a, b, _ uint64) uint64 { return choose(less(a, b), a, b) }
	case "max":
		return func(a, b, _ uint64) uint64 { return choose(less(a, b), b, a) }
	case "selp":
		return func(a, b, c uint64) uint64 { return choose(c != 0, a, b) }
	case "popc":
		return func(a, _, _ uint64) uint64 { return uint64(bits.OnesCount64(a)) }
	case "clz":
		return func(a, _, _ uint64) uint64 { return uint64(bits.LeadingZeros32(uint32(a))) }
	case "exch":
		return func(_, b, _ uint64) uint64 { return b }
	case "cas":
		return func(a, b, c uint64) uint64 { return choose(a == b, c, a) }
	case "inc":
		return func(a, b, _ uint64) uint64 { return choose(a >= b, 0, a+1) }
	case "dec":
		return func(a, b, _ uint64) uint64 { return choose(a == 0 || a > b, b, a-1) }
	}
	return nil
}

func choose[T any](condition bool, a, b T) T {
	if condition {
		return a
	}
	return b
}

func number(x uint64, width int, flush bool) float64 {
	if width == 64 {
		return math.Float64frombits(x)
	}
	if flush && x&0x7f800000 == 0 {
		x &= 1 << 31
	}
	return float64(math.Float32frombits(uint32(x)))
}

func comparison(s *statement) operation {
	letter, width := s.kind(0)
	flush := s.has("ftz")
	holds := map[string]string{"eq": "=", "ne": "<>", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "nan": "?"}[s.name[1]]
	return func(a, b, _ uint64) uint64 {
		relation := relate(cut(a, width), cut(b, width))
		switch letter {
		case 's':
			relation = relate(signed(a, width), signed(b, width))
		case 'f':
			relation = relate(number(a, width, flush), number(b, width, flush))
		}
		return truth(strings.IndexByte(holds, relation) >= 0)
	}
}

func relate[T uint64 | int64 | float64](a, b T) byte {
	return choose[byte](a < b, '<', choose[byte](a > b, '>', choose[byte](a == b, '=', '?')))
}

func (s *statement) floatMode() (mode prim.FloatMode) {
	for direction, name := range []string{"rn", "rp", "rm", "rz"} {
		if s.has(name) || s.has(name+"i") {
			mode = prim.FloatMode(direction)
		}
	}
	return mode | choose(s.has("ftz"), prim.Flush, 0)
}

// primitive borrows the emulator's IEEE arithmetic, and gives NVIDIA's one NaN.
func primitive(n prim.Node, nanWidth int) operation {
	var values [4]uint64
	args := [4][]uint64{values[0:1], values[1:2], values[2:3]}
	return func(a, b, c uint64) uint64 {
		values = [4]uint64{a, b, c}
		prim.Apply(&n, values[3:], &args)
		result := values[3]
		if nanWidth == 16 && result&0x7fff > 0x7c00 || nanWidth > 16 && math.IsNaN(number(result, nanWidth, false)) {
			return 1<<(nanWidth-1) - 1
		}
		return result
	}
}

func typeOf(width int) prim.Type { return choose(width == 64, prim.U64, prim.U32) }

func floatArithmetic(s *statement, width int) operation {
	if s.has("approx") {
		f := map[string]func(float64) float64{
			"rcp": func(x float64) float64 { return 1 / x }, "rsqrt": func(x float64) float64 { return 1 / math.Sqrt(x) },
			"sqrt": math.Sqrt, "ex2": math.Exp2, "lg2": math.Log2, "sin": math.Sin, "cos": math.Cos,
		}[s.name[0]]
		// Truncating is about an ulp off, as the hardware is.
		return func(a, _, _ uint64) uint64 {
			x := f(number(a, 32, true))
			return choose(math.IsNaN(x), 1<<31-1, prim.Single().Round(choose(math.IsNaN(x), 0, x), prim.TowardZero))
		}
	}
	n := prim.Node{Type: typeOf(width), From: typeOf(width), Imm: uint64(s.floatMode()), Args: [4]prim.ID{1, 1, 1}}
	n.Op = map[string]prim.Op{
		"add": prim.FAdd, "sub": prim.FSub, "mul": prim.FMul, "fma": prim.FMA, "div": prim.FDiv, "rcp": prim.FDiv, "sqrt": prim.FSqrt,
	}[s.name[0]]
	if n.Op == 0 || s.has("ftz") && (n.Op == prim.FMul || n.Op == prim.FMA || s.name[0] == "div") {
		return nil // with .ftz these may flush before rounding, so the engine must not use them
	}
	f := primitive(n, width)
	if s.name[0] == "rcp" {
		return func(a, _, _ uint64) uint64 { return f(0x3f800000, a, 0) }
	}
	return f
}

func conversion(s *statement) operation {
	from, fromWidth := s.kind(0)
	to, toWidth := s.kind(1)
	n := prim.Node{Type: typeOf(toWidth), From: typeOf(fromWidth), Imm: uint64(s.floatMode()), Op: prim.FResize}
	switch {
	case from != 'f' && to != 'f':
		return func(a, _, _ uint64) uint64 { return cut(a, min(fromWidth, toWidth)) }
	case from != 'f':
		n.Op = choose(from == 's', prim.FromInt, prim.FromUint)
	case to != 'f':
		n.Op = choose(to == 's', prim.ToInt, prim.ToUint)
		f := primitive(n, 0)
		return func(a, _, _ uint64) uint64 {
			return choose(fromWidth == 64 && math.IsNaN(number(a, 64, false)), 1<<31, f(a, 0, 0))
		}
	case fromWidth == toWidth:
		n.Op = prim.FRound
	case fromWidth == 16:
		n.Op = prim.FromHalf
	case toWidth == 16:
		n.Op = prim.ToHalf
	}
	return primitive(n, toWidth)
}

// access goes from the highest thread down, as nothing promises an order.
func (m *model) access(w *modelWarp, s *statement, active uint64) error {
	if s.has("param") {
		w.registers[s.operands[0]] = w.registers[s.operands[1]]
		return nil
	}
	letter, width := s.kind(0)
	count, space, base := choose(s.has("v2"), 2, choose(s.has("v4"), 4, 1)), m.memory, uint64(modelBase)
	if s.has("shared") {
		space, base = w.lds, 0
	}
	size, results := uint64(width/8), map[string]int{"ld": count, "atom": 1}[s.name[0]]
	for t := 31; t >= 0; t-- {
		if active>>t&1 == 0 {
			continue
		}
		operand := func(i int) uint64 { return cut(w.registers[s.operands[min(i, len(s.operands)-1)]][t], width) }
		address := w.registers[s.operands[results]][t] + s.offset - base
		if all := size * uint64(count); address%all != 0 || address > uint64(len(space))-all {
			return fmt.Errorf("thread %d has the bad address %#x", t, address)
		}
		for i := range count {
			var bytes [8]byte
			place := space[address+uint64(i)*size:][:size]
			copy(bytes[:], place)
			old := binary.LittleEndian.Uint64(bytes[:])
			changed := old
			if s.name[0] == "st" {
				changed = operand(1 + i)
			} else if s.name[0] != "ld" {
				changed = integerArithmetic(s.name[len(s.name)-2], letter == 's', false, width)(old, operand(results+1), operand(results+2))
			}
			copy(place, binary.LittleEndian.AppendUint64(bytes[:0], changed))
			if results > 0 {
				w.registers[s.operands[i]][t] = old
			}
		}
	}
	return nil
}
