package catalyst

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Kind says how an argument reaches the kernel.
type Kind int

// The kinds of argument. Each also has bytes in [ArgumentBuffer].
const (
	Value           Kind = iota
	GlobalPointer        // an offset into UAV Slot
	ConstantPointer      // likewise
	BufferPointer        // a __constant pointer to the start of constant buffer Slot
	LocalPointer
	ReadImage  // resource Slot
	WriteImage // UAV Slot
	SamplerArg // sampler Slot, unless that is [NoSlot]
	Counter    // an atomic counter in GDS
)

// NoSlot is the slot of a sampler that the kernel does not use.
const NoSlot = math.MaxUint32

// SlotBytes is the unit of a constant buffer.
const SlotBytes = 16

// Arg is an argument of a kernel.
type Arg struct {
	Name, TypeName string
	Kind           Kind
	// Offset is its place in [ArgumentBuffer], and Size that of the value which the caller gives.
	Offset, Size uint32
	// Quad, if not 0, is the size of four elements of a vector of which each four start a slot.
	Quad        uint32
	Slot, Align uint32

	Const, Restrict, Volatile bool
}

// PrintfFormat is a printf call. An argument of size 0 is a string, which ends with a zero.
type PrintfFormat struct {
	Format   string
	ArgSizes []uint32
}

const (
	maxArgumentBytes = 64 << 10
	maxArgs          = maxArgumentBytes / SlotBytes
	maxLDSBytes      = 64 << 10
	// driverGroupSize is the largest work-group that Catalyst compiles for.
	driverGroupSize = 256
)

// line is the fields of a line of metadata, which are taken one by one. It keeps the first mistake.
type line struct {
	rest string
	err  error
}

func (l *line) failf(format string, args ...any) { l.err = cmp.Or(l.err, fmt.Errorf(format, args...)) }

func (l *line) word() (word string) {
	word, l.rest, _ = strings.Cut(l.rest, ":")
	return word
}

// number takes a number below limit.
func (l *line) number(limit uint32) uint32 {
	word := l.word()
	n, err := strconv.ParseUint(strings.TrimSpace(word), 10, 32)
	if err != nil || uint32(n) >= limit {
		l.failf("%.20q is not a number below %d", word, limit)
		return 0
	}
	return uint32(n)
}

func (l *line) sizes() (sizes [3]uint32) {
	for axis := range sizes {
		sizes[axis] = l.number(1 << 16)
	}
	return sizes
}

// offset takes the constant buffer of an argument, and its place there.
func (l *line) offset() uint32 {
	if buffer := l.number(constantBuffers); buffer != ArgumentBuffer {
		l.failf("arguments lie in constant buffer %d, not %d", ArgumentBuffer, buffer)
	}
	return l.number(maxArgumentBytes)
}

// readMetadata passes over the lines that say nothing of a launch.
func (k *Kernel) readMetadata() error {
	k.Samplers, k.Printf = map[uint32]uint32{}, map[uint32]PrintfFormat{}
	k.MaxGroupSize, k.ConstantsUAV, k.PrintfUAV = driverGroupSize, NoSlot, NoSlot
	var general uint32
	for text := range strings.Lines(k.Metadata) {
		l := &line{rest: strings.TrimRight(text, "\r\n")}
		if key := l.word(); key == ";uavid" {
			general = l.number(uavs)
		} else {
			k.readLine(key, l)
		}
		if len(k.Args) > maxArgs {
			l.failf("a kernel has at most %d arguments", maxArgs)
		}
		if l.err != nil {
			return fmt.Errorf("its metadata has %.80q: %w", strings.TrimSpace(text), l.err)
		}
	}
	// Old drivers have one UAV for all that is not an argument.
	for _, id := range []*uint32{&k.ConstantsUAV, &k.PrintfUAV} {
		if *id == NoSlot {
			*id = general
		}
	}
	k.measureArguments()
	if r := k.RequiredGroupSize; r != [3]uint32{} {
		k.MaxGroupSize = r[0] * r[1] * r[2]
	}
	return nil
}

func (k *Kernel) readLine(key string, l *line) {
	switch key {
	case ";value":
		k.Args = append(k.Args, l.value())
	case ";pointer":
		k.Args = append(k.Args, l.pointer())
	case ";image":
		k.Args = append(k.Args, l.image())
	case ";counter":
		name, bits, _ := l.word(), l.word(), l.word()
		k.Args = append(k.Args, Arg{Name: name, TypeName: "counter" + bits + "_t", Kind: Counter, Offset: l.offset(), Size: 4})
	case ";sampler":
		k.readSampler(l)
	case ";constarg":
		k.argAt(l).Const = true
	case ";reflection":
		arg := k.argAt(l)
		if l.rest == "sampler_t" && arg.Kind == Value {
			arg.Kind, arg.Slot = SamplerArg, NoSlot
		}
		arg.TypeName = l.rest
	case ";memory":
		switch l.word() {
		case "hwlocal":
			k.LDSBytes = l.number(maxLDSBytes + 1)
		case "64bitABI":
			k.Wide = true
		}
	case ";cws":
		k.RequiredGroupSize = l.sizes()
	case ";wsh":
		k.GroupSizeHint = l.sizes()
	case ";lws":
		k.MaxGroupSize = l.number(1 << 16)
	case ";cbid":
		k.ConstantsUAV = l.number(uavs)
	case ";printfid":
		k.PrintfUAV = l.number(uavs)
	case ";printf_fmt":
		id := l.number(math.MaxUint32)
		k.Printf[id] = l.printfFormat()
	}
}

// argAt takes an argument's index.
func (k *Kernel) argAt(l *line) *Arg {
	if i := l.number(uint32(len(k.Args))); l.err == nil {
		return &k.Args[i]
	}
	return &Arg{}
}

// scalar returns the name in OpenCL C and the size of a type, or a size of 0.
func scalar(name string) (string, uint32) {
	integers := map[string]string{"8": "char", "16": "short", "32": "int", "64": "long"}
	if bits := strings.TrimLeft(name, "iu"); integers[bits] != "" && len(name) == len(bits)+1 {
		n, _ := strconv.Atoi(bits)
		return strings.TrimPrefix(name[:1], "i") + integers[bits], uint32(n / 8)
	}
	return name, map[string]uint32{"half": 2, "float": 4, "double": 8}[name]
}

func (l *line) value() Arg {
	arg := Arg{Name: l.word()}
	typeName, size := scalar(l.word())
	count := l.number(maxArgumentBytes)
	arg.Offset = l.offset()
	switch {
	case typeName == "struct" || typeName == "union":
		arg.Size = count
	case size == 0 || !slices.Contains([]uint32{1, 2, 3, 4, 8, 16}, count):
		l.failf("the type is unknown")
	case count == 1:
		arg.TypeName, arg.Size = typeName, size
	default:
		arg.TypeName, arg.Size = fmt.Sprint(typeName, count), size*(count+count%2)
		if size < 4 && count > 4 {
			arg.Quad = 4 * size
		}
	}
	return arg
}

func (l *line) pointer() Arg {
	arg := Arg{Name: l.word()}
	_, _ = l.word(), l.word() // the type, but not whether it is a vector; and 1
	arg.Offset = l.offset()
	switch space := l.word(); space {
	case "uav", "g":
		arg.Kind, arg.Slot = GlobalPointer, l.number(uavs)
	case "c":
		arg.Kind, arg.Slot = ConstantPointer, l.number(uavs)
	case "hc":
		if arg.Kind, arg.Slot = BufferPointer, l.number(constantBuffers); arg.Slot <= ArgumentBuffer {
			l.failf("constant buffer %d is the launch's own", arg.Slot)
		}
	case "hl":
		arg.Kind, arg.Slot = LocalPointer, l.number(uavs)
	default:
		l.failf("pointers into memory of type %.20q are not supported", space)
	}
	arg.Align = l.number(math.MaxUint32)
	_ = l.word() // how the code uses it
	arg.Volatile, arg.Restrict = l.word() == "1", l.word() == "1"
	return arg
}

func (l *line) image() Arg {
	arg := Arg{Name: l.word(), Size: 2 * SlotBytes}
	arg.TypeName = map[string]string{
		"1D": "image1d_t", "1DA": "image1d_array_t", "1DB": "image1d_buffer_t", "2D": "image2d_t", "2DA": "image2d_array_t", "3D": "image3d_t",
	}[l.word()]
	if l.word() == "RO" {
		arg.Kind, arg.Slot = ReadImage, l.number(resources)
	} else {
		arg.Kind, arg.Slot = WriteImage, l.number(uavs)
	}
	arg.Offset = l.offset()
	return arg
}

// readSampler reads a constant sampler, or turns a value that came earlier into a sampler.
func (k *Kernel) readSampler(l *line) {
	name, slot, constant := l.word(), l.number(samplers), l.word() == "1"
	if constant {
		k.Samplers[slot] = l.number(math.MaxUint32)
		return
	}
	i := slices.IndexFunc(k.Args, func(arg Arg) bool { return arg.Name == name })
	if i < 0 || k.Args[i].Size != 4 {
		l.failf("no argument before it can be that sampler")
		return
	}
	k.Args[i].Kind, k.Args[i].Slot, k.Args[i].TypeName = SamplerArg, slot, "sampler_t"
}

func (l *line) printfFormat() (f PrintfFormat) {
	const maxPrintfArgs, largestVector = 256, 128
	for range l.number(maxPrintfArgs) {
		f.ArgSizes = append(f.ArgSizes, l.number(largestVector+1))
	}
	// The length counts a line break as one byte, and so tells an escaped one from a backslash and a letter.
	length := l.number(math.MaxUint32)
	if f.Format = strings.TrimSuffix(l.rest, ";"); len(f.Format) > int(length) {
		f.Format = strings.NewReplacer(`\n`, "\n", `\r`, "\r").Replace(f.Format)
	}
	return f
}

// measureArguments sizes the pointers, whose width comes late in the text, and the buffer.
func (k *Kernel) measureArguments() {
	for i := range k.Args {
		arg := &k.Args[i]
		if arg.Kind >= GlobalPointer && arg.Kind <= LocalPointer {
			if arg.Size = 4; k.Wide && arg.Kind != LocalPointer {
				arg.Size = 8
			}
		}
		slots := (arg.Size + SlotBytes - 1) / SlotBytes
		if arg.Quad != 0 {
			slots = arg.Size / arg.Quad
		}
		k.ArgumentBytes = max(k.ArgumentBytes, arg.Offset+slots*SlotBytes)
	}
}

func (k *Kernel) takesLocal() bool {
	return slices.ContainsFunc(k.Args, func(arg Arg) bool { return arg.Kind == LocalPointer })
}
