package object

import parsed "github.com/gpuweb/gpuweb/emu/internal/program/object"

// Kernel is an entry point and what it needs from a launch.
type Kernel struct {
	Name string
	// Entry is the pc of its first instruction.
	Entry uint32
	// Rsrc1 and Rsrc2 are the values of COMPUTE_PGM_RSRC1 and COMPUTE_PGM_RSRC2.
	Rsrc1, Rsrc2 uint32
	// VGPRs and SGPRs are the registers that each wavefront is given.
	VGPRs, SGPRs int
	// LDSBytes is the static LDS of a work-group, and ScratchBytes the private memory of a
	// work-item, as far as the compiler could bound it.
	LDSBytes, ScratchBytes uint32
	// Args lists the arguments that a caller passes, if the program has Described them.
	Args      []Arg
	Described bool
	// MaxGroupSize is the largest work-group that the code is right for; 0 if unknown.
	MaxGroupSize uint32
	// These repeat the source's attributes, and are zero without them.
	RequiredGroupSize, GroupSizeHint [3]uint32
	VecTypeHint                      string
}

// ArgKind says how an argument is passed.
type ArgKind string

// The kinds of argument.
const (
	ByValue = ArgKind(parsed.ByValue)
	Buffer  = ArgKind(parsed.Buffer) // a __global or __constant pointer
	Local   = ArgKind(parsed.Local)
	Image   = ArgKind(parsed.Image)
	Sampler = ArgKind(parsed.Sampler)
)

// Arg describes one argument of a kernel.
type Arg struct {
	// Name and TypeName, such as "float4*", are as in the source, and may be empty.
	Name, TypeName string
	Kind           ArgKind
	// Offset and Size place it among the arguments.
	Offset, Size uint32

	AddressSpace              string // of a pointer: "global", "constant" or "local"
	Access                    string // of an image: "read_only", "write_only" or "read_write"
	Const, Restrict, Volatile bool
}

// Kernels lists the kernels by rising pc. Bare code has one, which starts at pc 0.
func (p *Program) Kernels() (kernels []*Kernel) {
	for _, k := range p.parsed().Kernels {
		kernels = append(kernels, describe(k))
	}
	return kernels
}

// Kernel returns the kernel of that name, or in bare code the one that starts at that label.
// An empty name picks the only kernel.
func (p *Program) Kernel(name string) (*Kernel, error) {
	k, err := p.parsed().Kernel(name)
	if err != nil {
		return nil, err
	}
	return describe(k), nil
}

func describe(k *parsed.Kernel) *Kernel {
	kernel := &Kernel{
		Name: k.Name, Entry: k.Entry, Rsrc1: k.Rsrc1, Rsrc2: k.Rsrc2,
		LDSBytes: k.LDSBytes, ScratchBytes: k.ScratchBytes, Described: k.Described, MaxGroupSize: k.MaxGroupSize,
		RequiredGroupSize: k.RequiredGroupSize, GroupSizeHint: k.GroupSizeHint, VecTypeHint: k.VecTypeHint,
	}
	kernel.SGPRs, kernel.VGPRs = k.Registers()
	for _, a := range k.Args {
		kernel.Args = append(kernel.Args, Arg{
			Name: a.Name, TypeName: a.TypeName, Kind: ArgKind(a.Kind), Offset: a.Offset, Size: a.Size,
			AddressSpace: a.AddressSpace, Access: a.Access, Const: a.Const, Restrict: a.Restrict, Volatile: a.Volatile,
		})
	}
	return kernel
}
