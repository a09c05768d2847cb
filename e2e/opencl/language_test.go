package opencl_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/e2e/internal/pocl"
)

// checkKernel runs a kernel whose one argument is a buffer of ints, unoptimised and optimised.
func checkKernel(t *testing.T, source string, global, local int, want []int32) {
	t.Helper()
	for _, level := range []string{"-O0", "-O2"} {
		f := newFolder(t)
		f.write("p.cl", source)
		o := f.run(fmt.Sprintf("program = 'p.cl'\nkernel = 'k'\noptions = '%s'\nglobal = [%d]\nlocal = [%d]\n"+
			"arg = [{name = 'out', type = 'i32', count = %d, fill = 'iota'}]", level, global, local, len(want)))
		if got := elements[int32](t, o.bytes("out")); !slices.Equal(got, want) {
			t.Errorf("%s:\n got %v\nwant %v", level, got, want)
		}
	}
}

func tabulate(n int, value func(int) int) []int32 {
	values := make([]int32, n)
	for i := range values {
		values[i] = int32(value(i))
	}
	return values
}

func TestKernelCallsKernel(t *testing.T) {
	checkKernel(t, `inline int twice(int x) { return 2 * x; }
		kernel void inner(global int *out) { out[get_global_id(0)] = twice(out[get_global_id(0)]); }
		__kernel void k(global int *out) { inner(out); inner(out); }`, 3, 3, []int32{0, 4, 8})
}

const recursiveSum = "int sum(int n) { volatile int kept = n; if (n == 0) return 0; int rest = sum(n - 1); return rest + kept; }\n"

func TestDeepRecursionInEveryWavefront(t *testing.T) {
	checkKernel(t, recursiveSum+"kernel void k(global int *out) { out[get_global_id(0)] = sum(get_global_id(0)); }",
		200, 128, tabulate(200, func(n int) int { return n * (n + 1) / 2 }))
}

func TestStackOverflowFaultsBeforeItReachesAnotherWavefront(t *testing.T) {
	f := newFolder(t)
	f.write("p.cl", recursiveSum+"kernel void k(global int *out) { if (get_global_id(0) == 0) *out = sum(3000); }")
	o := f.try(f.write("launch.toml", "program = 'p.cl'\nglobal = [1024]\nlocal = [256]\narg = [{type = 'i32', count = 1}]"))
	if o.Status != 1 || !strings.Contains(o.Stdout+o.Stderr, "past the end of a wavefront's stack") {
		t.Errorf("exit status %d\n%s%s", o.Status, o.Stdout, o.Stderr)
	}
}

func TestGroupsOf1024(t *testing.T) {
	checkKernel(t, `__attribute__((noinline)) int lane(void) { return get_local_id(0); }
		__attribute__((reqd_work_group_size(64, 1, 1))) kernel void other(void) {}
		kernel void k(global int *out) {
			local int shared[1024];
			shared[get_local_id(0)] = get_global_id(0);
			barrier(CLK_LOCAL_MEM_FENCE);
			out[get_global_id(0)] = shared[1023 - lane()];
		}`, 2048, 1024, tabulate(2048, func(i int) int { return i ^ 1023 }))
}

// The function indexes its vector through M0, which also holds the limit of local memory.
func TestLocalMemoryAfterACall(t *testing.T) {
	checkKernel(t, `__attribute__((noinline)) int pick(int16 v) { return v[get_group_id(0)]; }
		kernel void k(global int *out) {
			local int shared[4];
			int id = get_local_id(0), sum = 0;
			shared[id] = out[id];
			barrier(CLK_LOCAL_MEM_FENCE);
			for (int i = 0; i < out[3]; i++) sum += pick((int16)(i, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, id));
			out[4 + id] = shared[3 - id] + 10 * sum;
		}`, 4, 4, []int32{0, 1, 2, 3, 33, 32, 31, 30})
}

func TestPartialLastGroup(t *testing.T) {
	checkKernel(t, `kernel void k(global int *out) {
			out[get_global_id(0)] = get_num_groups(0) * 10000 + get_global_size(0) * 1000 + get_local_size(0) * 100 + get_local_id(0);
		}`, 5, 4, []int32{25400, 25401, 25402, 25403, 25400, 5})
}

// Each value is checked by the kernel's caller against the function's definition, at arguments where it is exact.
func TestBuiltinsThatLibclcLacks(t *testing.T) {
	cases := []struct {
		expression string
		want       int32
	}{
		{"log((half2)h).y", 0}, {"exp2(3 * h)", 8}, {"8 * rsqrt((half3)(16 * h)).z", 2}, {"2 * asinpi(h)", 1}, {"tgamma(5 * h)", 24},
		{"100 * asin(h)", 157}, {"degrees(h)", 57}, {"100 * radians(180 * h)", 314}, {"ldexp((half4)h, 5).w", 32},
		{"ldexp((half2)h, (int2)(1, 3)).y", 8}, {"step(h, (half2)(0, 2)).y", 1}, {"8 * smoothstep((half)0, 2 * h, (half8)h).s7", 4},
		{"cross((half3)(h, 0, 0), (half3)(0, 3, 0)).z", 3}, {"10 * normalize((half2)(0, 4 * h)).y", 10},
		{"bitselect(h, -2 * h, as_half((ushort)0x8000))", -1}, {"8 * smoothstep(0.0, 2.0, (double3)one).z", 4},
		{"mad_hi(one << 20, 1 << 20, 0x7fffffff)", -0x7fffff01}, {"mad_hi((char3)(-128 * one), (char3)4, (char3)5).z", 3},
		{"amd_bitalign((uint2)one, (uint2)0xf0, (uint2)4).y", 0x1000000f}, {"amd_bytealign((uint)one, 0x200u, 1u)", 0x1000002},
		{"amd_bfe(0xf0 * one, 4u, 4u)", -1}, {"amd_bfe(0xf0u * one, 4u, 4u)", 15}, {"amd_bfm(3u * one, 4u)", 0x70},
		{"amd_sad(0x0105u * one, 0x0402u, 10u)", 16}, {"amd_sadhi(5u * one, 2u, 1u)", 0x30001}, {"amd_sadw(0x10300u * one, 0u, 0u)", 0x301},
		{"amd_msad(0x0905u * one, 0x0002u, 0u)", 3}, {"amd_lerp(0x0301u * one, 0x0402u, 1u)", 0x0302},
		{"amd_median3(9 * one, -4, 2)", 2}, {"amd_unpack2(0x70000u * one)", 7}, {"amd_pack((float4)(one, 2, 300, -1))", 0xff0201},
		{"amd_qsad(0x0100000000ul * one, 0u, 7ul)", 0x10007},
	}
	source := "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nkernel void k(global int *out) {\nint one = out[1]; half h = one;\n"
	var want []int32
	for i, c := range cases {
		source += fmt.Sprintf("out[%d] = %s;\n", i, c.expression)
		want = append(want, c.want)
	}
	checkKernel(t, source+"}", 1, 1, want)
}

func TestAsyncCopiesOfThreeElements(t *testing.T) {
	checkKernel(t, `kernel void k(global int *out) {
			local int3 shared[2];
			prefetch((global int3 *)out, 2);
			event_t done = async_work_group_copy(shared, (global int3 *)out, 2, 0);
			wait_group_events(1, &done);
			done = async_work_group_strided_copy((global int3 *)out + 1, shared, 2, 2, 0);
			wait_group_events(2, (event_t[]){done, done});
		}`, 4, 4, []int32{0, 1, 2, 3, 0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7})
}

func TestPrintfGivesPoCLsText(t *testing.T) {
	f := newFolder(t)
	f.write("p.cl", testdata(t, "printf.cl"))
	const launch = "program = 'p.cl'\nglobal = [2]\nlocal = [1]\narg = [{name = 'in', type = 'i32', values = [-7, 300]}]\n"
	want, err := pocl.ForTest(t).Run(f.write("peer.toml", launch), 1)
	if err != nil || want.Printed == "" {
		t.Fatalf("PoCL printed nothing (%v)", err)
	}
	for _, level := range []string{"-O0", "-O2"} {
		// Work-groups may print in any order.
		got := strings.Split(f.run("options = '"+level+"'\n"+launch).Stdout, "\n")
		for line := range strings.Lines(want.Printed) {
			if !slices.Contains(got, strings.TrimSuffix(line, "\n")) {
				t.Errorf("%s: %q is missing from\n%s", level, line, strings.Join(got, "\n"))
			}
		}
	}
}

// The texts are those of glibc's printf. LLVM's own lowering gets each of these wrong.
func TestPrintfTakesAnyFormatAndAnyConstantString(t *testing.T) {
	f := newFolder(t)
	f.write("p.cl", `void say(constant char *text) { printf("<%s>", text); }
		constant char names[2][8] = {"zero", "one"};
		kernel void k(int n) {
			printf("%F %A %s %d\n", n / 8.0f, n / 8.0f, "text", n);
			printf("%f %.15f\n", 1e20, 0.1);
			printf("%%d %d%% done %s\n", n, "text");
			say(names[n & 1]), say(n > 0 ? "yes" : "no");
			printf(n > 0 ? "\\n \\72 %*d\n" : "%d", 4, n, n);
		}`)
	const want = "0.375000 0X1.8P-2 text 3\n100000000000000000000.000000 0.100000000000000\n%d 3% done text\n<one><yes>\\n \\72    3\n"
	for _, level := range []string{"-O0", "-O2"} {
		o := f.run("program = 'p.cl'\noptions = '" + level + "'\nglobal = [1]\nlocal = [1]\narg = [{type = 'i32', value = 3}]")
		if !strings.HasPrefix(o.Stdout, want) {
			t.Errorf("%s prints\n%s\nand not\n%s", level, o.Stdout, want)
		}
	}
}
