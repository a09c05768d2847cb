package clc

import (
	"context"
	"path"
	"slices"
	"strings"
)

// arguments returns clang's command line, but for the kind of output.
func (b *build) arguments() []string {
	return slices.Concat([]string{
		"-x", "cl", "-cl-std=CL1.2", "-target", "amdgcn-amd-amdhsa", "-mcpu=tahiti", "-mcode-object-version=5", b.options.level,
		"-nogpulib", "-nostdlibinc", "-I.", "-cl-kernel-arg-info",
		"-fgnu89-inline", // or a plain inline function stays undefined at -O0
		"-D__OPENCL_VERSION__=120", "-D__IMAGE_SUPPORT__=1",
		"-Xclang", "-cl-ext=-cl_khr_mipmap_image,-cl_khr_mipmap_image_writes,-cl_khr_subgroups,-cl_khr_depth_images",
		"-Xclang", "-mlink-builtin-bitcode", "-Xclang", b.Libclc,
		"-Xclang", "-main-file-name", "-Xclang", strings.TrimLeft(path.Base(b.Name), "@"), "-fdebug-compilation-dir=.",
		"-Wno-linker-warnings", "-Wno-error=incompatible-pointer-types", "-Wno-unused-command-line-argument",
		"-fno-color-diagnostics", "-fno-crash-diagnostics",
	}, b.options.flags)
}

// run compiles the source with its prelude.
func (b *build) run(ctx context.Context, outputFlags ...string) (output []byte, log string, err error) {
	input := b.input(prelude(b.whole))
	if b.Dir == "" {
		return b.runInOverlay(ctx, input, outputFlags)
	}
	return b.clang(ctx, b.Dir, input, outputFlags...)
}
