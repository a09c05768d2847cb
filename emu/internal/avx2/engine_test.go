package avx2_test

import (
	"flag"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/avx2"
	"github.com/gpuweb/gpuweb/emu/internal/engine"
	"github.com/gpuweb/gpuweb/emu/internal/enginetest"
)

var (
	seeds     = flag.Uint64("seeds", 2000, "how many random programs to compare with the reference")
	firstSeed = flag.Uint64("first-seed", 0, "the first of those")
)

func compare(t *testing.T, seed uint64) (executed int) {
	t.Helper()
	executed, err := enginetest.Compare(seed, func(env *engine.Env) engine.Engine {
		e := avx2.New(env, true)
		if e == nil {
			t.Skip("this host has no AVX2")
		}
		return e
	})
	if err != nil {
		t.Error(err)
	}
	return executed
}

func TestAgreesWithTheReference(t *testing.T) {
	var executed uint64
	for seed := range *seeds {
		executed += uint64(compare(t, *firstSeed+seed))
	}
	t.Logf("%d programs, %d instructions", *seeds, executed)
	if executed < 10**seeds {
		t.Errorf("only %d instructions ran: the programs fault too soon to test much", executed)
	}
}

func FuzzAgreesWithTheReference(f *testing.F) {
	f.Add(uint64(1))
	f.Fuzz(func(t *testing.T, seed uint64) { compare(t, seed) })
}
