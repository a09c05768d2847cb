package clc

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
)

// The prelude corrects and completes libclc.
var (
	//go:embed prelude/base.h
	basePrelude string
	//go:embed prelude/printf.h
	printfPrelude string
	//go:embed prelude/images.h
	imagePrelude string
	//go:embed prelude/halves.h
	halfPrelude string
	//go:embed prelude/gaps.h
	gapPrelude string
	//go:embed prelude/media.h
	mediaPrelude string
	//go:embed prelude/shifts.h
	shiftPrelude string
)

const (
	preludeName = "<prelude>"
	// clangGroupSize is the largest work-group that clang assumes unless it is told otherwise.
	clangGroupSize = 256
)

// prelude returns the parts that a program may need, judged by its text with all includes.
// Leaving the others out saves time, and keeps their functions out of the code.
func prelude(text string) string {
	parts := []string{basePrelude}
	for _, part := range []struct {
		text  string
		words []string
	}{
		{printfPrelude, []string{"printf"}},
		{imagePrelude, []string{"image1d", "image2d", "image3d", "_image", "sampler_t"}},
		{halfPrelude, []string{"cl_khr_fp16", "EXTENSION all"}},
		{gapPrelude, []string{"async_work_group", "prefetch", "smoothstep", "mad_hi"}},
		{mediaPrelude, []string{"amd_"}},
		{shiftPrelude, []string{"v_lshlrev_b64", "v_lshrrev_b64", "v_ashrrev_i64"}},
	} {
		if slices.ContainsFunc(part.words, func(word string) bool { return strings.Contains(text, word) }) {
			parts = append(parts, part.text)
		}
	}
	return strings.Join(parts, "")
}

// kernelMacros returns definitions that add attributes to every kernel.
func (b *build) kernelMacros() string {
	var attributes []string
	if b.GroupSize > clangGroupSize {
		attributes = append(attributes, "amdgpu_flat_work_group_size(1, 1024)")
	}
	if b.options.level == "-O0" {
		// LLVM 19 crashes on a call to a kernel, so none may be left.
		attributes = append(attributes, "always_inline")
	}
	if attributes == nil {
		return ""
	}
	return fmt.Sprintf("#define __kernel __kernel __attribute__((%s))\n#define kernel __kernel\n", strings.Join(attributes, ", "))
}

// input returns all that clang reads from its standard input.
func (b *build) input(prelude string) string {
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "?", `\?`)
	return fmt.Sprintf("#line 1 %q\n%s%s#line 1 \"<build options>\"\n%s#line 1 \"%s\"\n%s\n",
		preludeName, prelude, b.kernelMacros(), b.options.macros, quote.Replace(b.Name), b.Text)
}
