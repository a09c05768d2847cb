//go:build !js

package ptx_test

import (
	"bytes"
	"errors"
	"flag"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/device/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/engine/offload/ptx"
	"github.com/gpuweb/gpuweb/emu/internal/grid"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
	"github.com/gpuweb/gpuweb/emu/internal/verify/conformance"
	"github.com/gpuweb/gpuweb/emu/internal/verify/enginetest"
)

var seeds = flag.Int("seeds", 100, "how many random programs to compare with the reference")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// emulate returns the reference's fault, and whether the launch came to any end.
func emulate(memory *mem.Memory, config grid.Config, limit uint64) (fault *engine.Fault, ended bool) {
	d := must(dispatch.New(memory, config, dispatch.Options{Reference: true}))
	stop := d.Run(limit)
	return d.Fault(), stop.Reason != dispatch.OutOfBudget
}

func sameMemory(a, b *mem.Memory) bool {
	for i, region := range a.Regions() {
		if !bytes.Equal(region.Data, b.Regions()[i].Data) {
			return false
		}
	}
	return true
}

// Each case must give what its model asks for. With exact NaNs it must also give the reference's bits.
func TestPerInstructionSuite(t *testing.T) {
	const sampled = 13
	device, number, ran, differInNaNs := open(t), 0, 0, 0
	for _, family := range conformance.Families() {
		cases := family.Cases()
		for _, c := range cases {
			if number++; strings.Contains(c.Code, "image_") || !isMine(number) || !*whole && len(cases) > 100 && number%sampled != 0 {
				continue
			}
			l := must(c.Assemble())
			want := must(l.NewMemory())
			_, _ = emulate(want, l.Config, 10_000_000)
			got := must(l.NewMemory())
			_, stopped := ptx.Run(t.Context(), device, got, l.Config, ptx.Options{})
			err := l.Check(got, stopped)
			if ran++; err == nil && !sameMemory(got, want) {
				differInNaNs++
				err, got = differsBeyondNaNs(l, got, want), must(l.NewMemory())
				if _, stopped := ptx.Run(t.Context(), device, got, l.Config, ptx.Options{ExactNaNs: true}); !sameMemory(got, want) {
					err = errors.Join(err, stopped, errors.New("even with exact NaNs, the bits are not the reference's"))
				}
			}
			if err != nil {
				t.Errorf("%s: %v", c.Name, err)
			}
		}
	}
	t.Logf("%d cases, of which %d have the reference's bits only with exact NaNs", ran, differInNaNs)
}

func differsBeyondNaNs(l *conformance.Launch, got, want *mem.Memory) error {
	isNaN := func(bits uint64, register conformance.Register) bool {
		if strings.Contains(register.Name, ":") {
			return bits<<1 > 0x7ff<<53
		}
		return uint32(bits)<<1 > 0xff<<24
	}
	for r, register := range l.Want {
		expected := l.Results(want, r)
		for i, a := range l.Results(got, r) {
			b := expected[i]
			if a != b && (!isNaN(a, register) || !isNaN(b, register)) {
				return errors.New(register.Name + " differs in more than NaNs")
			}
		}
	}
	if len(l.Memory) > 0 && !bytes.Equal(got.Find(conformance.MemoryAddress).Data, want.Find(conformance.MemoryAddress).Data) {
		return errors.New("memory differs")
	}
	return nil
}

// Every register after every instruction, the memory at the end, and any fault must be the reference's.
func TestRandomProgramsAgreeWithTheReference(t *testing.T) {
	device, compared := open(t), 0
	for seed := range *seeds {
		if !isMine(seed) {
			continue
		}
		want, config, err := enginetest.Launch(uint64(seed))
		if err != nil {
			t.Fatal(err)
		}
		fault, ended := emulate(want, config, 2000)
		if !ended {
			continue
		}
		compared++
		got, _, _ := enginetest.Launch(uint64(seed))
		watch := func(count uint64, observer engine.Observer) error {
			d := must(dispatch.New(got.Copy(nil), config, dispatch.Options{Reference: true}))
			d.Env.Observer = observer
			d.Run(count)
			return nil
		}
		if divergence, _ := ptx.Locate(t.Context(), device, got, config, ptx.Options{}, watch); divergence != nil {
			t.Errorf("seed %d: %+v", seed, *divergence)
			continue
		}
		_, err = ptx.Run(t.Context(), device, got, config, ptx.Options{ExactNaNs: true})
		if (err != nil) != (fault != nil) || err != nil && err.Error() != fault.Error() || !sameMemory(got, want) {
			t.Errorf("seed %d: stopped by %v, want %v; the same memory: %v", seed, err, fault, sameMemory(got, want))
		}
	}
	if t.Log(compared, "programs"); compared < *seeds / *shards / 2 {
		t.Error("too few programs end")
	}
}
