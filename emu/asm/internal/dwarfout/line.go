package dwarfout

import (
	"cmp"
	"slices"
)

// File is a source file. File 0, which only DWARF 5 has, is the main one.
type File struct {
	Directory, Name string
	MD5             []byte
	Source          string
}

// Row says where the code at Offset came from.
type Row struct {
	Offset                                             int64
	File, Line, Column, Discriminator, ISA             uint32
	NotStatement, BasicBlock, PrologueEnd, EpilogBegin bool
}

// Sequence is the rows of one section, by rising offset.
type Sequence struct {
	End  Place
	Rows []Row
}

// Lines is a line table. Its version is 5 if Files[0] has a name, and 4 otherwise.
type Lines struct {
	Files     []File
	Sequences []Sequence

	table, strings Buffer
	stringOffsets  map[string]int64
}

// The standard opcodes of a line program.
const (
	opExtended = iota
	opCopy
	opAdvancePC
	opAdvanceLine
	opSetFile
	opSetColumn
	opNegateStatement
	opBasicBlock
	opConstAddPC
	_
	opPrologueEnd
	opEpilogueBegin
	opSetISA
	opcodeBase
)

const (
	extendedEndSequence   = 1
	extendedSetAddress    = 2
	extendedDiscriminator = 4

	lineBase  = -5
	lineRange = 14
	// constAdvance is how far opConstAddPC moves.
	constAdvance = (255 - opcodeBase) / lineRange
)

// Encode returns .debug_line and .debug_line_str.
func (l *Lines) Encode() (table, strings Buffer) {
	b := &l.table
	b.sized(func() {
		files := l.files4
		if l.Files[0].Name != "" {
			b.bytes(5, 0, 8, 0) // version, address size, segment size
			files = l.files5
		} else {
			b.bytes(4, 0)
		}
		b.sized(func() {
			b.bytes(instructionSize, 1, 1, lineBase&0xff, lineRange, opcodeBase)
			b.bytes(0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1) // the operand count of each opcode
			files()
		})
		for _, sequence := range l.Sequences {
			b.sequence(sequence)
		}
	})
	return l.table, l.strings
}

// directories lists the files' directories, with that of file 0 first, and gives each file's index in the list.
func (l *Lines) directories() (names []string, indexes []int64) {
	names = []string{l.Files[0].Directory}
	known := map[string]int64{"": 0, names[0]: 0}
	for _, f := range l.Files {
		if _, ok := known[f.Directory]; !ok {
			known[f.Directory] = int64(len(names))
			names = append(names, f.Directory)
		}
		indexes = append(indexes, known[f.Directory])
	}
	return names, indexes
}

func (l *Lines) files4() {
	b := &l.table
	directories, indexes := l.directories()
	for _, directory := range directories[1:] {
		b.text(directory)
	}
	b.bytes(0)
	for i, f := range l.Files[1:] {
		b.text(cmp.Or(f.Name, "?")) // an empty name would end the list
		b.uleb(indexes[i+1])
		b.bytes(0, 0) // time and size
	}
	b.bytes(0)
}

func (l *Lines) files5() {
	const (
		path, directoryIndex, md5           = 1, 2, 5
		formUdata, formData16, formLineStrp = 0x0f, 0x1e, 0x1f
	)
	b := &l.table
	directories, indexes := l.directories()
	b.bytes(1, path, formLineStrp)
	b.uleb(int64(len(directories)))
	for _, directory := range directories {
		l.sharedString(directory)
	}

	hasMD5 := !slices.ContainsFunc(l.Files, func(f File) bool { return f.MD5 == nil })
	hasSource := slices.ContainsFunc(l.Files, func(f File) bool { return f.Source != "" })
	count := len(b.Data)
	b.bytes(2, path, formLineStrp, directoryIndex, formUdata)
	if hasMD5 {
		b.Data[count]++
		b.bytes(md5, formData16)
	}
	if hasSource {
		b.Data[count]++
		b.bytes(0x81, 0x40, formLineStrp) // LLVM's column of source text
	}
	b.uleb(int64(len(l.Files)))
	for i, f := range l.Files {
		l.sharedString(f.Name)
		b.uleb(indexes[i])
		if hasMD5 {
			b.bytes(f.MD5...)
		}
		if hasSource {
			l.sharedString(f.Source)
		}
	}
}

func (l *Lines) sharedString(s string) {
	if l.stringOffsets == nil {
		l.stringOffsets = map[string]int64{}
	}
	if _, ok := l.stringOffsets[s]; !ok {
		l.stringOffsets[s] = int64(len(l.strings.Data))
		l.strings.text(s)
	}
	l.table.reference(4, Place{".debug_line_str", l.stringOffsets[s]})
}

func (b *Buffer) sequence(s Sequence) {
	last := Row{File: 1, Line: 1}
	for i, row := range s.Rows {
		b.rowState(last, row)
		if i == 0 || (row.Offset-last.Offset)%instructionSize != 0 {
			b.bytes(opExtended, 9, extendedSetAddress)
			b.reference(8, Place{s.End.Section, row.Offset})
			last.Offset = row.Offset
		}
		b.advance(int64(row.Line)-int64(last.Line), (row.Offset-last.Offset)/instructionSize)
		last = row
	}
	if steps := (s.End.Offset - last.Offset) / instructionSize; steps == constAdvance {
		b.bytes(opConstAddPC)
	} else if steps != 0 {
		b.bytes(opAdvancePC)
		b.uleb(steps)
	}
	b.bytes(opExtended, 1, extendedEndSequence)
}

// rowState sets all that a row holds besides its address and line.
func (b *Buffer) rowState(last, row Row) {
	set := func(opcode byte, old, value uint32) {
		if old != value {
			b.bytes(opcode)
			b.uleb(int64(value))
		}
	}
	flag := func(opcode byte, on bool) {
		if on {
			b.bytes(opcode)
		}
	}
	set(opSetFile, last.File, row.File)
	set(opSetColumn, last.Column, row.Column)
	if row.Discriminator != 0 {
		operand := AppendLEB(nil, int64(row.Discriminator), false, 0)
		b.bytes(opExtended, byte(len(operand)+1), extendedDiscriminator)
		b.bytes(operand...)
	}
	set(opSetISA, last.ISA, row.ISA)
	flag(opNegateStatement, row.NotStatement != last.NotStatement)
	flag(opBasicBlock, row.BasicBlock)
	flag(opPrologueEnd, row.PrologueEnd)
	flag(opEpilogueBegin, row.EpilogBegin)
}

// advance moves on by some lines and instruction words and adds a row, in as few bytes as it can.
func (b *Buffer) advance(lines, steps int64) {
	far := lines < lineBase || lines >= lineBase+lineRange
	if far {
		b.bytes(opAdvanceLine)
		b.sleb(lines)
		lines = 0
	}
	special := lines - lineBase + opcodeBase
	switch {
	case lines == 0 && steps == 0:
		b.bytes(opCopy)
	case special+steps*lineRange <= 255:
		b.bytes(byte(special + steps*lineRange))
	case special+(steps-constAdvance)*lineRange <= 255:
		b.bytes(opConstAddPC, byte(special+(steps-constAdvance)*lineRange))
	default:
		b.bytes(opAdvancePC)
		b.uleb(steps)
		if far {
			special = opCopy
		}
		b.bytes(byte(special))
	}
}
