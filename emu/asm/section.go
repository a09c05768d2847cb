package asm

import (
	"bytes"
	"debug/elf"
	"math"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/asm/internal/dwarfout"
	"github.com/gpuweb/gpuweb/emu/asm/internal/elfout"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
)

const (
	maxAlignmentLog = 24
	// nop is s_nop 0, which pads code.
	nop = "\x00\x00\x80\xbf"
)

type section struct {
	elfout.Section
	index  int
	symbol *elfout.Symbol // made when a relocation needs it

	locRows, ownRows []dwarfout.Row // from .loc, and for the assembly's own lines
}

func (s *section) size() int64  { return int64(len(s.Data)) }
func (s *section) isCode() bool { return s.Flags&elf.SHF_EXECINSTR != 0 }

type sections struct {
	all               []*section
	sectionByName     map[string]*section
	current, previous *section
	stack             [][2]*section
	outputSize        int64
}

// standardSection gives the type and flags that a name implies, and whether it implies any.
func standardSection(name string) (elf.SectionType, elf.SectionFlag, bool) {
	family, _, _ := strings.Cut(strings.TrimPrefix(name, "."), ".")
	switch family {
	case "text", "hsatext":
		return elf.SHT_PROGBITS, elf.SHF_ALLOC | elf.SHF_EXECINSTR, true
	case "rodata":
		return elf.SHT_PROGBITS, elf.SHF_ALLOC, true
	case "data":
		return elf.SHT_PROGBITS, elf.SHF_ALLOC | elf.SHF_WRITE, true
	case "bss":
		return elf.SHT_NOBITS, elf.SHF_ALLOC | elf.SHF_WRITE, true
	case "note":
		return elf.SHT_NOTE, 0, false
	}
	return elf.SHT_PROGBITS, 0, false
}

// section finds or makes a section.
func (a *assembler) section(name string) *section {
	if _, _, standard := standardSection(strings.ToLower(name)); standard && name == strings.ToUpper(name) {
		name = strings.ToLower(name)
	}
	if s := a.sectionByName[name]; s != nil {
		return s
	}
	if len(a.all) == maxSections {
		a.stopf("there are more than the limit of %d sections", maxSections)
	}
	s := &section{Section: elfout.Section{Name: name, Align: 1}, index: len(a.all) + 1}
	s.Type, s.Flags, _ = standardSection(name)
	if name == ".text" {
		s.Align, a.sectionByName = 4, map[string]*section{}
	}
	a.all, a.sectionByName[name] = append(a.all, s), s
	if strings.HasPrefix(name, ".") && !a.Defined(name) { // the name stands for the section's start
		start := a.lookup(name)
		start.definition.Section, start.predefined = s.index, true
	}
	return s
}

func (a *assembler) enter(name string) {
	a.previous, a.current = a.current, a.section(name)
}

// inSection runs write with another section as the current one.
func (a *assembler) inSection(name string, write func()) {
	current := a.current
	a.current = a.section(name)
	write()
	a.current = current
}

func (a *assembler) sectionDirectives() map[string]func() {
	enter := func(name string) func() { return func() { a.enter(name) } }
	return map[string]func(){
		".text": enter(".text"), ".hsatext": enter(".text"), ".data": enter(".data"), ".rodata": enter(".rodata"), ".bss": enter(".bss"),
		".section": a.sectionDirective,
		".pushsection": func() {
			a.stack = append(a.stack, [2]*section{a.current, a.previous})
			a.sectionDirective()
		},
		".popsection": func() {
			if len(a.stack) == 0 {
				a.Failf(a.start, ".popsection has no .pushsection before it")
				return
			}
			top := a.stack[len(a.stack)-1]
			a.current, a.previous, a.stack = top[0], top[1], a.stack[:len(a.stack)-1]
		},
		".previous": func() {
			if a.previous == nil {
				a.Failf(a.start, "there is no previous section")
				return
			}
			a.current, a.previous = a.previous, a.current
		},
		".align": a.alignment(false, 1), ".balign": a.alignment(false, 1), ".balignw": a.alignment(false, 2), ".balignl": a.alignment(false, 4),
		".p2align": a.alignment(true, 1), ".p2alignw": a.alignment(true, 2), ".p2alignl": a.alignment(true, 4),
		".org": a.origin,
	}
}

func (a *assembler) sectionDirective() {
	if a.Kind == scan.End {
		a.Expected("a section's name")
		return
	}
	a.enter(a.Word())
	s := a.current
	if !a.Accept(",") {
		return
	}
	s.Flags |= a.sectionFlags()
	if !a.Accept(",") {
		return
	}
	_ = a.Accept("@") || a.Accept("%")
	kind := a.symbolName()
	types := map[string]elf.SectionType{
		"progbits": elf.SHT_PROGBITS, "nobits": elf.SHT_NOBITS, "note": elf.SHT_NOTE,
		"init_array": elf.SHT_INIT_ARRAY, "fini_array": elf.SHT_FINI_ARRAY,
	}
	if t := types[strings.ToLower(kind.Text)]; t == 0 {
		a.Failf(kind.Pos, "a section's type is @progbits, @nobits or @note")
	} else if s.size() == 0 {
		s.Type = t
	}
	if s.Flags&elf.SHF_MERGE != 0 && a.Accept(",") {
		s.EntrySize = a.integer("the entry size", 1, math.MaxInt32)
	}
	a.Rest() // a group's name matters only when files are linked together
}

func (a *assembler) sectionFlags() (flags elf.SectionFlag) {
	const exclude, retain = 0x80000000, 0x200000
	known := map[string]elf.SectionFlag{
		"a": elf.SHF_ALLOC, "w": elf.SHF_WRITE, "x": elf.SHF_EXECINSTR, "M": elf.SHF_MERGE, "S": elf.SHF_STRINGS,
		"A": elf.SHF_ALLOC, "W": elf.SHF_WRITE, "X": elf.SHF_EXECINSTR, "e": exclude, "R": retain, "G": 0, "o": 0,
		"alloc": elf.SHF_ALLOC, "write": elf.SHF_WRITE, "execinstr": elf.SHF_EXECINSTR, "exclude": exclude,
	}
	pos := a.Pos
	var names []string
	for a.Accept("#") {
		names = append(names, a.Take(scan.Name, "a section flag").Text)
		a.Accept(",")
	}
	if names == nil {
		names = strings.Split(a.Take(scan.String, `section flags such as "ax"`).Text, "")
	}
	for _, name := range names {
		flag, ok := known[name]
		if !ok {
			a.Failf(pos, "unknown section flag %s; the usual ones are a (loaded), w (writable) and x (code)", scan.Quote(name))
		}
		flags |= flag
	}
	return flags
}

// alignment returns a directive of the form "ALIGNMENT[, FILL[, MOST]]".
func (a *assembler) alignment(logarithm bool, fillSize int) func() {
	return func() {
		var alignment, fill, most int64
		if logarithm {
			alignment = 1 << a.integer("the power of two", 0, maxAlignmentLog)
		} else {
			alignment = a.powerOfTwo()
		}
		if a.Accept(",") && !a.Is(",") {
			fill = a.sized("the fill value", fillSize)
		}
		if a.Accept(",") {
			most = a.integer("the most bytes to skip", 0, math.MaxInt64)
		}
		pattern := littleEndian(fill, fillSize)
		if fill == 0 && fillSize == 1 && a.current.isCode() {
			pattern = []byte(nop)
		}
		a.align(alignment, pattern, most)
	}
}

func (a *assembler) align(alignment int64, pattern []byte, most int64) {
	a.current.Align = max(a.current.Align, alignment)
	gap := -a.current.size() & (alignment - 1)
	if most == 0 || gap <= most {
		a.fill(gap%int64(len(pattern)), []byte{0})
		a.fill(gap/int64(len(pattern)), pattern)
	}
}

func (a *assembler) origin() {
	pos := a.Pos
	v, err := a.expression().Eval()
	if v.Plus != nil && v.Plus.Section == a.current.index {
		v.Plus, v.Offset = nil, v.Offset+v.Plus.Offset
	}
	if err == nil && !v.IsAbsolute() {
		err = v.NotAbsolute()
	}
	if err != nil {
		a.Failf(pos, "the new offset must be known by this line, but %v", err)
	} else if v.Offset < a.current.size() {
		a.Failf(pos, "cannot go back to offset %d from %d", v.Offset, a.current.size())
	}
	fill := a.optionalFill()
	if a.Err == nil {
		a.fill(v.Offset-a.current.size(), fill)
	}
}

// fill appends count copies of pattern to the current section.
func (a *assembler) fill(count int64, pattern []byte) {
	if len(pattern) > 0 && a.room(min(count, maxOutput+1)*int64(len(pattern)), pattern) {
		a.current.Data = append(a.current.Data, bytes.Repeat(pattern, int(count))...)
	}
}

// emit appends data to the current section.
func (a *assembler) emit(data []byte) {
	if a.locPending && a.current.isCode() {
		a.takeLoc()
	}
	if a.room(int64(len(data)), data) {
		a.current.Data = append(a.current.Data, data...)
	}
}

// room reports whether the current section can take size more bytes, like those of sample.
func (a *assembler) room(size int64, sample []byte) bool {
	if a.outputSize += size; a.outputSize > maxOutput {
		a.stopf("the output is larger than the limit of %d MiB", maxOutput>>20)
	}
	a.noteSize()
	if a.current.Type == elf.SHT_NOBITS && slices.ContainsFunc(sample, func(b byte) bool { return b != 0 }) {
		a.Failf(a.start, "section %s holds only zeros; put this in .data", a.current.Name)
	}
	return !a.stopped
}
