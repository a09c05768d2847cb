package builtins_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/clc"
)

// axis is a launch along one dimension.
type axis struct{ global, local, offset uint64 }

var workItemFunctions = []struct {
	name string
	want func(a axis, item uint64) uint64
}{
	{"get_global_size", func(a axis, _ uint64) uint64 { return a.global }},
	{"get_local_size", func(a axis, _ uint64) uint64 { return a.local }},
	{"get_num_groups", func(a axis, _ uint64) uint64 { return a.global / a.local }},
	{"get_global_offset", func(a axis, _ uint64) uint64 { return a.offset }},
	{"get_global_id", func(a axis, item uint64) uint64 { return a.offset + item }},
	{"get_local_id", func(a axis, item uint64) uint64 { return item % a.local }},
	{"get_group_id", func(a axis, item uint64) uint64 { return item / a.local }},
}

// Every work-item asks about every axis, and about two that no launch has. It does so with a literal and with a variable.
func TestWorkItemFunctions(t *testing.T) {
	if _, err := clc.Find(); err != nil {
		t.Skip(err)
	}
	t.Parallel()
	type question struct {
		text string
		want func(axes []axis, item []uint64) uint64
	}
	questions := []question{{"get_work_dim()", func(axes []axis, _ []uint64) uint64 { return uint64(len(axes)) }}}
	for _, f := range workItemFunctions {
		for _, n := range []uint{0, 1, 2, 3, 1<<32 - 1} {
			for _, form := range []string{"%s(%du)", "%s(zero + %du)"} {
				questions = append(questions, question{fmt.Sprintf(form, f.name, n), func(axes []axis, item []uint64) uint64 {
					if n >= uint(len(axes)) {
						return f.want(axis{1, 1, 0}, 0)
					}
					return f.want(axes[n], item[n])
				}})
			}
		}
	}
	source := "#define ITEM(n) (get_global_id(n) - get_global_offset(n))\nkernel void k(global ulong *out, uint zero) {\n" +
		fmt.Sprintf("out += ((ITEM(2) * get_global_size(1) + ITEM(1)) * get_global_size(0) + ITEM(0)) * %d;\n", len(questions))
	for _, q := range questions {
		source += fmt.Sprintf("*out++ = %s;\n", q.text)
	}
	for level := range strings.SplitSeq(*levels, ",") {
		for _, axes := range [][]axis{{{192, 96, 4000000000}}, {{6, 3, 0}, {10, 5, 7}}, {{8, 4, 1}, {9, 3, 20}, {10, 2, 300}}} {
			var global, local, offset strings.Builder
			items := uint64(1)
			for _, a := range axes {
				fmt.Fprint(&global, a.global, ",")
				fmt.Fprint(&local, a.local, ",")
				fmt.Fprint(&offset, a.offset, ",")
				items *= a.global
			}
			out := run(t, source+"}", nil, fmt.Sprintf("options = '%s'\nglobal = [%s]\nlocal = [%s]\noffset = [%s]\n"+
				"arg = [{name = 'out', type = 'u64', count = %d}, {type = 'u32', value = 0}]", level, &global, &local, &offset, int(items)*len(questions)))
			for index := range items {
				var item []uint64
				rest := index
				for _, a := range axes {
					item, rest = append(item, rest%a.global), rest/a.global
				}
				for _, q := range questions {
					if got, want := binary.LittleEndian.Uint64(out), q.want(axes, item); got != want {
						t.Fatalf("%s, work-item %v of %v: %s is %d, not %d", level, item, axes, q.text, got, want)
					}
					out = out[8:]
				}
			}
		}
	}
}
