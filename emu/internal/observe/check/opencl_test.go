package check_test

import (
	"fmt"
	"strings"
	"testing"
)

const types = `
typedef struct { char tag; int value; } small;
typedef struct { short tag; double4 value; char last; } wide;
#define i get_global_id(0)
#define me get_local_id(0)
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
`

// Each source is a kernel's parameter and body. Its buffer holds 0 to 255 as 32-bit integers.
var inOpenCL = []planted{
	{name: "no barrier", group: 128, kind: race, source: `int *out) { local int t[128];
		t[me] = out[i];        // <-
		out[i] = t[127 - me];  // <-`},
	{name: "a barrier", items: 256, group: 128, source: `int *out) { local int t[128]; t[me] = out[i]; SYNC; out[i] = t[127 - me];`},
	{name: "a sum", items: 256, kind: race, source: `int *out) {
		out[0] += out[i | 1];  // <-`},
	{name: "a flag", items: 256, source: `int *out) { if (out[i | 1] > 3) out[0] = 1;`},
	{name: "a compare-and-swap loop", items: 128, source: `int *out) {
		int old, seen = *out; do { old = seen; seen = atomic_cmpxchg(out, old, old * 3 + 1); } while (seen != old);`},
	{name: "past the end", items: 256, kind: outOfBounds, source: `int *out) {
		out[i + 1] = 7;  // <-`},
	{name: "past LDS", kind: outOfBounds, source: `int *out) { volatile local int t[63];
		t[me] = 1;  // <-`},
	{name: "past private", kind: outOfBounds, source: `int *out) { volatile int t[4];
		t[out[i] * 9] = 1;  // <-`},
	{name: "unwritten LDS", kind: uninitialized, source: `int *out) { local int t[64]; if (me < 63) t[me] = out[i]; SYNC;
		out[i] = t[63 - me];  // <-`},
	{name: "unwritten LDS, into a struct", kind: uninitialized, source: `small *out) { local int t[64]; if (me < 63) t[me] = out[i].value; SYNC;
		out[i].tag = 1;
		out[i].value = t[63 - me];  // <-`},
	{name: "one component", kind: uninitialized, source: `int2 *out) { local int t[128]; t[me] = out[i].x; SYNC;
		out[i] = (int2)(t[me], t[me + 64]);  // <-`},
	{name: "an unwritten array", kind: uninitialized, source: `int *out) { volatile int t[8]; t[0] = 1;
		if (t[out[i] % 8]) out[i] = 0;  // <-`},
	{name: "padding", source: `small *out) { local small t[64]; small s; s.tag = 1; s.value = i; t[me] = s; SYNC; out[i] = t[63 - me];`},
	{name: "padding, into a cast buffer", source: `int *out) { local small t[64]; t[me].tag = 1; t[me].value = i; SYNC;
		((global small *)out)[i] = t[63 - me];`},
	{name: "padding, copied as integers", source: `int *out) { local wide t[2];
		if (me < 2) { t[me].tag = 1; t[me].value = i; t[me].last = 2; } SYNC;
		if (me < 2) for (int n = 0; n < 24; n++) out[24 * i + n] = ((local int *)&t[1 - me])[n];`},
	{name: "an unwritten member, into integers", kind: uninitialized, source: `int *out) { local small t[64]; if (me < 63) t[me].value = out[i]; SYNC;
		out[i] = t[63 - me].value;  // <-`},
	{name: "long padding", source: `wide *out) { local wide t[8];
		if (me < 8) { t[me].tag = 1; t[me].value = i; t[me].last = 2; } SYNC; if (me < 8) out[i] = t[7 - me];`},
	{name: "three components", source: `float3 *out) { local float t[256];
		for (int n = 0; n < 3; n++) t[4 * me + n] = n; SYNC; float3 v = ((local float3 *)t)[63 - me]; out[i] = me % 2 ? v : v * v;`},
	{name: "set on the path that uses it", source: `int *out) { int x, v = out[i];
		if (v % 3) x = 1000 / v; for (int n = 0; n < v % 5; n++) out[i] += n; if (v % 3) out[i] = x;`},
	{name: "a barrier in a branch", group: 128, kind: barrier, source: `int *out) { if (out[i] < 64) {
		SYNC;  // <-
		out[i] = 1; }
		// <- on the closing brace`},
	{name: "library calls", source: `float *out) { out[i] = pow(sin((float)i * 1e6f), 2) / (i + 1) + (float)fmod((double)i, 3.3) + (long)i / 7;`},
}

// All the kernels are in one program, since starting clang takes longer than the rest.
func TestOpenCL(t *testing.T) {
	source, starts := types, []int{}
	for n, p := range inOpenCL {
		starts = append(starts, strings.Count(source, "\n"))
		source += fmt.Sprintf("kernel void k%d(global %s\n}\n", n, strings.Replace(p.source, "\n\t\t// <- on the closing brace", "", 1))
	}
	for _, options := range []string{"-O2", "-O0"} {
		l := planted{}.launch("k.cl")
		l.Options = options
		program := buildProgram(t, l, source)
		for n, p := range inOpenCL {
			t.Run(options+"/"+p.name, func(t *testing.T) {
				l, lines := p.launch("k.cl"), markedLines(p.source)
				l.Kernel = fmt.Sprint("k", n)
				for i := range lines {
					lines[i] += starts[n]
				}
				p.expect(t, l, program, lines)
			})
		}
	}
}

// A kernel that may recurse gets a region for each wavefront's stack, which later groups use again.
func TestStacksArePrivate(t *testing.T) {
	l := planted{items: 256, group: 128}.launch("k.cl")
	l.Options = "-O0"
	planted{}.test(t, l, `int sum(int n) { return n ? n + sum(n - 1) : 0; }
		kernel void k(global int *out) { out[get_global_id(0)] = sum(get_global_id(0) % 5); }`)
}
