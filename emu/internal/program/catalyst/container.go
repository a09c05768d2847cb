// Package catalyst reads the OpenCL 1.2 binaries of AMD's Catalyst driver: an ELF file that holds, for
// each kernel, a text that describes its arguments and an inner ELF file with its code and settings.
package catalyst

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Binary is what a container holds.
type Binary struct {
	// Processor is gfx600, gfx601 or gfx602.
	Processor string
	Kernels   []*Kernel
	// Code holds each kernel's instructions, by its name.
	Code map[string][]byte
}

// Constants holds a program's constant data by the constant buffer that it is read through.
type Constants map[uint32][]byte

// InMemory is the key of the constant data that code reads through a UAV instead.
const InMemory = 0

// Values of e_machine. The GPUs' are consecutive, from before Southern Islands to after it.
const (
	machineCAL                   = 0x7d
	firstGPU, firstSI, lastGPU   = 0x3e8, 0x3fd, 0x4ff
	firstCPU, lastCPU            = 0x7d0, 0x7ff
	machineHSAIL, machineHSAIL64 = 0xaf5a, 0xaf5b
)

// Recognises reports whether an ELF file of that machine comes from Catalyst.
func Recognises(machine elf.Machine) bool {
	return machine >= firstGPU && machine <= lastGPU || machine >= firstCPU && machine <= lastCPU ||
		machine == machineCAL || machine == machineHSAIL || machine == machineHSAIL64
}

func processorOf(machine elf.Machine) (string, error) {
	const tahiti, pitcairn, capeVerde, oland, hainan = 0x3fd, 0x3fe, 0x3ff, 0x402, 0x407
	const advice = "; only OpenCL 1.2 binaries for Tahiti, Pitcairn, Cape Verde, Oland and Hainan can be loaded"
	name := map[elf.Machine]string{tahiti: "gfx600", pitcairn: "gfx601", capeVerde: "gfx601", oland: "gfx602", hainan: "gfx602"}[machine]
	switch {
	case name != "":
		return name, nil
	case machine == machineCAL:
		return "", errors.New("the file is a CAL image, one kernel without its arguments" + advice)
	case machine >= machineHSAIL:
		return "", errors.New("the file is in Catalyst's OpenCL 2.0 format" + advice)
	case machine >= firstCPU:
		return "", errors.New("the Catalyst binary is for a CPU" + advice)
	case machine < firstSI:
		return "", fmt.Errorf("the Catalyst binary is for a TeraScale GPU (machine %#x)"+advice, uint16(machine))
	}
	return "", fmt.Errorf("the Catalyst binary is for a later GPU (machine %#x)"+advice, uint16(machine))
}

const symbolPrefix = "__OpenCL_"

var constantsSymbol = regexp.MustCompile(`^(\d{1,2})_global$`)

// Read reads a container, given both parsed and as its bytes. The result shares those bytes.
func Read(file *elf.File, data []byte) (*Binary, error) {
	processor, err := processorOf(file.Machine)
	if err != nil {
		return nil, err
	}
	names, parts, err := readSymbols(file, data)
	if err != nil {
		return nil, err
	}
	b, constants := &Binary{Processor: processor, Code: map[string][]byte{}}, Constants{}
	for _, symbol := range names {
		if match := constantsSymbol.FindStringSubmatch(symbol); match != nil {
			if err := constants.Add(match[1], parts[symbol]); err != nil {
				return nil, err
			}
		}
		if name, ok := strings.CutSuffix(symbol, "_kernel"); ok {
			if err := b.addKernel(name, parts[symbol], parts[name+"_metadata"], constants); err != nil {
				return nil, fmt.Errorf("kernel %s: %w", name, err)
			}
		}
	}
	if len(b.Kernels) == 0 {
		return nil, errors.New("the Catalyst binary holds no machine code; run its OpenCL C instead, or build it with -fbin-exe")
	}
	return b, nil
}

// Add stores the data of the constant buffer with that number.
func (c Constants) Add(number string, data []byte) error {
	id, err := strconv.ParseUint(number, 10, 32)
	if err != nil || id == ArgumentBuffer || id >= constantBuffers {
		return fmt.Errorf("constant data cannot lie in constant buffer %s", number)
	}
	c[uint32(id)] = bytes.Clone(data)
	return nil
}

func (b *Binary) addKernel(name string, image, metadata []byte, constants Constants) error {
	if name == "" || metadata == nil {
		return errors.New("the binary does not describe its arguments")
	}
	code, info, err := readImage(image)
	if err != nil {
		return err
	}
	if len(code) == 0 || len(code)%4 != 0 {
		return fmt.Errorf("its %d bytes of code are not whole instructions", len(code))
	}
	k, err := NewKernel(name, info, metadata, constants)
	b.Kernels, b.Code[name] = append(b.Kernels, k), code
	return err
}

// readSymbols returns the names of the symbols that matter, in order and without their prefix, and their bytes.
func readSymbols(file *elf.File, data []byte) (names []string, parts map[string][]byte, err error) {
	symbols, err := file.Symbols()
	if err != nil && !errors.Is(err, elf.ErrNoSymbols) {
		return nil, nil, fmt.Errorf("the symbol table is damaged: %w", err)
	}
	parts = map[string][]byte{}
	total := 0
	for _, s := range symbols {
		name, ours := strings.CutPrefix(s.Name, symbolPrefix)
		needed := strings.HasSuffix(name, "_kernel") || strings.HasSuffix(name, "_metadata") || constantsSymbol.MatchString(name)
		if !ours || !needed || parts[name] != nil || s.Section == elf.SHN_UNDEF || int(s.Section) >= len(file.Sections) {
			continue
		}
		section := file.Sections[s.Section]
		part := slice(slice(data, section.Offset, section.FileSize), s.Value, s.Size)
		// Symbols that overlap could make a small file cost a great deal.
		if total += len(part); part == nil || total > len(data) {
			return nil, nil, fmt.Errorf("the Catalyst binary is damaged or cut short at symbol %s", s.Name)
		}
		names, parts[name] = append(names, name), part
	}
	return names, parts, nil
}

// slice returns size bytes from offset, or nil if data does not hold them.
func slice[N uint32 | uint64](data []byte, offset, size N) []byte {
	if have := uint64(len(data)); uint64(offset) > have || uint64(size) > have-uint64(offset) {
		return nil
	}
	return data[offset:][:size]
}

// records decodes as many values as data holds whole.
func records[T any](data []byte) []T {
	values := make([]T, len(data)/binary.Size(*new(T)))
	_, _ = binary.Decode(data, binary.LittleEndian, values) // it is long enough
	return values
}

// Disassembly keeps what a container says in sections with these prefixes, so that it runs again once
// assembled. A constant buffer's number follows ConstantsSection, and a kernel's name the other two.
const (
	SectionPrefix    = ".catalyst."
	InfoSection      = SectionPrefix + "info."
	MetadataSection  = SectionPrefix + "metadata."
	ConstantsSection = SectionPrefix + "constants."
)
