package debug

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/emu/debug/internal/condition"
	"github.com/gpuweb/gpuweb/emu/debug/internal/history"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
)

// scope gives the names in conditions their values. Its player and wave are set before each test.
type scope struct {
	target *target
	player *history.Player
	wave   *engine.Wave
}

// namesAt returns the names at an address. A source variable hides the others.
func (s *scope) namesAt(address uint64) condition.Names {
	variables := s.target.variablesAt(address)
	return func(name string) (condition.Operand, bool) {
		for _, v := range variables {
			if v.name == name && v.located() {
				return perLane(func(lane int) condition.Value {
					bits, _ := s.target.readVariable(s.player, s.wave, v, lane)
					return v.value(bits)
				}), true
			}
		}
		if operand, ok := s.register(name); ok {
			return operand, true
		}
		return s.id(name)
	}
}

func perLane(read func(lane int) condition.Value) condition.Operand {
	return condition.Operand{Read: read, PerLane: true}
}

func uniform(kind condition.Kind, read func() uint64) condition.Operand {
	return condition.Operand{Read: func(int) condition.Value { return condition.Value{Kind: kind, Bits: read()} }}
}

func (s *scope) register(name string) (condition.Operand, bool) {
	scalar := func(kind condition.Kind, r int, mask uint64) (condition.Operand, bool) {
		return uniform(kind, func() uint64 { return s.wave.Pair(isa.Reg(r)) & mask }), true
	}
	switch name = strings.ToLower(name); name {
	case "exec":
		return scalar(condition.Mask, int(isa.EXEC), math.MaxUint64)
	case "vcc":
		return scalar(condition.Mask, int(isa.VCC), math.MaxUint64)
	case "scc":
		return scalar(condition.Signed, isa.SCC, 1)
	case "m0":
		return scalar(condition.Register32, int(isa.M0), math.MaxUint32)
	}
	first, last, ok := parseRegisters(name)
	switch {
	case ok && name[0] == 's' && last < isa.SGPRCount && first == last:
		return scalar(condition.Register32, first, math.MaxUint32)
	case ok && name[0] == 's' && last < isa.SGPRCount:
		return scalar(condition.Mask, first, math.MaxUint64)
	case ok && name[0] == 'v' && last < s.target.launch.Config.VGPRs:
		return perLane(func(lane int) condition.Value {
			low, high := uint64(s.wave.V[first][lane]), uint64(s.wave.V[last][lane])
			if first == last {
				return condition.Value{Kind: condition.Register32, Bits: low}
			}
			return condition.Value{Kind: condition.Register64, Bits: high<<32 | low}
		}), true
	}
	return condition.Operand{}, false
}

// parseRegisters reads the numbers of a register or a pair, such as v3 or s[4:5].
func parseRegisters(name string) (first, last int, ok bool) {
	if len(name) < 2 {
		return 0, 0, false
	}
	if n, err := strconv.ParseUint(name[1:], 10, 8); err == nil {
		return int(n), int(n), true
	}
	_, err := fmt.Sscanf(name[1:], "[%d:%d]", &first, &last)
	return first, last, err == nil && first >= 0 && last > first && name[1:] == fmt.Sprintf("[%d:%d]", first, first+1)
}

func (s *scope) id(name string) (condition.Operand, bool) {
	config := &s.target.launch.Config
	switch name {
	case "lane":
		return perLane(func(lane int) condition.Value { return condition.Int(int64(lane)) }), true
	case "wave":
		return uniform(condition.Signed, func() uint64 { return s.wave.ID }), true
	case "group":
		return uniform(condition.Signed, func() uint64 { return s.wave.Group }), true
	case "step":
		return uniform(condition.Signed, func() uint64 { return s.wave.Executed }), true
	case "gid", "lid":
		name += ".x"
	}
	stem, letter, _ := strings.Cut(name, ".")
	axis := strings.Index("xyz", letter)
	if len(letter) != 1 || axis < 0 {
		return condition.Operand{}, false
	}
	item := func(lane int) int64 {
		position, _ := config.WorkItem(s.wave.ID, lane)
		return int64(position[axis])
	}
	size := int64(config.GroupSize[axis])
	switch stem {
	case "gid":
		return perLane(func(lane int) condition.Value { return condition.Int(item(lane) + s.target.program.Grid.Offset[axis]) }), true
	case "lid":
		return perLane(func(lane int) condition.Value { return condition.Int(item(lane) % size) }), true
	case "group":
		return uniform(condition.Signed, func() uint64 { return uint64(item(0) / size) }), true
	}
	return condition.Operand{}, false
}
