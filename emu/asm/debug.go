package asm

import (
	"debug/elf"
	"encoding/hex"
	"math"
	"path"
	"strings"

	"github.com/gpuweb/gpuweb/emu/asm/internal/dwarfout"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/expr"
	"github.com/gpuweb/gpuweb/emu/internal/isa/syntax/scan"
)

// debugInfo collects the line table and the call frames.
type debugInfo struct {
	locFiles   []dwarfout.File // from .file
	loc        dwarfout.Row    // the last .loc
	locPending bool            // no instruction has taken it yet
	ownFiles   map[string]uint32

	frames    []*dwarfout.Frame
	openFrame *dwarfout.Frame
}

func (a *assembler) debugDirectives() map[string]func() {
	const dataAlignment = 4
	register := func(rule []byte) []byte {
		return dwarfout.AppendLEB(rule, a.integer("the DWARF register number", 0, math.MaxUint32), false, 0)
	}
	offset := func(signed bool, unit int64) func([]byte) []byte {
		return func(rule []byte) []byte {
			return dwarfout.AppendLEB(rule, a.sized("the offset", 4)/unit, signed, 0)
		}
	}
	return map[string]func(){
		".file":                    a.fileDirective,
		".loc":                     a.locDirective,
		".cfi_sections":            func() { a.Rest() },
		".cfi_startproc":           a.startFrame,
		".cfi_endproc":             a.endFrame,
		".cfi_restore":             a.frameRule(0x06, register),
		".cfi_undefined":           a.frameRule(0x07, register),
		".cfi_same_value":          a.frameRule(0x08, register),
		".cfi_register":            a.frameRule(0x09, register, register),
		".cfi_remember_state":      a.frameRule(0x0a),
		".cfi_restore_state":       a.frameRule(0x0b),
		".cfi_def_cfa":             a.frameRule(0x0c, register, offset(false, 1)),
		".cfi_def_cfa_register":    a.frameRule(0x0d, register),
		".cfi_def_cfa_offset":      a.frameRule(0x0e, offset(false, 1)),
		".cfi_offset":              a.frameRule(0x11, register, offset(true, dataAlignment)),
		".cfi_llvm_def_aspace_cfa": a.frameRule(0x30, register, offset(false, 1), offset(false, 1)),
		".cfi_escape": func() {
			var rule []byte
			a.list(func() { rule = append(rule, byte(a.sized("a byte", 1))) })
			a.addFrameRule(rule)
		},
	}
}

func (a *assembler) fileDirective() {
	const maxFiles = 1 << 14
	if a.Kind == scan.String { // only names the source
		a.Next()
		return
	}
	number := int(a.integer("the file number", 0, maxFiles))
	file := dwarfout.File{Name: a.Take(scan.String, "a file name in double quotes").Text}
	if a.Kind == scan.String {
		file.Directory, file.Name = file.Name, a.Next().Text
	}
	if folder, name := path.Split(file.Name); file.Directory == "" && number > 0 && len(folder) > 1 {
		file.Directory, file.Name = strings.TrimSuffix(folder, "/"), name
	}
	if a.Is("md5") { // its 128 bits are too many for a token
		pos := a.Pos
		digits, rest, _ := strings.Cut(strings.Join(strings.SplitN(a.RestAfter(), "\t", 2), " "), " ")
		digits = strings.TrimPrefix(digits, "0x")
		sum, err := hex.DecodeString(strings.Repeat("0", max(0, 32-len(digits))) + digits)
		if file.MD5 = sum; err != nil || len(sum) != 16 {
			a.Failf(pos, "an MD5 sum is 0x and up to 32 hexadecimal digits")
		} else {
			a.Scanner = scan.New(rest)
		}
	}
	if a.Accept("source") {
		file.Source = a.Take(scan.String, "the source text in double quotes").Text
	}
	if missing := number + 1 - len(a.locFiles); missing > 0 {
		a.locFiles = append(a.locFiles, make([]dwarfout.File, missing)...)
	}
	a.locFiles[number] = file
}

func (a *assembler) locDirective() {
	if a.locPending { // two in a row each get a row
		a.takeLoc()
	}
	number := func(what string) uint32 { return uint32(a.integer(what, 0, math.MaxUint32)) }
	pos := a.Pos
	row := dwarfout.Row{File: number("the file number"), NotStatement: a.loc.NotStatement}
	if int(row.File) >= len(a.locFiles) || a.locFiles[row.File].Name == "" {
		a.Failf(pos, "file %d has no .file before this line", row.File)
	}
	if a.Kind == scan.Int {
		row.Line = number("the line")
	}
	if a.Kind == scan.Int {
		row.Column = number("the column")
	}
	for a.Kind != scan.End {
		switch {
		case a.Accept("is_stmt"):
			row.NotStatement = a.integer("is_stmt", 0, 1) == 0
		case a.Accept("prologue_end"):
			row.PrologueEnd = true
		case a.Accept("epilogue_begin"):
			row.EpilogBegin = true
		case a.Accept("basic_block"):
			row.BasicBlock = true
		case a.Accept("discriminator"):
			row.Discriminator = number("the discriminator")
		case a.Accept("isa"):
			row.ISA = number("the instruction set")
		default:
			a.Expected("is_stmt, prologue_end, epilogue_begin, basic_block, discriminator or isa")
		}
	}
	a.loc, a.locPending = row, true
}

func (a *assembler) takeLoc() {
	a.loc.Offset, a.locPending = a.current.size(), false
	a.current.locRows = append(a.current.locRows, a.loc)
}

// markLine notes where the code that comes next was written. Code from a macro counts as the line that used it.
func (a *assembler) markLine() {
	file, number := a.line.file, a.line.number
	if use := a.line.use; use != nil {
		file, number = use.file, use.number
	}
	if a.ownFiles == nil {
		a.ownFiles = map[string]uint32{a.name: 1}
	}
	if a.ownFiles[file] == 0 {
		a.ownFiles[file] = uint32(len(a.ownFiles) + 1)
	}
	row := dwarfout.Row{Offset: a.current.size(), File: a.ownFiles[file], Line: uint32(number)}
	rows := a.current.ownRows
	if n := len(rows); row.Offset%4 == 0 && (n == 0 || rows[n-1].Line != row.Line || rows[n-1].File != row.File) {
		a.current.ownRows = append(a.current.ownRows, row)
	}
}

func (a *assembler) startFrame() {
	a.Accept("simple")
	if a.openFrame != nil {
		a.Failf(a.start, "the last .cfi_startproc has no .cfi_endproc")
	}
	a.openFrame = &dwarfout.Frame{Start: dwarfout.Place{Section: a.current.Name, Offset: a.current.size()}}
}

func (a *assembler) endFrame() {
	if a.addFrameRule(nil); a.Err == nil {
		a.openFrame.Size = a.current.size() - a.openFrame.Start.Offset
		a.frames, a.openFrame = append(a.frames, a.openFrame), nil
	}
}

// frameRule returns a directive that becomes one call frame instruction.
func (a *assembler) frameRule(opcode byte, operands ...func(rule []byte) []byte) func() {
	return func() {
		rule := []byte{opcode}
		for i, operand := range operands {
			if i > 0 {
				a.Expect(",")
			}
			rule = operand(rule)
		}
		a.addFrameRule(rule)
	}
}

func (a *assembler) addFrameRule(rule []byte) {
	if a.openFrame == nil {
		a.Failf(a.start, "this needs a .cfi_startproc before it")
	} else if rule != nil {
		a.openFrame.Rule(a.current.size(), rule)
	}
}

// lineTable is the one that .loc describes, or without any that of the assembly itself.
func (a *assembler) lineTable() *dwarfout.Lines {
	fromLoc := &dwarfout.Lines{Files: a.locFiles}
	own := &dwarfout.Lines{Files: make([]dwarfout.File, len(a.ownFiles)+1)}
	for name, number := range a.ownFiles {
		own.Files[number].Name = name
	}
	for _, s := range a.all {
		end := dwarfout.Place{Section: s.Name, Offset: s.size()}
		if s.locRows != nil {
			fromLoc.Sequences = append(fromLoc.Sequences, dwarfout.Sequence{End: end, Rows: s.locRows})
		}
		if s.ownRows != nil {
			own.Sequences = append(own.Sequences, dwarfout.Sequence{End: end, Rows: s.ownRows})
		}
	}
	switch hasUnit := a.sectionByName[".debug_info"] != nil; {
	case fromLoc.Sequences != nil, hasUnit && a.locFiles != nil:
		return fromLoc
	case own.Sequences != nil && !hasUnit:
		return own
	}
	return nil
}

func (a *assembler) finishDebugInfo() {
	if lines := a.lineTable(); lines != nil {
		if a.sectionByName[".debug_info"] == nil {
			info, abbrev := dwarfout.Unit(a.name, dwarfout.Place{Section: ".debug_line", Offset: a.section(".debug_line").size()})
			a.emitDWARF(".debug_abbrev", abbrev)
			a.emitDWARF(".debug_info", info)
		}
		table, names := lines.Encode()
		a.emitDWARF(".debug_line", table)
		if names.Data != nil {
			s := a.emitDWARF(".debug_line_str", names)
			s.Flags, s.EntrySize = elf.SHF_MERGE|elf.SHF_STRINGS, 1
		}
	}
	if a.frames != nil {
		a.emitDWARF(".debug_frame", dwarfout.Frames(a.frames)).Align = 8
	}
}

func (a *assembler) emitDWARF(name string, buffer dwarfout.Buffer) *section {
	a.enter(name)
	for _, r := range buffer.References {
		target := &expr.Symbol{Section: a.section(r.Target.Section).index, Offset: r.Target.Offset}
		a.fixLater(0, fixup{section: a.current, offset: a.current.size() + int64(r.Offset), size: r.Size, value: expr.Ref(target)})
	}
	a.emit(buffer.Data)
	return a.current
}
