package object

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// The decoder recurses on nested arrays, so a note's size bounds its stack.
const maxMetadataSize = 4 << 20

type metadata struct {
	Kernels list[kernelMetadata] `msgpack:"amdhsa.kernels"`
	Printf  list[string]         `msgpack:"amdhsa.printf"`
}

type kernelMetadata struct {
	Name         string     `msgpack:".name"`
	Symbol       string     `msgpack:".symbol"`
	Args         *list[Arg] `msgpack:".args"`
	KernargSize  uint32     `msgpack:".kernarg_segment_size"`
	MaxGroupSize uint32     `msgpack:".max_flat_workgroup_size"`
	RequiredSize [3]uint32  `msgpack:".reqd_workgroup_size"`
	SizeHint     [3]uint32  `msgpack:".workgroup_size_hint"`
	VecTypeHint  string     `msgpack:".vec_type_hint"`
}

// list is an array that grows as its elements arrive, so that a false length allocates nothing.
type list[T any] []T

// DecodeMsgpack implements msgpack.CustomDecoder.
func (l *list[T]) DecodeMsgpack(d *msgpack.Decoder) error {
	n, err := d.DecodeArrayLen()
	for ; n > 0 && err == nil; n-- {
		var element T
		err = d.Decode(&element)
		*l = append(*l, element)
	}
	return err
}

// readMetadata adds what the notes say to the kernels. A linked file has a note for each of its objects.
func (r *reader) readMetadata() error {
	for _, s := range r.file.Sections {
		if s.Type != elf.SHT_NOTE {
			continue
		}
		data, err := sectionData(s)
		if err != nil {
			return err
		}
		notes, err := metadataNotes(data)
		if err != nil {
			return err
		}
		r.Metadata = append(r.Metadata, notes...)
		for _, note := range notes {
			if err := r.applyMetadata(note); err != nil {
				return fmt.Errorf("the kernels' metadata is damaged: %w", err)
			}
		}
	}
	return nil
}

func metadataNotes(data []byte) ([][]byte, error) {
	const head = 12
	var notes [][]byte
	for le := binary.LittleEndian; len(data) >= head; {
		nameSize, size, kind := uint64(le.Uint32(data)), uint64(le.Uint32(data[4:])), le.Uint32(data[8:])
		start := head + AlignUp(nameSize, 4)
		if start+size > uint64(len(data)) {
			return nil, errors.New("the ELF file is damaged: a note is cut short")
		}
		if kind == NoteMetadata && string(bytes.TrimRight(data[head:start], "\x00")) == "AMDGPU" {
			notes = append(notes, data[start:start+size])
		}
		data = data[min(AlignUp(start+size, 4), uint64(len(data))):]
	}
	return notes, nil
}

// checkNesting skips a value. The decoder's own way has no limit, and would fill the stack.
func checkNesting(d *msgpack.Decoder, depth int) error {
	code, err := d.PeekCode()
	var items int
	switch {
	case err != nil:
	case depth > maxDepth:
		err = fmt.Errorf("it is nested past the limit of %d deep", maxDepth)
	case msgpcode.IsFixedArray(code) || code == msgpcode.Array16 || code == msgpcode.Array32:
		items, err = d.DecodeArrayLen()
	case msgpcode.IsFixedMap(code) || code == msgpcode.Map16 || code == msgpcode.Map32:
		items, err = d.DecodeMapLen()
		items *= 2
	default:
		err = d.Skip()
	}
	for ; items > 0 && err == nil; items-- {
		err = checkNesting(d, depth+1)
	}
	return err
}

func (r *reader) applyMetadata(note []byte) error {
	if len(note) > maxMetadataSize {
		return errors.New("it is above the limit of 4 MiB")
	}
	if err := checkNesting(msgpack.NewDecoder(bytes.NewReader(note)), 0); err != nil {
		return err
	}
	var m metadata
	if err := msgpack.Unmarshal(note, &m); err != nil {
		return err
	}
	r.Format = HSA
	kernels := map[string]*Kernel{}
	for _, k := range r.Kernels {
		kernels[k.Name] = k
	}
	for _, km := range m.Kernels {
		k := kernels[strings.TrimSuffix(km.Symbol, ".kd")]
		if k == nil {
			k = kernels[km.Name]
		}
		if k == nil {
			return fmt.Errorf("it describes kernel %q, but the descriptor %q is missing", km.Name, km.Symbol)
		}
		if err := km.describe(k); err != nil {
			return fmt.Errorf("kernel %s: %w", k.Name, err)
		}
	}
	for _, entry := range m.Printf {
		if err := r.addPrintfFormat(entry); err != nil {
			return err
		}
	}
	return nil
}

func (km kernelMetadata) describe(k *Kernel) error {
	const maxKernarg = 1 << 20
	k.MaxGroupSize, k.RequiredGroupSize = km.MaxGroupSize, km.RequiredSize
	k.GroupSizeHint, k.VecTypeHint = km.SizeHint, km.VecTypeHint
	k.KernargBytes = max(k.KernargBytes, km.KernargSize)
	// Hand-written metadata often gives the arguments' size and leaves out their list.
	k.Described = km.Args != nil || k.KernargBytes == 0
	if km.Args == nil {
		return nil
	}
	k.Args, k.Hidden = nil, nil
	for i, a := range *km.Args {
		if a.Offset > maxKernarg || a.Size > maxKernarg {
			return fmt.Errorf("argument %d lies above the limit of 1 MiB", i)
		}
		k.KernargBytes = max(k.KernargBytes, a.Offset+a.Size)
		if strings.HasPrefix(string(a.Kind), "hidden_") {
			k.Hidden = append(k.Hidden, a)
		} else {
			k.Args = append(k.Args, a)
		}
	}
	return nil
}

// addPrintfFormat reads "id:count:size:...:format".
func (p *Program) addPrintfFormat(entry string) error {
	var numbers []uint32
	rest := entry
	for len(numbers) < 2 || uint64(len(numbers)) < 2+uint64(numbers[1]) {
		field, after, found := strings.Cut(rest, ":")
		if !found && len(numbers) >= 2 {
			break // LLVM counts every argument, but keeps only those for which it sees a conversion.
		}
		n, err := strconv.ParseUint(field, 10, 32)
		if !found || err != nil {
			return fmt.Errorf("printf format %q does not start with its id and sizes", entry)
		}
		numbers, rest = append(numbers, uint32(n)), after
	}
	// LLVM escapes these and nothing else, not even the backslash.
	unescape := strings.NewReplacer(`\72`, ":", `\a`, "\a", `\b`, "\b", `\f`, "\f", `\n`, "\n", `\r`, "\r", `\v`, "\v")
	if p.PrintfFormats == nil {
		p.PrintfFormats = map[uint32]PrintfFormat{}
	}
	p.PrintfFormats[numbers[0]] = PrintfFormat{Format: unescape.Replace(rest), ArgSizes: numbers[2:]}
	return nil
}
