package conformance

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gpuweb/gpuweb/emu/internal/dispatch"
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/mem"
)

const instructionLimit = 10_000_000

func engines() []dispatch.Options { return []dispatch.Options{{Reference: true}, {Eager: true}} }

// execute returns the finished dispatch, and what stopped it early.
func execute(t testing.TB, l *Launch, options dispatch.Options) (*dispatch.Dispatch, *mem.Memory, error) {
	t.Helper()
	memory, err := l.NewMemory()
	if err != nil {
		t.Fatal(err)
	}
	d, err := dispatch.New(memory, l.Config, options)
	if err != nil {
		t.Fatal(err)
	}
	switch stop := d.Run(instructionLimit); stop.Reason {
	case dispatch.Finished:
		return d, memory, nil
	case dispatch.Faulted:
		return d, memory, d.Fault()
	}
	return d, memory, errors.New("the kernel does not end")
}

// check runs a case on each engine of this host, and returns the rows that it tested.
func check(t *testing.T, c *Case) (tested []*isa.Op) {
	t.Helper()
	l, err := c.Assemble()
	if err != nil {
		t.Error(err)
		return nil
	}
	for _, options := range engines() {
		d, memory, stopped := execute(t, l, options)
		if err := l.Check(memory, stopped); err != nil {
			t.Errorf("%s, on the %s engine: %v", c.Name, d.Engine(), err)
			break
		}
		if options.Reference {
			tested = d.Env.Code.Used()
			if fault := d.Fault(); fault != nil && fault.Inst.Op != nil && fault.Inst.Op.Refusal != "" {
				tested = append(tested, fault.Inst.Op)
			}
		}
		if !hasFasterEngine() {
			break
		}
	}
	words := strings.Fields(strings.ReplaceAll(c.Name, ":", " "))
	return slices.DeleteFunc(tested, func(op *isa.Op) bool { return !slices.Contains(words, op.Name) })
}

var hasFasterEngine = sync.OnceValue(func() bool {
	l, _ := one("s_nop 0", "", "").Assemble()
	memory, _ := l.NewMemory()
	d, _ := dispatch.New(memory, l.Config, dispatch.Options{})
	return d.Engine() != "reference"
})

func TestEveryInstructionOnEveryEngine(t *testing.T) {
	tested, families := map[*isa.Op]bool{}, 0
	for _, family := range Families() {
		t.Run(family.Name, func(t *testing.T) {
			cases := family.Cases()
			for _, c := range cases {
				for _, op := range check(t, c) {
					tested[op] = true
				}
			}
			families++
			t.Log(len(cases), "cases")
		})
	}
	if families < len(Families()) || t.Failed() {
		return
	}
	for _, op := range isa.Ops() {
		if !tested[op] {
			t.Errorf("no case tests %s in its %v encoding; add a row to the models, or an example", op.Name, op.Encoding)
		}
	}
}

func TestWrongResultsAreNoticed(t *testing.T) {
	store := func(want []byte) *Case {
		c := bufferExample("buffer_store_byte v1, off, s[0:3], 0", buffer{records: 4}, "v1=7", "")
		c.Memory, c.WantMemory = make([]byte, 4), want
		return c
	}
	for _, c := range []*Case{
		one("v_mov_b32 v1, v0", "", "v1=0"),
		one("s_mov_b64 s[2:3], -1", "", "s[2:3]=0xffffffff"),
		one("v_mov_b32 v1, 0", "", "v1=-0.0"),
		one("v_mov_b32 v1, 0x3f800002", "", "v1=~1.0"),
		one("v_mov_b32 v1, 0x7f800000", "", "v1=nan"),
		one("s_trap 0", "", ""),
		one("s_nop 0", "", "").faulting("s_nop"),
		store(nil), store([]byte{7, 0, 0, 1}),
	} {
		l, err := c.Assemble()
		if err != nil {
			t.Fatal(err)
		}
		if _, memory, stopped := execute(t, l, dispatch.Options{}); l.Check(memory, stopped) == nil {
			t.Errorf("%s passed with a wrong expectation", c.Name)
		}
	}
}
