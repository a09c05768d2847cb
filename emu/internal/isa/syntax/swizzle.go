package syntax

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
)

// The offset of ds_swizzle_b32 either picks a lane for each place in a quad, or holds three masks.
const (
	quadMode = 0x8000
	allLanes = 31
)

func masks(and, or, xor int64) int64 { return and | or<<isa.SwizzleOr.Low | xor<<isa.SwizzleXor.Low }

// maskLetters gives what each letter of a BITMASK_PERM puts in the lowest bit of the masks.
var maskLetters = map[byte]int64{'0': masks(0, 0, 0), '1': masks(0, 1, 0), 'p': masks(1, 0, 0), 'i': masks(1, 0, 1)}

func formatSwizzle(offset uint32) string {
	and, or, xor := isa.SwizzleAnd.Get(offset), isa.SwizzleOr.Get(offset), isa.SwizzleXor.Get(offset)
	switch group := allLanes + 1 - and; {
	case offset&^0xff == quadMode:
		source := func(place int) uint32 { return offset >> (2 * place) & 3 }
		return fmt.Sprintf("swizzle(QUAD_PERM,%d,%d,%d,%d)", source(0), source(1), source(2), source(3))
	case offset&quadMode != 0, or&and != 0, xor&^and != 0:
		return strconv.Itoa(int(offset))
	case and == allLanes && bits.OnesCount32(xor) == 1:
		return fmt.Sprintf("swizzle(SWAP,%d)", xor)
	case and == allLanes && xor != 0 && bits.OnesCount32(xor+1) == 1:
		return fmt.Sprintf("swizzle(REVERSE,%d)", xor+1)
	case xor == 0 && group > 1 && bits.OnesCount32(group) == 1:
		return fmt.Sprintf("swizzle(BROADCAST,%d,%d)", group, or)
	}
	pattern := make([]byte, 5)
	for i := range pattern {
		for letter, bit := range maskLetters {
			if int64(offset)>>(4-i)&masks(1, 1, 1) == bit {
				pattern[i] = letter
			}
		}
	}
	return fmt.Sprintf("swizzle(BITMASK_PERM,%q)", pattern)
}

// swizzle reads the rest of swizzle(MODE, ...).
func (p *parser) swizzle() (offset int64) {
	modes := []string{"QUAD_PERM", "BITMASK_PERM", "BROADCAST", "SWAP", "REVERSE"}
	number := func(what string, low, high int64) int64 {
		p.Expect(",")
		return p.integer(what, low, high)
	}
	groupSize := func(low, high int64) int64 {
		pos := p.Pos
		size := number("the group's size", low, high)
		if bits.OnesCount64(uint64(size)) != 1 {
			p.Failf(pos, "the group's size must be a power of two")
		}
		return size
	}
	switch modes[p.choice("one of "+strings.Join(modes, ", "), modes)] {
	case "QUAD_PERM":
		offset = quadMode
		for i := range 4 {
			offset |= number("a lane of the quad", 0, 3) << (2 * i)
		}
	case "BITMASK_PERM":
		offset = p.maskPattern()
	case "BROADCAST":
		size := groupSize(2, 32)
		offset = masks(allLanes+1-size, number("the lane", 0, size-1), 0)
	case "SWAP":
		offset = masks(allLanes, 0, groupSize(1, 16))
	default:
		offset = masks(allLanes, 0, groupSize(2, 32)-1)
	}
	p.Expect(")")
	return offset
}

func (p *parser) maskPattern() (offset int64) {
	p.Expect(",")
	token := p.Take(scan.String, `a pattern such as "01pip"`)
	pattern := strings.ToLower(token.Text)
	if len(pattern) != 5 || strings.Trim(pattern, "01pi") != "" {
		p.Failf(token.Pos, "a pattern has 5 letters, each 0, 1, p (preserve) or i (invert)")
	}
	for _, letter := range []byte(pattern) {
		offset = offset<<1 | maskLetters[letter]
	}
	return offset
}
