package testbench

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// effect is one item of a trace's effect line, such as "t3: V5<=(49)".
type effect struct {
	text string
	lane int // or engine.NoLane
}

// effectsOf says what an instruction is about to do: scalar results first, and then lane by lane.
func effectsOf(step *engine.Step) []effect {
	e := &effects{Step: step, encoding: step.Inst.Op.Encoding}
	for id := range step.Program {
		switch n := &step.Program[id]; n.Op {
		case prim.SetV:
			e.vectorWrite(n)
		case prim.Store, prim.Atomic:
			e.store(n)
		}
	}
	for _, n := range e.scalarWrites() {
		e.scalarWrite(n)
	}
	slices.SortStableFunc(e.list, func(a, b effect) int { return cmp.Compare(a.lane, b.lane) })
	return e.list
}

type effects struct {
	*engine.Step
	encoding isa.Encoding
	list     []effect
}

func (e *effects) add(lane int, format string, args ...any) {
	e.list = append(e.list, effect{fmt.Sprintf(format, args...), lane})
}

// scalarWrites puts the destination before EXEC, and that before SCC.
func (e *effects) scalarWrites() (writes []*prim.Node) {
	for id := range e.Program {
		if n := &e.Program[id]; n.Op == prim.SetS && e.Register(n) <= isa.SCC {
			writes = append(writes, n)
		}
	}
	slices.SortStableFunc(writes, func(a, b *prim.Node) int { return cmp.Compare(a.Imm, b.Imm) })
	return writes
}

func (e *effects) scalarWrite(n *prim.Node) {
	register, value := e.Register(n), e.Uniform(n.Args[0])
	switch {
	case register == isa.SCC:
		e.add(engine.NoLane, "scc<=(%d)", value)
	case e.encoding.IsVectorALU() && n.From == prim.U64:
		e.maskWrite(register, value)
	case register == int(isa.EXEC) && strings.Contains(e.Inst.Op.Name, "saveexec"):
		e.add(engine.NoLane, "exec_lo<=(%d)", int32(value))
		e.add(engine.NoLane, "exec_hi<=(%d)", int32(value>>32))
	case e.encoding == isa.SMRD && e.Program[n.Args[0]].Op == prim.Load:
		e.add(engine.NoLane, "S%d<=(%d)(%s)", register, e.address(&e.Program[n.Args[0]], 0), bothWays(value))
	default:
		for i := range int(n.From.Bits()+31) / 32 {
			e.add(engine.NoLane, "S%d<=(%d)", register+i, int32(value>>(32*i)))
		}
	}
}

// maskWrite calls a carry "vcc" wherever it goes. The copy that v_cmpx puts in EXEC is not shown.
func (e *effects) maskWrite(register int, mask uint64) {
	name, first := "vcc", e.Inst.Op.Operands[0]
	if isCompare := first.Type == isa.Mask; isCompare && register != int(e.Inst.Reg(first)) {
		return
	} else if isCompare && e.encoding == isa.VOP3 {
		name = fmt.Sprintf("S[%d:+1]", register)
	}
	for lane := range prim.EachLane(e.Wave.Pair(isa.EXEC)) {
		e.add(lane, "wf_id%d: %s<=(%d)", lane, name, mask>>lane&1)
	}
}

func (e *effects) vectorWrite(n *prim.Node) {
	register, result, loads := e.Register(n), e.Inst.Op.Operands[0], e.sources(n.Args[0], prim.Load, prim.Atomic)
	for lane := range prim.EachLane(e.Uniform(n.Args[1])) {
		switch value := e.Value(n.Args[0], lane); {
		case e.encoding == isa.DS && loads != nil:
			e.add(lane, "t%d: V%d<=(%d)(%d)", lane, register, e.loadAddress(loads, lane), int32(value))
		case e.encoding.IsVectorMemory() && loads != nil:
			e.add(lane, "t%d: V%d<=(%d)(%s)", lane, register, e.loadAddress(loads, lane), bothWays(value))
		case result.Type == isa.Float && result.Dwords == 1:
			e.add(lane, "t%d: V%d<=(%sf)", lane, register, formatFloat(value))
		default:
			e.add(lane, "t%d: V%d<=(%d)", lane, register, int32(value))
		}
	}
}

// store shows the register that is stored, whatever memory makes of it.
func (e *effects) store(n *prim.Node) {
	access, registers := &e.Program[n.Args[0]], e.sources(n.Args[1], prim.GetV)
	for lane := range prim.EachLane(e.Accessed[n.Args[0]]) {
		register, value := 0, e.Value(n.Args[1], lane)
		if registers != nil {
			register = e.Register(registers[0])
			value = uint64(e.Wave.V[register][lane])
		}
		if access.Ref.Space == prim.Global {
			e.add(lane, "t%d: (%d)<=V%d(%s)", lane, e.address(n, lane), register, bothWays(value))
		} else {
			e.add(lane, "GDS?:%d DS[%d]<=(%d)", e.Inst.Get(isa.GDS), e.address(n, lane), int32(value))
		}
	}
}

// sources finds the nodes of some kinds from which a value is computed, in the program's order.
func (e *effects) sources(value prim.ID, kinds ...prim.Op) (found []*prim.Node) {
	reached := make([]bool, value+1)
	reached[value] = true
	for id := value; id > 0; id-- {
		switch n := &e.Program[id]; {
		case !reached[id] || n.Op == prim.Access:
		case slices.Contains(kinds, n.Op):
			found = append(found, n)
		default:
			for _, arg := range n.Args {
				reached[arg] = true
			}
		}
	}
	slices.Reverse(found)
	return found
}

// loadAddress prefers a load that the lane made, since a format or an image has several to choose from.
func (e *effects) loadAddress(loads []*prim.Node, lane int) int32 {
	made := slices.IndexFunc(loads, func(n *prim.Node) bool { return e.Accessed[n.Args[0]]>>lane&1 != 0 })
	return e.address(loads[max(made, 0)], lane)
}

// address is where a load, store or atomic points, even in a lane that is out of range.
func (e *effects) address(n *prim.Node, lane int) int32 {
	access := &e.Program[n.Args[0]]
	address := (e.Uniform(access.Args[0]) + e.Value(access.Args[1], lane)) &^ uint64(access.Ref.Align-1)
	if n.Op != prim.Atomic {
		address += n.Imm
	}
	return int32(address)
}

func bothWays(bits uint64) string { return fmt.Sprintf("%d,%sf", int32(bits), formatFloat(bits)) }

// formatFloat is C's %g for an f32.
func formatFloat(bits uint64) string {
	const sign = 1 << 31
	magnitude := float64(math.Float32frombits(uint32(bits) &^ sign))
	text := strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(magnitude, 'g', 6, 64), "+"))
	if bits&sign != 0 {
		return "-" + text
	}
	return text
}
