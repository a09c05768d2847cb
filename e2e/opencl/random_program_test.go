package opencl_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// The launch of every random program. A group is one wavefront and a part of another.
const (
	randomGroup   = 80
	randomInputs  = 32 // for each work-item
	randomOutputs = 16
)

// randomHeader precedes the programs of a file. Tidy floats are never denormal, zero, infinite or
// NaN, nor is the product of two, so devices that flush denormals agree with those that do not.
func randomHeader() string {
	text := "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n#pragma OPENCL FP_CONTRACT OFF\n"
	// PoCL 3.1 takes the abs of the lowest integer for undefined if it can see the value. Only PoCL is kept from seeing it.
	text += "#ifdef __AMDGCN__\n#define hidden_from_peer(x) (x)\n#else\n" +
		"#define hidden_from_peer(x) ({ volatile __typeof__(x) kept = (x); kept; })\n#endif\n"
	for _, base := range []string{"float", "double"} {
		for _, lanes := range []int{1, 2, 3, 4, 8} {
			text += strings.ReplaceAll("static __attribute__((overloadable, unused)) T tidy(T x) "+
				"{ return fabs(x) > (T)0x1p-30f && fabs(x) < (T)0x1p40f ? x : (T)1.5f; }\n", "T", kind{base, lanes}.String())
		}
	}
	return text
}

type variable struct {
	name string
	kind kind
}

type array struct {
	variable
	length int
}

type function struct {
	name       string
	result     kind
	parameters [2]kind
}

// generator writes one random kernel and the functions that it calls.
type generator struct {
	*rand.Rand
	text      strings.Builder
	names     int
	functions []function

	variables []variable
	uniforms  []variable // never assigned; in the kernel they are the same for a whole group
	arrays    []array
	uniform   bool // expressions use only uniforms, so that they become scalar code
	inLoop    bool
	result    *kind // of the function being written; nil in the kernel
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

// randomKernel returns the text of the kernel k<seed>.
func randomKernel(seed int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
	for range g.IntN(3) {
		g.function(g.name(fmt.Sprintf("f%d_", seed)))
	}
	g.variables, g.uniforms, g.arrays, g.result = nil, nil, nil, nil
	g.line("kernel void k%d(global ulong *out, global const ulong *restrict in, ulong argument) {", seed)
	g.line("local ulong shared[%d]; local uint counters[4];", randomGroup)
	g.line("uint id = get_global_id(0), lane = get_local_id(0); ulong sum = 0;")
	g.uniforms = []variable{{"argument", kind{"ulong", 1}}}
	for range 3 {
		g.uniforms = append(g.uniforms, g.input("get_group_id(0)"))
	}
	for range 4 + g.IntN(4) {
		g.variables = append(g.variables, g.input("id"))
	}
	g.declareArrays()
	for range 3 + g.IntN(3) {
		if g.statement(3); g.IntN(4) == 0 {
			g.exchange()
		}
	}
	for i, v := range g.variables {
		g.line("out[id * %d + %d] = %s;", randomOutputs, i, bitsOf(v))
	}
	g.line("out[id * %d + %d] = sum;\n}", randomOutputs, randomOutputs-1)
	return g.text.String()
}

// input declares a variable from the input of an item, with values of all magnitudes.
func (g *generator) input(item string) variable {
	v := variable{g.name("v"), g.kind()}
	lanes := make([]string, v.kind.lanes)
	for i := range lanes {
		word := func() string { return fmt.Sprintf("in[%s * %d + %d]", item, randomInputs, g.IntN(randomInputs)) }
		lanes[i] = fmt.Sprintf("(%s)((long)%s >> %s)", v.kind.base, word(), word())
		if v.kind.isFloat() {
			lanes[i] = fmt.Sprintf("tidy((%s)((int)%s >> (%s & 15)) * 0x1p-16f)", v.kind.base, word(), word())
		}
	}
	g.line("%v %s = (%v)(%s);", v.kind, v.name, v.kind, strings.Join(lanes, ", "))
	return v
}

func (g *generator) declareArrays() {
	for range g.IntN(2) + g.IntN(2) {
		a := array{variable{g.name("a"), kind{g.base(), pick(g, 1, 1, 1, 2, 3)}}, pick(g, 2, 5, 8, 37)}
		g.line("%v %s[%d];", a.kind, a.name, a.length)
		g.line("for (uint i = 0; i < %d; i++) %s[i] = i & 1 ? %s : %s;", a.length, a.name, g.leaf(a.kind), g.fit("i", uintKind, a.kind))
		g.arrays = append(g.arrays, a)
	}
}

func (g *generator) function(name string) {
	f := function{name, g.kind(), [2]kind{g.kind(), g.kind()}}
	g.line("%s%v %s(%v p, %v q) {", pick(g, "", "__attribute__((noinline)) "), f.result, name, f.parameters[0], f.parameters[1])
	g.variables, g.uniforms = []variable{{"p", f.parameters[0]}}, []variable{{"q", f.parameters[1]}}
	g.arrays, g.result = nil, &f.result
	local := variable{g.name("v"), g.kind()}
	g.line("ulong sum = 0; %v %s = %s;", local.kind, local.name, g.expression(local.kind, 1))
	g.variables = append(g.variables, local)
	g.declareArrays()
	g.block(1)
	g.line("return sum & 1 ? %s : %s;\n}", g.expression(f.result, 2), g.fit("sum", kind{"ulong", 1}, f.result))
	g.functions = append(g.functions, f)
}

// bitsOf returns a ulong that depends on every bit of a variable.
func bitsOf(v variable) string {
	if v.kind.lanes == 1 {
		return fmt.Sprintf("(ulong)as_%v(%s)", v.kind.unsigned(), v.name)
	}
	lanes := make([]string, v.kind.lanes)
	for i := range lanes {
		lanes[i] = fmt.Sprintf("%s * %d", bitsOf(variable{fmt.Sprintf("%s.s%d", v.name, i), v.kind.scalar()}), 2*i*i+1)
	}
	return "(" + strings.Join(lanes, " + ") + ")"
}

func (g *generator) block(depth int) {
	for range 1 + g.IntN(3) {
		g.statement(depth)
	}
}

func (g *generator) statement(depth int) {
	g.uniform = g.IntN(5) == 0
	defer func() { g.uniform = false }()
	switch n := g.IntN(16); {
	case n < 3 && depth > 0:
		g.line("if (%s) {", g.condition(1))
		if g.block(depth - 1); g.IntN(2) == 0 {
			g.line("} else {")
			g.block(depth - 1)
		}
		g.line("}")
	case n < 5 && depth > 0:
		g.loop(depth - 1)
	case n < 6 && depth > 0:
		g.line("switch (%s %% 5) {", g.expression(uintKind, 1))
		for _, label := range []string{"case 0", "case 3", "default"} {
			g.line("%s: ;", label)
			g.statement(depth - 1)
			g.line("%s", pick(g, "break;", "break;", ""))
		}
		g.line("}")
	case n < 8 && g.inLoop:
		g.line("if (%s) %s;", g.condition(1), pick(g, "break", "continue"))
	case n < 9 && g.result != nil:
		g.line("if (%s) return %s;", g.condition(1), g.expression(*g.result, 1))
	case n < 11 && len(g.arrays) > 0:
		a := pick(g, g.arrays...)
		g.line("%s = %s;", g.element(a, 1), g.expression(a.kind, 2))
	default:
		g.assign(func(k kind) string { return g.expression(k, 3) })
	}
}

// assign sets a variable and adds it to the sum, so that no wrong value is overwritten unseen.
func (g *generator) assign(value func(kind) string) {
	v := pick(g, g.variables...)
	g.line("%s = %s;", v.name, value(v.kind))
	g.line("sum = rotate(sum, 7ul) + %s;", bitsOf(v))
}

func (g *generator) loop(depth int) {
	counter := variable{g.name("i"), uintKind}
	g.line("for (uint %[1]s = 0, end = %s %% 6; %[1]s < end; %[1]s++) {", counter.name, g.expression(uintKind, 1))
	outer, uniforms := g.inLoop, g.uniforms
	g.inLoop, g.uniforms = true, slices.Concat(uniforms, []variable{counter})
	g.block(depth)
	g.inLoop, g.uniforms = outer, uniforms
	g.line("}")
}

// exchange passes values between work-items through local memory, with an atomic whose order does not matter.
func (g *generator) exchange() {
	const barrier = "barrier(CLK_LOCAL_MEM_FENCE);"
	slot := kind{pick(g, integerBases...), 1}
	g.line("((local %v *)shared)[lane] = %s; if (lane < 4) counters[lane] = lane; %s", slot, g.expression(slot, 1), barrier)
	g.line("atomic_%s(&counters[%s & 3], %s); %s",
		pick(g, "add", "sub", "xor", "or", "and", "min", "max"), g.expression(uintKind, 0), g.expression(uintKind, 1), barrier)
	g.assign(func(k kind) string {
		return g.fit(fmt.Sprintf("((local %v *)shared)[%s %% %d]", slot, g.expression(uintKind, 1), randomGroup), slot, k)
	})
	g.line("sum += counters[lane & 3]; %s", barrier)
}
