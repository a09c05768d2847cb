package object

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/program/catalyst"
)

// readCatalyst joins the kernels of a Catalyst binary into one piece of code.
func (r *reader) readCatalyst(data []byte) error {
	const entryAlignment, nop = 256, "\x00\x00\x80\xbf"
	if err := r.checkSizes(); err != nil {
		return err
	}
	binary, err := catalyst.Read(r.file, data)
	if err != nil {
		return err
	}
	if len(binary.Kernels) > maxKernels {
		return fmt.Errorf("the program has more than %d kernels", maxKernels)
	}
	r.Format, r.Processor = Catalyst, binary.Processor
	for _, described := range binary.Kernels {
		padding := -len(r.Code) & (entryAlignment - 1)
		r.Code = append(r.Code, bytes.Repeat([]byte(nop), padding/len(nop))...)
		k := catalystKernel(described)
		k.Entry = uint32(len(r.Code))
		r.Code = append(r.Code, binary.Code[k.Name]...)
		k.End = uint32(len(r.Code))
		r.Kernels = append(r.Kernels, k)
		r.Symbols = append(r.Symbols, Symbol{Name: k.Name, PC: k.Entry, Size: k.End - k.Entry, Function: true})
	}
	r.Sections = []Section{{Name: ".text", Size: uint64(len(r.Code)), Data: r.Code, Executable: true}}
	return nil
}

// readCatalystSections finds the kernels of a Catalyst binary that was disassembled and assembled again.
func (r *reader) readCatalystSections() error {
	constants, sections := catalyst.Constants{}, map[string][]byte{}
	for _, s := range r.file.Sections {
		if !strings.HasPrefix(s.Name, catalyst.SectionPrefix) {
			continue
		}
		data, err := sectionData(s)
		if number, ok := strings.CutPrefix(s.Name, catalyst.ConstantsSection); ok && err == nil {
			err = constants.Add(number, data)
		}
		if err != nil {
			return err
		}
		sections[s.Name] = data
	}
	for _, s := range r.file.Sections {
		name, ok := strings.CutPrefix(s.Name, catalyst.InfoSection)
		if info, unread := sections[s.Name]; ok && unread {
			delete(sections, s.Name)
			if err := r.addCatalystKernel(name, info, sections[catalyst.MetadataSection+name], constants); err != nil {
				return fmt.Errorf("kernel %s: %w", name, err)
			}
		}
	}
	return nil
}

func (r *reader) addCatalystKernel(name string, info, metadata []byte, constants catalyst.Constants) error {
	at := slices.IndexFunc(r.Symbols, func(s Symbol) bool { return s.Name == name })
	switch {
	case at < 0:
		return fmt.Errorf("section %s needs a label of the same name in the code", catalyst.InfoSection+name)
	case len(r.Kernels) == maxKernels:
		return fmt.Errorf("the program has more than %d kernels", maxKernels)
	}
	described, err := catalyst.NewKernel(name, info, metadata, constants)
	if err != nil {
		return err
	}
	k := catalystKernel(described)
	r.Format, r.Kernels = Catalyst, append(r.Kernels, k)
	return r.setEntry(k, r.CodeOffset+uint64(r.Symbols[at].PC))
}

func catalystKernel(c *catalyst.Kernel) *Kernel {
	k := &Kernel{
		Name: c.Name, Rsrc1: c.Rsrc1, Rsrc2: c.Rsrc2, LDSBytes: c.LDSBytes, ScratchBytes: c.ScratchBytes, KernargBytes: c.ArgumentBytes,
		MaxGroupSize: c.MaxGroupSize, RequiredGroupSize: c.RequiredGroupSize, GroupSizeHint: c.GroupSizeHint,
		Described: true, Catalyst: c,
	}
	for _, from := range c.Args {
		arg := map[catalyst.Kind]Arg{
			catalyst.GlobalPointer:   {Kind: Buffer, AddressSpace: "global"},
			catalyst.ConstantPointer: {Kind: Buffer, AddressSpace: "constant"},
			catalyst.BufferPointer:   {Kind: Buffer, AddressSpace: "constant"},
			catalyst.LocalPointer:    {Kind: Local, AddressSpace: "local", PointeeAlign: from.Align},
			catalyst.ReadImage:       {Kind: Image, Access: "read_only"},
			catalyst.WriteImage:      {Kind: Image, Access: "write_only"},
			catalyst.SamplerArg:      {Kind: Sampler},
			catalyst.Counter:         {Kind: "atomic counter"},
		}[from.Kind]
		arg.Name, arg.TypeName, arg.Kind, arg.Offset, arg.Size = from.Name, from.TypeName, cmp.Or(arg.Kind, ByValue), from.Offset, from.Size
		arg.Const, arg.Restrict, arg.Volatile = from.Const, from.Restrict, from.Volatile
		k.Args = append(k.Args, arg)
	}
	return k
}
