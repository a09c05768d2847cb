package opencl_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gpuweb/gpuweb/emu/clc"
)

const conventionsLaunch = `
kernel = "probe"
global = [24, 4]
local = [8, 2]
offset = [5, 70000]
arg = [
  {type = "i8", value = -3},
  {name = "out", type = "i32", count = 1152},
  {type = "i64", value = 0x700000001},
  {local_bytes = 64},
  {type = "f32", value = [1.0, 2.0, 4.0, 8.0]},
  {type = "i16", value = 1000},
]`

func checkConventions(t *testing.T, o outcome) {
	t.Helper()
	got := elements[[12]int32](t, o.bytes("out"))
	for i, row := range got {
		group, lane := int32(i/16), int32(i%16)
		want := [12]int32{
			5 + group%3*8 + lane%8, 70000 + group/3*2 + lane/8, 2, 70000, 24, 2, 3,
			101 * (15 - lane), (lane + group) * (lane + group), []int32{2, 3, 5, 7}[lane&1*2+group&1], 1004, 9,
		}
		if row != want {
			t.Fatalf("group %d, work-item %d:\n got %v\nwant %v", group, lane, row, want)
		}
	}
}

func TestEveryOptimisationLevel(t *testing.T) {
	for _, level := range []string{"-O0", "-O1", "-O2", "-O3", "-Os", "-cl-opt-disable"} {
		t.Run(level, func(t *testing.T) {
			f := newFolder(t)
			f.write("p.cl", testdata(t, "conventions.cl"))
			checkConventions(t, f.run("program = 'p.cl'\noptions = '"+level+"'"+conventionsLaunch))
		})
	}
}

// workItems stands in for libclc, whose work-item functions suit few targets in any one release.
// It follows LLVM's documentation of each target, through clang's own built-ins.
const workItems = `
#define AXES(x, y) (axis == 0 ? (x) : (y))
#define AT(type, base, offset) (((__constant type *)((__constant char *)base() + (offset)))[axis])
#define FUNCTION(name, value) static size_t my_##name(uint axis) { return value; }
FUNCTION(local_id, AXES(__builtin_amdgcn_workitem_id_x(), __builtin_amdgcn_workitem_id_y()))
FUNCTION(group_id, AXES(__builtin_amdgcn_workgroup_id_x(), __builtin_amdgcn_workgroup_id_y()))
#ifdef PLAIN
FUNCTION(local_size, AT(uint, __builtin_amdgcn_kernarg_segment_ptr, 24))
FUNCTION(global_size, AT(uint, __builtin_amdgcn_kernarg_segment_ptr, 12))
#else
FUNCTION(local_size, AT(ushort, __builtin_amdgcn_dispatch_ptr, 4))
FUNCTION(global_size, AT(uint, __builtin_amdgcn_dispatch_ptr, 12))
#endif
#if VERSION >= 5
FUNCTION(global_offset, AT(ulong, __builtin_amdgcn_implicitarg_ptr, 40))
FUNCTION(num_groups, AT(uint, __builtin_amdgcn_implicitarg_ptr, 0))
FUNCTION(work_dim, AT(ushort, __builtin_amdgcn_implicitarg_ptr, 64))
#elif VERSION
FUNCTION(global_offset, AT(ulong, __builtin_amdgcn_implicitarg_ptr, 0))
FUNCTION(num_groups, my_global_size(axis) / my_local_size(axis))
FUNCTION(work_dim, AT(ushort, __builtin_amdgcn_dispatch_ptr, 2))
#else
FUNCTION(global_offset, AT(uint, __builtin_amdgcn_implicitarg_ptr, 4))
FUNCTION(num_groups, my_global_size(axis) / my_local_size(axis))
FUNCTION(work_dim, AT(uint, __builtin_amdgcn_implicitarg_ptr, 0))
#endif
#define get_local_id my_local_id
#define get_group_id my_group_id
#define get_local_size my_local_size
#define get_global_size my_global_size
#define get_global_offset my_global_offset
#define get_num_groups my_num_groups
#define get_work_dim() my_work_dim(0)
#define get_global_id(axis) (my_group_id(axis) * my_local_size(axis) + my_local_id(axis) + my_global_offset(axis))
#define barrier(flags) (__builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup"), __builtin_amdgcn_s_barrier())
`

// TestEveryFlavour runs binaries that were built without our recipe.
func TestEveryFlavour(t *testing.T) {
	compiler, err := clc.Find()
	if err != nil {
		t.Skip(err)
	}
	const hsa = "-target amdgcn-amd-amdhsa -mcode-object-version="
	oldLibclc := filepath.Base(compiler.Libclc) == "amdgcn--amdhsa.bc"
	for _, c := range []struct {
		name, flags, libclc, launch string
		link                        bool
	}{
		{name: "v4", flags: hsa + "4 -DVERSION=4 -O2"},
		{name: "v4 linked", flags: hsa + "4 -DVERSION=4 -O0", link: true},
		{name: "v5 sections", flags: hsa + "5 -DVERSION=5 -O2 -ffunction-sections -fdata-sections"},
		{name: "v5 offset table", flags: hsa + "5 -DVERSION=5 -O0 -fvisibility=default"},
		{name: "v5 offset table linked", flags: hsa + "5 -DVERSION=5 -O0 -fvisibility=default", link: true},
		{name: "v6 linked", flags: hsa + "6 -DVERSION=6 -O2", link: true},
		{name: "stock libclc", flags: hsa + "5 -O2", libclc: filepath.Base(compiler.Libclc), launch: "hidden_layout = 'libclc'"},
		{name: "mesa3d", flags: "-target amdgcn-mesa-mesa3d -O2", libclc: "tahiti-amdgcn-mesa-mesa3d.bc"},
		{name: "mesa3d unoptimised", flags: "-target amdgcn-mesa-mesa3d -O0"},
		{name: "amdgcn", flags: "-target amdgcn-- -O2", libclc: "tahiti-amdgcn--.bc"},
		{name: "amdgcn unoptimised", flags: "-target amdgcn-- -O0", libclc: "tahiti-amdgcn--.bc"},
		{name: "amdgcn without libclc", flags: "-target amdgcn-- -O2 -DPLAIN"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if strings.HasPrefix(c.libclc, "tahiti") && !oldLibclc {
				t.Skip("libclc 22 does not get the grid's sizes right for this target")
			}
			f := newFolder(t)
			source, flags := workItems+testdata(t, "conventions.cl"), strings.Fields(c.flags)
			if c.libclc != "" {
				source = testdata(t, "conventions.cl")
				flags = append(flags, "-Xclang", "-mlink-builtin-bitcode", "-Xclang", filepath.Join(filepath.Dir(compiler.Libclc), c.libclc))
			}
			common := []string{"-cl-std=CL1.2", "-mcpu=tahiti", "-nogpulib", "-g", "-w", f.write("p.cl", source), "-o", "p.bin"}
			if !c.link {
				common = append(common, "-c")
			} else if linker, _ := exec.Command(compiler.Clang, "-print-prog-name=ld.lld").Output(); !filepath.IsAbs(string(linker)) {
				t.Skip("ld.lld is not installed")
			}
			f.tool(compiler.Clang, slices.Concat(common, flags)...)
			checkConventions(t, f.run("program = 'p.bin'\n"+c.launch+conventionsLaunch))
		})
	}
}

// Today's LLVM cannot write code object v3, but Debian's PoCL brings one that can.
func TestCodeObjectV3(t *testing.T) {
	clang, err := exec.LookPath("clang-15")
	if err != nil {
		t.Skip(err)
	}
	f := folder{t, t.TempDir()}
	f.tool(clang, "-cl-std=CL1.2", "-target", "amdgcn-amd-amdhsa", "-mcpu=tahiti", "-mcode-object-version=3", "-DVERSION=3",
		"-nogpulib", "-O2", "-g", "-c", f.write("p.cl", workItems+testdata(t, "conventions.cl")), "-o", "p.bin")
	checkConventions(t, f.run("program = 'p.bin'"+conventionsLaunch))
}

func (f folder) tool(name string, args ...string) {
	f.t.Helper()
	command := exec.Command(name, args...)
	command.Dir = f.path
	if output, err := command.CombinedOutput(); err != nil {
		f.t.Fatalf("%v: %v\n%s", command, err, output)
	}
}
