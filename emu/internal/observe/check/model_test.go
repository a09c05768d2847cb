package check_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/observe/check"
)

// access is an instruction of a random kernel. The lanes of one wavefront do it, at start + stride * lane.
type access struct {
	wave, epoch, line   int
	mnemonic            string
	size, start, stride int
	lanes               uint64
}

func (a access) touches(lane, address int) bool {
	offset := address - a.start - a.stride*lane
	return a.lanes>>lane&1 != 0 && offset >= 0 && offset < a.size
}

func (a access) bytes() (all [1024]bool) {
	for lane := range 64 {
		for i := 0; i < a.size && a.lanes>>lane&1 != 0; i++ {
			all[a.start+a.stride*lane+i] = true
		}
	}
	return all
}

// racesWith is the definition of a race, with no shortcut. A group has three wavefronts.
func (a access) racesWith(b access) bool {
	class := func(a access) string { return strings.Split(a.mnemonic, "_")[0] }
	if a.wave == b.wave || a.wave/3 == b.wave/3 && a.epoch != b.epoch || class(a) == class(b) && class(a) != "store" {
		return false
	}
	mine, theirs := a.bytes(), b.bytes()
	for i := range mine {
		if mine[i] && theirs[i] {
			return true
		}
	}
	return false
}

func randomAccess(random *rand.Rand) access {
	kinds := []access{
		{mnemonic: "load_ubyte", size: 1}, {mnemonic: "load_ushort", size: 2}, {mnemonic: "load_dword", size: 4}, {mnemonic: "load_dwordx4", size: 16},
		{mnemonic: "load_dword", size: 4}, {mnemonic: "store_byte", size: 1}, {mnemonic: "store_dwordx2", size: 8}, {mnemonic: "atomic_add", size: 4},
	}
	a := kinds[random.IntN(len(kinds))]
	align := min(a.size, 4)
	a.wave, a.start, a.stride = random.IntN(3+3*random.IntN(2)), align*random.IntN(160/align), align*random.IntN(4)
	a.lanes = (1<<(1+random.IntN(12)) - 1) &^ (1 << (1 + random.IntN(20)))
	return a
}

// randomKernel stores a different value with each instruction, so that no two stores agree.
func randomKernel(random *rand.Rand) (source string, accesses []access) {
	source = bare("v_readfirstlane_b32 s8, v0 | s_lshr_b32 s8, s8, 6 | s_mul_i32 s9, s2, 3 | s_add_u32 s8, s8, s9 | v_and_b32 v0, 63, v0")
	source = strings.TrimSuffix(source, "s_endpgm\n")
	for n, epoch := 0, 0; n < 7; n++ {
		if random.IntN(2) == 0 {
			source += "s_barrier\n"
			epoch++
		}
		a := randomAccess(random)
		data := map[int]string{8: "v[8:9]", 16: "v[8:11]"}[a.size]
		if data == "" {
			data = "v8"
		}
		source += fmt.Sprintf("s_cmp_eq_u32 s8, %d\ns_cselect_b64 exec, %d, 0\nv_mul_u32_u24 v3, %d, v0\nv_mov_b32 v8, %#x\nv_mov_b32 v9, v8\n",
			a.wave, a.lanes, a.stride, 0x01010101*(20*n+20))
		a.epoch, a.line = epoch, strings.Count(source, "\n")+1
		source += fmt.Sprintf("buffer_%s %s, v[3:4], s[4:7], 0 addr64 offset:%d\ns_waitcnt 0\n", a.mnemonic, data, a.start)
		accesses = append(accesses, a)
	}
	return source + "s_endpgm\n", accesses
}

// The checker keeps few of the accesses. It must still find a race exactly when there is one, and name a true pair.
func TestRacesAgreeWithTheDefinition(t *testing.T) {
	random, l := rand.New(rand.NewPCG(1, 2)), planted{items: 384, group: 192, lds: 4}.launch("k.s")
	racy := 0
	const kernels = 300
	for range kernels {
		source, accesses := randomKernel(random)
		program := buildProgram(t, l, source)
		at := func(line int) access {
			return accesses[slices.IndexFunc(accesses, func(a access) bool { return a.line == line })]
		}
		want := slices.ContainsFunc(accesses, func(a access) bool { return slices.ContainsFunc(accesses, a.racesWith) })
		if want {
			racy++
		}
		for _, schedule := range schedules {
			found := findings(t, l, program, schedule, check.Options{})
			if want != (len(found) != 0) {
				t.Fatalf("%v: a race is %v, found: %s\n%s", schedule, want, describe(found), source)
			}
			for _, f := range found {
				var address int
				_, _ = fmt.Sscan(f.Message[strings.Index(f.Message, " byte ")+6:], &address)
				a, b := at(f.Site.Line), at(f.Related[0].Line)
				if !a.racesWith(b) || !a.touches(*f.Site.Lane, address) || !b.touches(*f.Related[0].Lane, address) {
					t.Fatalf("%v: untrue of lanes %d and %d: %s\n%s", schedule, *f.Site.Lane, *f.Related[0].Lane, f.Message, source)
				}
			}
		}
	}
	if racy < kernels/5 || racy > kernels*4/5 {
		t.Errorf("%d of %d kernels have a race, which tests too little", racy, kernels)
	}
}
