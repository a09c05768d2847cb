// Package effect says what an executed instruction did, in the protocol's terms.
package effect

import (
	"slices"

	"github.com/gpuweb/gpuweb/api"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/host"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// Recorder is an [engine.Observer] that hands on each instruction's effect.
type Recorder struct {
	Launch *host.Launch
	// Time is that of the next instruction: the number that have run before it.
	Time int64
	// Emit may keep what it is given.
	Emit func(*api.Effect)

	sites map[uint64]api.Site
}

// Observe implements [engine.Observer].
func (r *Recorder) Observe(step *engine.Step) {
	e := &api.Effect{Site: r.site(step.Wave), Exec: api.Hex(step.Wave.Pair(isa.EXEC))}
	next, scalars := step.Next, step.Wave.S
	var written []int
	for id := range step.Program {
		switch n := &step.Program[id]; n.Op {
		case prim.Jump:
			next = step.Uniform(n.Args[0])
		case prim.SetS:
			for i := range int(n.From.Bits()+31) / 32 {
				register := step.Register(n) + i
				scalars[register], written = uint32(step.Uniform(n.Args[0])>>(32*i)), append(written, register)
			}
		case prim.SetV:
			e.Writes = withVectorWrite(e.Writes, step, n)
		case prim.Load, prim.Store, prim.Atomic:
			e.Accesses = r.withAccesses(e.Accesses, step, prim.ID(id))
		}
	}
	for _, register := range written {
		e.Writes = withScalarWrite(e.Writes, &scalars, register)
	}
	e.NextPC = int64(next - r.Launch.CodeAddress)
	r.Time++
	r.Emit(e)
}

func (r *Recorder) site(w *engine.Wave) api.Site {
	site, ok := r.sites[w.PC]
	if !ok {
		if r.sites == nil {
			r.sites = map[uint64]api.Site{}
		}
		site = r.Launch.Site(w.PC)
		r.sites[w.PC] = site
	}
	site.Time, site.Wave, site.Step = r.Time, int64(w.ID), int64(w.Executed)
	return site
}

func find(writes []api.RegisterWrite, space api.Space, index int) int {
	return slices.IndexFunc(writes, func(w api.RegisterWrite) bool { return w.Space == space && w.Index == index })
}

func withVectorWrite(writes []api.RegisterWrite, step *engine.Step, n *prim.Node) []api.RegisterWrite {
	register := step.Register(n)
	at := find(writes, api.SpaceVGPR, register)
	if at < 0 {
		at = len(writes)
		writes = append(writes, api.RegisterWrite{Space: api.SpaceVGPR, Index: register, Values: slices.Clone(step.Wave.V[register][:])})
	}
	for lane := range prim.EachLane(step.Uniform(n.Args[1])) {
		writes[at].Values[lane] = uint32(step.Value(n.Args[0], lane))
	}
	return writes
}

func withScalarWrite(writes []api.RegisterWrite, after *[isa.ScalarCount]uint32, register int) []api.RegisterWrite {
	write := api.RegisterWrite{Values: []uint32{after[register]}}
	switch pair := isa.Reg(register &^ 1); {
	case pair == isa.VCC:
		write.Space, write.Values = api.SpaceVCC, []uint32{after[pair], after[pair+1]}
	case pair == isa.EXEC:
		write.Space, write.Values = api.SpaceEXEC, []uint32{after[pair], after[pair+1]}
	case pair == isa.M0:
		write.Space = api.SpaceM0
	case register == isa.SCC:
		write.Space = api.SpaceSCC
	case register == isa.Mode:
		write.Space = api.SpaceMode
	case register < isa.SCC:
		write.Space, write.Index = api.SpaceSGPR, register
	default: // state that has no name in the protocol, such as the priority
		return writes
	}
	if find(writes, write.Space, write.Index) >= 0 {
		return writes
	}
	return append(writes, write)
}

func (r *Recorder) withAccesses(accesses []api.Access, step *engine.Step, id prim.ID) []api.Access {
	n := &step.Program[id]
	via := n.Args[0]
	for lane := range prim.EachLane(step.Accessed[via]) {
		space, address, size := step.Program[via].Ref.Space, step.Values[via][lane], int(n.Ref.Size)
		if n.Op == prim.Atomic {
			size = int(n.Type.Bits() / 8)
		} else {
			address += n.Imm
		}
		access := api.Access{Place: r.place(space, address, size), Write: n.Op == prim.Store}
		if step.Program[via].Varying {
			access.Lane = &lane
		}
		if access.Write {
			access.Value = api.Hex(step.Value(n.Args[1], lane) & (1<<(8*size) - 1))
		} else {
			access.Value = api.Hex(step.Value(id, lane))
		}
		accesses = append(accesses, access)
		if n.Op == prim.Atomic {
			changed := prim.AtomicOp(n.Imm).Apply(n.Type, uint64(access.Value), step.Value(n.Args[1], lane), step.Value(n.Args[2], lane))
			access.Write, access.Value = true, api.Hex(changed&n.Type.Ones())
			accesses = append(accesses, access)
		}
	}
	return accesses
}

func (r *Recorder) place(space prim.Space, address uint64, size int) api.Place {
	switch space {
	case prim.LDS:
		return api.Place{Space: api.SpaceLDS, Offset: int64(address), Bytes: size}
	case prim.GDS:
		return api.Place{Space: api.SpaceGDS, Offset: int64(address), Bytes: size}
	}
	region := r.Launch.Memory.Find(address)
	return api.Place{Space: api.SpaceBuffer, Buffer: region.Name, Offset: int64(address - region.Base), Bytes: size}
}
