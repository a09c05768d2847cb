package testbench

import (
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
	"github.com/gpuweb/gpuweb/emu/internal/program/object"
)

// leastMemory is the global memory that is there however short the data file is. It covers the testbench's.
const leastMemory = 64 << 10

// bench puts a test's wavefronts on a grid whose groups are as large as the test's largest.
type bench struct {
	Compat
	groups   [][]*wavefront
	perGroup uint64
}

// wave returns what the test says of a wavefront of the grid.
func (b *bench) wave(id uint64) *wavefront { return b.groups[id/b.perGroup][id%b.perGroup] }

// preload gives a wavefront the registers that the test lists.
func (b *bench) preload(w *engine.Wave) {
	listed := b.wave(w.ID)
	w.SetPair(isa.EXEC, 1<<len(listed.lanes)-1)
	w.V[0] = engine.Row{} // a dispatch puts the local ids there
	for lane, list := range listed.lanes {
		for _, a := range list {
			w.V[a.register][lane] = a.value
		}
	}
	for _, a := range listed.scalars {
		w.S[a.register] = a.value
	}
	if !b.has(startAtZero) {
		w.PC += uint64(listed.pc)
	}
}

func (b *bench) config() grid.Config {
	const keepSingleDenormals = 3 << 4
	c := grid.Config{Entry: codeBase, VGPRs: grid.MaxVGPRs, SGPRs: isa.SGPRCount, Mode: grid.DefaultMode}
	var size, last int
	for _, group := range b.groups {
		last = (len(group)-1)*prim.Lanes + len(group[len(group)-1].lanes)
		size, c.GroupWaves = max(size, last), append(c.GroupWaves, len(group))
		for _, w := range group {
			c.LDSBytes = max(c.LDSBytes, w.ldsBytes)
		}
	}
	c.GroupSize, c.Grid = [3]uint32{uint32(size), 1, 1}, [3]uint64{uint64(size*(len(b.groups)-1) + last), 1, 1}
	if b.has(denormals) {
		c.Mode |= keepSingleDenormals
	}
	if b.has(uncheckedLDS) {
		c.LDSBytes = maxLDSBytes
	}
	return c
}

// Bind makes the test a launch, in a new memory of at most memoryLimit bytes.
func (t *Test) Bind(compat Compat, memoryLimit uint64) (*host.Launch, error) {
	return t.bind(t.newBench(compat), memoryLimit)
}

func (t *Test) newBench(compat Compat) *bench {
	b := &bench{Compat: compat, groups: t.groups()}
	b.perGroup = uint64(new(b.config()).WavesPerGroup())
	return b
}

func (t *Test) bind(b *bench, memoryLimit uint64) (*host.Launch, error) {
	program, err := object.ParseRaw(slices.Concat(t.code, make([]byte, -len(t.code)&3)))
	if err != nil {
		return nil, err
	}
	l := &host.Launch{
		Memory: mem.New(memoryLimit), Program: program, Kernel: program.Kernels[0], Config: b.config(),
		CodeAddress: codeBase, Adjust: func(o *dispatch.Options) { o.Preload, o.Lower = b.preload, b.Lower },
	}
	code, err := l.Memory.Map("the program", codeBase, uint64(len(program.Code)))
	if err != nil {
		return nil, err
	}
	data, err := l.Memory.Map("memory", 0, uint64(max(len(t.data)+3, leastMemory)&^3))
	if err != nil {
		return nil, err
	}
	copy(code.Data, program.Code)
	copy(data.Data, t.data)
	code.ReadOnly = true
	l.Buffers = []*host.Buffer{{Name: data.Name, Type: array.U32, Count: uint64(len(data.Data) / 4), Region: data}}
	return l, nil
}
