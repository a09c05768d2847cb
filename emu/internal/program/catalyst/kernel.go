package catalyst

import (
	"fmt"
	"strings"

	"github.com/gpuweb/gpuweb/emu/pm4"
)

// Kernel says how a kernel is started.
type Kernel struct {
	Name string
	// Info and Metadata are the PROGINFO note and the text, as the file has them. The rest is read from these.
	Info     []Setting
	Metadata string
	// Constants is shared by the kernels of a program.
	Constants Constants

	Rsrc1, Rsrc2 uint32
	// LDSBytes leaves out the __local arguments. ScratchBytes is for one work-item.
	LDSBytes, ScratchBytes uint32
	Elements               []Element

	// Wide is set if pointers have 64 bits.
	Wide bool
	Args []Arg
	// ArgumentBytes is the size of [ArgumentBuffer].
	ArgumentBytes uint32
	// Samplers holds those that the source declares as constants, by slot.
	Samplers map[uint32]uint32
	// ConstantsUAV leads to the [InMemory] constants, and PrintfUAV to what the kernel prints.
	ConstantsUAV, PrintfUAV uint32
	Printf                  map[uint32]PrintfFormat

	MaxGroupSize                     uint32
	RequiredGroupSize, GroupSizeHint [3]uint32
}

// The constant buffers that a launch fills.
const (
	GridBuffer     = 0
	ArgumentBuffer = 1
)

// How many slots each table may have.
const (
	constantBuffers = 16
	samplers        = 16
	resources       = 256
	uavs            = 1024
)

// Setting is an entry of PROGINFO.
type Setting struct{ Key, Value uint32 }

// Keys of PROGINFO.
const (
	keyElementCount = 0x80001000
	keyElements     = 0x80001001
	keyVGPRs        = 0x80001041
	keySGPRs        = 0x80001042
	keyFloatMode    = 0x80001043
	keyIEEE         = 0x80001044
	keyScratch      = 0x80001045
	keyRsrc2        = 0x2e13

	userSGPRs = 16
)

// Meaning explains the key, if it is one that matters.
func (s Setting) Meaning() string {
	if n := s.Key - keyElements; n < 4*userSGPRs {
		return fmt.Sprintf("user element %d: %s", n/4, [...]string{"class", "slot", "first SGPR", "SGPRs"}[n%4])
	}
	return map[uint32]string{
		keyElementCount: "user elements", keyVGPRs: "VGPRs", keySGPRs: "SGPRs", keyFloatMode: "float mode",
		keyIEEE: "IEEE mode", keyScratch: "dwords of scratch for a work-item", keyRsrc2: "COMPUTE_PGM_RSRC2",
	}[s.Key]
}

// Element asks for a value in Count user SGPRs, from First.
type Element struct {
	Class              Class
	Slot, First, Count uint32
}

// Class is a kind of user element.
type Class uint32

// The classes that OpenCL kernels use: a descriptor from a table, or the table's address.
const (
	Resource            Class = 0 // an image that is read
	Sampler             Class = 1
	ConstantBuffer      Class = 2
	UAV                 Class = 4 // memory, or an image that is written
	ScratchBuffer       Class = 13
	ResourceTable       Class = 17
	SamplerTable        Class = 19
	ConstantBufferTable Class = 20
	UAVTable            Class = 23
	InternalTable       Class = 24 // its second descriptor is the scratch buffer's
)

// NewKernel reads a kernel's PROGINFO note and metadata.
func NewKernel(name string, info, metadata []byte, constants Constants) (*Kernel, error) {
	k := &Kernel{Name: name, Info: records[Setting](info), Metadata: strings.TrimRight(string(metadata), "\x00"), Constants: constants}
	if err := k.readMetadata(); err != nil {
		return nil, err
	}
	settings := map[uint32]uint32{}
	for _, s := range k.Info {
		settings[s.Key] = s.Value
	}
	if err := k.readResources(settings); err != nil {
		return nil, err
	}
	return k, k.readElements(settings)
}

func (k *Kernel) readResources(settings map[uint32]uint32) error {
	const maxVGPRs, maxSGPRs, vccSGPRs, maxScratchDwords, ldsGranule = 256, 104, 2, 1 << 20, 256
	for _, key := range []uint32{keyVGPRs, keySGPRs, keyRsrc2} {
		if _, ok := settings[key]; !ok {
			return fmt.Errorf("its PROGINFO lacks key %#x (%s)", key, Setting{Key: key}.Meaning())
		}
	}
	for _, limit := range []Setting{
		{keyVGPRs, maxVGPRs}, {keySGPRs, maxSGPRs}, {keyFloatMode, 0xff}, {keyIEEE, 1}, {keyScratch, maxScratchDwords}, {keyElementCount, userSGPRs},
	} {
		if n := settings[limit.Key]; n > limit.Value {
			return fmt.Errorf("its PROGINFO gives %d for %s, over the limit of %d", n, limit.Meaning(), limit.Value)
		}
	}
	vgprs, sgprs := max(settings[keyVGPRs], 1), min(settings[keySGPRs]+vccSGPRs, maxSGPRs)
	k.Rsrc1, _ = pm4.Pack(pm4.Rsrc1{ // Each is within its limit.
		VGPRs: uint8((vgprs - 1) / 4), SGPRs: uint8((sgprs - 1) / 8),
		FloatMode: uint8(settings[keyFloatMode]), DX10Clamp: true, IEEE: settings[keyIEEE] != 0,
	})
	k.Rsrc2, k.ScratchBytes = settings[keyRsrc2], 4*settings[keyScratch]

	// RSRC2 claims all of LDS for a kernel with a __local argument, so it counts only without one.
	if claimed := pm4.Unpack[pm4.Rsrc2](k.Rsrc2).LDSBytes(); !k.takesLocal() && claimed >= k.LDSBytes+ldsGranule {
		k.LDSBytes = claimed
	}
	return nil
}

func (k *Kernel) readElements(settings map[uint32]uint32) error {
	for i := range settings[keyElementCount] {
		key := keyElements + 4*i
		e := Element{Class(settings[key]), settings[key+1], settings[key+2], settings[key+3]}
		if e.Slot >= uavs || e.First > 0xff || e.Count > userSGPRs {
			return fmt.Errorf("its user element %d is out of range: slot %d in %d SGPRs from s%d", i, e.Slot, e.Count, e.First)
		}
		k.Elements = append(k.Elements, e)
	}
	return nil
}
