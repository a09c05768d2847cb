package object

import (
	"cmp"
	"debug/dwarf"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
)

// maxDepth bounds the nesting of scopes and of types, which a damaged file could make endless.
const maxDepth = 256

// entryReader turns DWARF's tree of entries into functions and their variables.
type entryReader struct {
	*reader
	data      *dwarf.Data
	addresses []byte // .debug_addr
	types     map[dwarf.Offset]*Type
	typeDepth int

	// Of the current unit:
	unit        *dwarf.Entry
	files       []*dwarf.LineFile
	addressBase int64
	globals     []Variable
}

// scope is the place in the source whose entries are being read.
type scope struct {
	function *Function
	ranges   []Range
	inlined  string
	depth    int
}

func newEntryReader(r *reader, data *dwarf.Data, addresses []byte) *entryReader {
	return &entryReader{reader: r, data: data, addresses: addresses, types: map[dwarf.Offset]*Type{}}
}

func (e *entryReader) readUnits(tables *lineTables) error {
	entries := e.data.Reader()
	for {
		unit, err := entries.Next()
		if unit == nil || unit.Tag == 0 {
			return err
		}
		if offset, ok := unit.Val(dwarf.AttrStmtList).(int64); ok {
			if err := tables.check(offset); err != nil {
				return err
			}
		}
		if e.files, err = e.readLines(e.data, unit); err != nil {
			return err
		}
		e.addressBase, _ = unit.Val(dwarf.AttrAddrBase).(int64)
		e.unit, e.globals = unit, nil
		first := len(e.Functions)
		if err := e.readChildren(entries, unit, scope{}); err != nil {
			return err
		}
		e.shareLocals(e.Functions[first:])
		for _, f := range e.Functions[first:] {
			e.finish(f)
		}
	}
}

func (e *entryReader) readChildren(entries *dwarf.Reader, parent *dwarf.Entry, in scope) error {
	if in.depth++; in.depth > maxDepth {
		return errors.New("scopes are nested too deeply")
	}
	var inner []Variable // kept apart, since a scope's own variables may follow its inner scopes
	for parent.Children {
		entry, err := entries.Next()
		if err != nil {
			return err
		}
		if entry == nil || entry.Tag == 0 {
			break
		}
		if entry.Tag == dwarf.TagVariable || entry.Tag == dwarf.TagFormalParameter {
			e.addVariable(entry, in)
		}
		own := in.variableCount()
		if err := e.readChildren(entries, entry, e.enter(entry, in)); err != nil {
			return err
		}
		if in.function != nil {
			inner = append(inner, in.function.Variables[own:]...)
			in.function.Variables = in.function.Variables[:own]
		}
	}
	if in.function != nil {
		in.function.Variables = append(in.function.Variables, inner...)
	}
	return nil
}

func (s scope) variableCount() int {
	if s.function == nil {
		return 0
	}
	return len(s.function.Variables)
}

// enter returns the scope of an entry's children.
func (e *entryReader) enter(entry *dwarf.Entry, in scope) scope {
	if entry.Tag != dwarf.TagSubprogram && entry.Tag != dwarf.TagLexDwarfBlock && entry.Tag != dwarf.TagInlinedSubroutine {
		return in
	}
	addresses, _ := e.data.Ranges(entry) // a scope whose code cannot be found holds no visible variable
	in.ranges = nil
	for _, a := range addresses {
		if code, ok := e.codeRange(a[0], a[1]); ok {
			in.ranges = append(in.ranges, code)
		}
	}
	name, _ := e.inherited(entry, dwarf.AttrName).(string)
	if entry.Tag == dwarf.TagInlinedSubroutine && (in.function == nil || name != in.function.Name) {
		if in.inlined = name; in.function != nil {
			line, _ := entry.Val(dwarf.AttrCallLine).(int64)
			call := &InlinedCall{File: e.fileAt(entry.Val(dwarf.AttrCallFile)), Line: int(line), Code: in.ranges}
			in.function.Inlined = append(in.function.Inlined, call)
		}
	}
	if entry.Tag == dwarf.TagSubprogram {
		in.function = e.addFunction(entry, name, in.ranges)
	}
	return in
}

func (e *entryReader) addFunction(entry *dwarf.Entry, name string, ranges []Range) *Function {
	if len(ranges) == 0 {
		return nil
	}
	f := &Function{Name: name, Start: ranges[0].Start, End: ranges[len(ranges)-1].End, FrameSGPR: -1}
	line, _ := e.inherited(entry, dwarf.AttrDeclLine).(int64)
	f.File, f.Line = e.fileAt(e.inherited(entry, dwarf.AttrDeclFile)), int(line)
	// LLVM names a frame register for kernels too, but leaves it unset in those that call nothing.
	if base, _ := entry.Val(dwarf.AttrFrameBase).([]byte); e.kernelAt(f.Start) == nil {
		f.FrameSGPR = frameRegister(base)
	}
	e.Functions = append(e.Functions, f)
	return f
}

// fileAt names the file that an attribute gives by its index.
func (e *entryReader) fileAt(index any) string {
	if i, ok := index.(int64); ok && uint64(i) < uint64(len(e.files)) && e.files[i] != nil {
		return fileName(e.unit, e.files[i])
	}
	return ""
}

// kernelAt returns the kernel whose function starts at pc, or nil.
func (p *Program) kernelAt(pc uint32) *Kernel {
	for _, k := range p.Kernels {
		if k.Entry-k.HeaderSize <= pc && pc <= k.Entry {
			return k
		}
	}
	return nil
}

// inherited returns an attribute of an entry, or of the abstract entry that it is an instance of.
func (e *entryReader) inherited(entry *dwarf.Entry, attr dwarf.Attr) any {
	if value := entry.Val(attr); value != nil {
		return value
	}
	if origin := e.entryAt(entry.Val(dwarf.AttrAbstractOrigin)); origin != nil {
		return origin.Val(attr)
	}
	return nil
}

// entryAt follows a reference; it returns nil if there is none.
func (e *entryReader) entryAt(reference any) *dwarf.Entry {
	offset, ok := reference.(dwarf.Offset)
	if !ok {
		return nil
	}
	entries := e.data.Reader()
	entries.Seek(offset)
	entry, _ := entries.Next()
	return entry
}

func (e *entryReader) addVariable(entry *dwarf.Entry, in scope) {
	name, _ := e.inherited(entry, dwarf.AttrName).(string)
	global := in.depth == 1
	if name == "" || !global && in.function == nil {
		return
	}
	v := Variable{
		Name: name, Type: e.typeAt(e.inherited(entry, dwarf.AttrType)),
		Parameter: entry.Tag == dwarf.TagFormalParameter, Inlined: in.inlined, Scope: in.ranges,
	}
	if v.Type == nil {
		return
	}
	if expression, ok := entry.Val(dwarf.AttrLocation).([]byte); ok {
		v.Location, v.Offset = e.locate(expression)
	} else if value, ok := entry.Val(dwarf.AttrConstValue).(int64); ok {
		v.Location, v.Offset = Constant, value
	}
	switch {
	case !global:
		in.function.Variables = append(in.function.Variables, v)
	case v.Location == InImage || v.Location == Constant:
		e.globals = append(e.globals, v)
	}
}

// The DWARF operations that LLVM uses for a variable with one place.
const (
	opAddr   = 0x03
	opSwap   = 0x16
	opXderef = 0x18
	opLit0   = 0x30
	opRegx   = 0x90
	opFbreg  = 0x91
	opAddrx  = 0xa1

	dwarfSGPR0 = 32
)

// addressSpace names one of DWARF's address classes, whose numbers differ between LLVM 19 and 22.
func addressSpace(class int64) string {
	switch class {
	case 1, 5:
		return "private"
	case 2, 3:
		return "local"
	default:
		return "global"
	}
}

func frameRegister(expression []byte) int {
	if len(expression) == 2 && expression[0] == opRegx && expression[1] >= dwarfSGPR0 {
		return int(expression[1] - dwarfSGPR0)
	}
	return -1
}

// locate understands an address or frame offset, optionally followed by its address class.
func (e *entryReader) locate(expression []byte) (Location, int64) {
	class := byte(0)
	if n := len(expression); n > 3 && expression[n-2] == opSwap && expression[n-1] == opXderef {
		class, expression = expression[n-3]-opLit0, expression[:n-3]
	}
	if len(expression) < 2 {
		return Nowhere, 0
	}
	op, operand := expression[0], expression[1:]
	number, size := binary.Uvarint(operand)
	switch {
	case op == opFbreg && size == len(operand):
		unused := 64 - min(7*size, 64)
		return InFrame, int64(number<<unused) >> unused
	case (op == opAddr || op == opAddrx) && addressSpace(int64(class)) == "local":
		return InLDS, 0 // the address is a symbol that no longer exists: see placeLocals
	case op == opAddrx && size == len(operand):
		at := uint64(e.addressBase) + 8*number
		if at > uint64(len(e.addresses)) {
			return Nowhere, 0
		}
		operand = e.addresses[at:min(at+8, uint64(len(e.addresses)))]
	case op != opAddr:
		return Nowhere, 0
	}
	if len(operand) == 8 {
		if offset := binary.LittleEndian.Uint64(operand) - e.bias; offset < e.ImageSize() {
			return InImage, int64(offset)
		}
	}
	return Nowhere, 0
}

// shareLocals gives a kernel the __local variables that LLVM 22 lists only under the callable copy of its body.
func (e *entryReader) shareLocals(functions []*Function) {
	copies := map[string]*Function{}
	for _, f := range functions {
		if e.kernelAt(f.Start) == nil {
			copies[f.Name] = f
		}
	}
	for _, f := range functions {
		if body := copies[f.Name]; body != nil && e.kernelAt(f.Start) != nil {
			for _, v := range body.Variables {
				if v.Location == InLDS {
					v.Scope = []Range{{f.Start, f.End}}
					f.Variables = append(f.Variables, v)
				}
			}
		}
	}
}

// finish puts a function's variables in the order in which they hide each other.
func (e *entryReader) finish(f *Function) {
	const maxGlobals = 256 // each function gets a copy
	e.placeLocals(f)
	var outer []Variable
	for _, v := range e.globals[:min(len(e.globals), maxGlobals)] {
		v.Scope = []Range{{f.Start, f.End}}
		outer = append(outer, v)
	}
	var rest []Variable
	for _, v := range f.Variables {
		if v.Parameter && v.Inlined == "" {
			outer = append(outer, v)
		} else {
			rest = append(rest, v)
		}
	}
	f.Variables = slices.Concat(outer, rest)
}

// placeLocals finds the __local variables of a kernel. LLVM merges them into one block and drops their
// addresses, but the block's order is known if they fill it without padding: by falling size, then by name.
func (e *entryReader) placeLocals(f *Function) {
	const blockAlign = 16
	var locals []*Variable
	var total uint32
	regular := true
	for i := range f.Variables {
		if v := &f.Variables[i]; v.Location == InLDS {
			v.Location = Nowhere
			locals, total = append(locals, v), total+v.Type.Size
			regular = regular && v.Type.Size%blockAlign == 0 && v.Type.alignment(0) <= blockAlign
		}
	}
	if len(locals) == 0 {
		return
	}
	i := slices.IndexFunc(e.Kernels, func(k *Kernel) bool { return k.Name == f.Name })
	if i < 0 || e.Kernels[i].LDSBytes != total || len(locals) > 1 && !regular {
		return
	}
	slices.SortFunc(locals, func(a, b *Variable) int {
		return cmp.Or(cmp.Compare(b.Type.Size, a.Type.Size), strings.Compare(a.Name, b.Name))
	})
	var offset int64
	for _, v := range locals {
		v.Location, v.Offset = InLDS, offset
		offset += int64(v.Type.Size)
	}
}
