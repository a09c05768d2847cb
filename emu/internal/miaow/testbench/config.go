package testbench

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// maxWaves keeps a test's configuration within the size of a file that can be read back.
const maxWaves = 32768

// config is a test's configuration file.
type config struct {
	// The first line, which the testbench skips.
	groupCount, threads int
	waves               []*wavefront
}

// wavefront is one of its other lines.
type wavefront struct {
	id
	inGroup                int
	vgprs, sgprs, ldsBytes int
	lanes                  [][]assignment
	scalars                []assignment
	pc                     int

	// surplus counts the V: lists past the last lane, which MIAOW's generator writes and the testbench refuses.
	surplus int
}

// id names a wavefront in a trace.
type id struct{ group, index int }

func (w id) tag() string { return fmt.Sprintf("0_%d_%d", w.group, w.index) }

type assignment struct {
	register uint16
	value    uint32
}

func parseConfig(name, text string) (config, error) {
	p := configParser{lineOf: map[id]int{}, sizes: map[int]int{}}
	for line := range strings.Lines(withoutComments(text)) {
		p.line++
		if err := p.add(strings.TrimRight(line, "; \t\r\n")); err != nil {
			return config{}, &Error{name, p.line, err.Error()}
		}
	}
	if len(p.waves) == 0 {
		return config{}, &Error{name, max(p.line, 1), `there is no wavefront; after "groups;threads;" each needs a line, ` + waveSyntax}
	}
	return p.config, nil
}

const waveSyntax = "group;wavefront;wavefronts in the group;lanes;VGPRs;SGPRs;LDS bytes;V:0=1,1=2;...;S:0=1;PC"

type configParser struct {
	config
	line   int
	headed bool
	lineOf map[id]int
	sizes  map[int]int // wavefronts by group
}

func (p *configParser) add(line string) error {
	if line == "" {
		return nil
	}
	f := &fields{rest: line}
	if !p.headed {
		p.headed = true
		p.groupCount, p.threads = f.number("the number of groups", 0, math.MaxInt32), f.number("the number of threads", 0, math.MaxInt32)
		if f.err == nil && f.rest != "" {
			return errors.New(`the first line must be "groups;threads;", as in "1;64;"`)
		}
		return f.err
	}
	w := f.wavefront()
	p.sizes[w.group]++
	switch {
	case f.err != nil:
		return f.err
	case p.lineOf[w.id] != 0:
		return fmt.Errorf("wavefront %d of group %d is on line %d already; give each its own ids", w.index, w.group, p.lineOf[w.id])
	case p.sizes[w.group] > maxGroupWaves:
		return fmt.Errorf("group %d is past the limit of %d wavefronts in a work-group", w.group, maxGroupWaves)
	case len(p.waves) == maxWaves:
		return fmt.Errorf("the test is past the limit of %d wavefronts", maxWaves)
	}
	p.lineOf[w.id], p.waves = p.line, append(p.waves, w)
	return nil
}

// fields reads a line from semicolon to semicolon, and keeps the first mistake.
type fields struct {
	rest string
	err  error
}

func (f *fields) fail(format string, args ...any) {
	if f.err == nil {
		f.err, f.rest = fmt.Errorf(format, args...), ""
	}
}

func (f *fields) next() (field string) {
	field, f.rest, _ = strings.Cut(f.rest, ";")
	f.rest = strings.TrimSpace(f.rest)
	return strings.TrimSpace(field)
}

func (f *fields) number(what string, least, most int) int {
	text := f.next()
	n, err := strconv.Atoi(text)
	if text == "" {
		f.fail("%s is missing", what)
	} else if err != nil || n < least || n > most {
		f.fail("%s must be a decimal number from %d to %d, not %.40q", what, least, most, text)
	}
	return n
}

func (f *fields) startsWith(letters string) bool {
	return f.rest != "" && strings.Contains(letters, f.rest[:1])
}

func (f *fields) wavefront() *wavefront {
	w := &wavefront{}
	w.group, w.index = f.number("the group's id", 0, math.MaxInt32), f.number("the wavefront's id", 0, math.MaxInt32)
	w.inGroup = f.number("the number of wavefronts in the group", 0, math.MaxInt32)
	lanes := f.number("the number of lanes", 1, prim.Lanes)
	w.vgprs, w.sgprs = f.number("the number of VGPRs", 0, grid.MaxVGPRs), f.number("the number of SGPRs", 0, int(isa.IntZero))
	w.ldsBytes = f.number("the size of LDS", 0, maxLDSBytes)
	for f.startsWith("Vv") {
		if list := f.assignments("VGPR", grid.MaxVGPRs); len(w.lanes) < lanes {
			w.lanes = append(w.lanes, list)
		} else {
			w.surplus++
		}
	}
	if len(w.lanes) < lanes {
		f.fail("the wavefront has %d lanes but %d V: lists; give one for each lane", lanes, len(w.lanes))
	} else if !f.startsWith("Ss") {
		f.fail("an S: list must follow the V: lists, as in %s", waveSyntax)
	}
	w.scalars = f.assignments("SGPR", int(isa.IntZero))
	if w.pc = f.number("the start PC", 0, math.MaxInt32); f.rest != "" {
		f.fail("%.40q follows the start PC; put each wavefront on its own line", f.rest)
	}
	return w
}

func (f *fields) assignments(kind string, registers int) (list []assignment) {
	field := f.next()
	_, pairs, ok := strings.Cut(field, ":")
	if !ok {
		f.fail("%.40q is not a list such as V:0=1,1=-2", field)
	}
	for pair := range strings.SplitSeq(pairs, ",") {
		if pair = strings.TrimSpace(pair); pair == "" {
			continue
		}
		left, right, _ := strings.Cut(pair, "=")
		register, registerErr := strconv.Atoi(strings.TrimSpace(left))
		value, valueErr := strconv.ParseInt(strings.TrimSpace(right), 10, 64)
		switch {
		case registerErr != nil || valueErr != nil || value < math.MinInt32 || value > math.MaxUint32:
			f.fail("%.40q is not register=value, with a decimal value of 32 bits", pair)
		case register < 0 || register >= registers:
			f.fail("there is no %s %d; they run from 0 to %d", kind, register, registers-1)
		case len(list) == registers:
			f.fail("a list sets more than the %d %ss that there are", registers, kind)
		default:
			list = append(list, assignment{uint16(register), uint32(value)})
			continue
		}
		break
	}
	return list
}

// format writes the file. The input numbers each V: list, and the testbench's copy does not.
func (c *config) format(numbered bool) []byte {
	text := fmt.Appendf(nil, "%d;%d;\n", c.groupCount, c.threads)
	for _, w := range c.waves {
		text = w.appendTo(text, numbered)
	}
	return text
}

func (w *wavefront) appendTo(text []byte, numbered bool) []byte {
	text = fmt.Appendf(text, "%d;%d;%d;%d;%d;%d;%d;", w.group, w.index, w.inGroup, len(w.lanes), w.vgprs, w.sgprs, w.ldsBytes)
	for lane, list := range w.lanes {
		if text = append(text, 'V'); numbered {
			text = strconv.AppendInt(text, int64(lane), 10)
		}
		text = appendAssignments(text, list)
	}
	return fmt.Appendf(appendAssignments(append(text, 'S'), w.scalars), "%d\n", w.pc)
}

func appendAssignments(text []byte, list []assignment) []byte {
	text = append(text, ':')
	for i, a := range list {
		if i > 0 {
			text = append(text, ',')
		}
		text = fmt.Appendf(text, "%d=%d", a.register, int32(a.value))
	}
	return append(text, ';')
}
