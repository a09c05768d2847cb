package testbench

import (
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/host/abi"
	"github.com/gpuweb/gpuweb/emu/internal/host/array"
	"github.com/gpuweb/gpuweb/emu/internal/host/job"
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

// WavesIn implements [dispatch.Bench].
func (b *bench) WavesIn(group uint64) int { return len(b.groups[group]) }

// Start implements [dispatch.Bench].
func (b *bench) Start(w *engine.Wave) {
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

func (b *bench) config() dispatch.Config {
	const keepSingleDenormals = 3 << 4
	c := dispatch.Config{Entry: codeBase, VGPRs: dispatch.MaxVGPRs, SGPRs: isa.SGPRCount, Mode: dispatch.DefaultMode, Bench: b}
	var size, last int
	for _, group := range b.groups {
		last = (len(group)-1)*prim.Lanes + len(group[len(group)-1].lanes)
		size = max(size, last)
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

// Job makes the test ready to dispatch, in a new memory of at most memoryLimit bytes.
func (t *Test) Job(compat Compat, memoryLimit uint64) (*job.Job, error) {
	program, err := object.ParseRaw(slices.Concat(t.code, make([]byte, -len(t.code)&3)))
	if err != nil {
		return nil, err
	}
	b := &bench{Compat: compat, groups: t.groups()}
	j := &job.Job{
		Memory: mem.New(memoryLimit), Program: program, Kernel: program.Kernels[0], Config: b.config(),
		CodeAddress: codeBase, Prepared: &abi.Prepared{},
	}
	b.perGroup = uint64(j.Config.WavesPerGroup())
	code, err := j.Memory.Map("the program", codeBase, uint64(len(program.Code)))
	if err != nil {
		return nil, err
	}
	data, err := j.Memory.Map("memory", 0, uint64(max(len(t.data)+3, leastMemory)&^3))
	if err != nil {
		return nil, err
	}
	copy(code.Data, program.Code)
	copy(data.Data, t.data)
	code.ReadOnly = true
	j.Buffers = []*job.Buffer{{Name: data.Name, Type: array.U32, Count: uint64(len(data.Data) / 4), Region: data}}
	return j, nil
}
