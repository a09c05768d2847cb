package opencl

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/gpuweb/gpuweb/emu/clc"
	"github.com/gpuweb/gpuweb/hwbridge/internal/backend"
)

// program is what a driver is given to build.
type program struct{ text, options string }

var (
	standardOption = regexp.MustCompile(`^-cl-(std=CL\d\.\d|opt-disable|single-precision-constant|denorms-are-zero|` +
		`fp32-correctly-rounded-divide-sqrt|mad-enable|no-signed-zeros|unsafe-math-optimizations|finite-math-only|fast-relaxed-math)$`)
	// clangOptions has what says the same in OpenCL's terms. Clang's others change no result.
	clangOptions    = map[string]string{"-O0": "-cl-opt-disable", "-ffast-math": "-cl-fast-relaxed-math"}
	computedInclude = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]+(\w)`)
)

// prepare writes macros into the text, since each vendor quotes options in its own way.
func prepare(work *backend.Work, g grid) (program, error) {
	words, err := clc.SplitOptions(work.Launch.Options)
	if err != nil {
		return program{}, fmt.Errorf("the build options: %w", err)
	}
	var head strings.Builder
	var options []string
	for _, word := range words {
		switch {
		case strings.HasPrefix(word, "-D"), strings.HasPrefix(word, "-U"):
			head.WriteString(macro(word))
		case word == "-ffp-contract=off":
			head.WriteString("#pragma OPENCL FP_CONTRACT OFF\n")
		case standardOption.MatchString(word):
			options = append(options, word)
		case clangOptions[word] != "":
			options = append(options, clangOptions[word])
		}
	}
	text := fmt.Sprintf("%s#line 1 %q\n%s\n", head.String(), work.Launch.Program, work.Source)
	text = computedInclude.ReplaceAllString(text, "#error a header whose name comes from a macro cannot be sent to a driver: $1")
	if work.Foreign {
		if text, err = seal(text); err != nil {
			return program{}, err
		}
	}
	return program{g.disguise() + text, strings.Join(options, " ")}, nil
}

func macro(option string) string {
	name, value, hasValue := strings.Cut(option[2:], "=")
	bare, _, _ := strings.Cut(name, "(")
	switch {
	case option[1] == 'U':
		return fmt.Sprintf("#undef %s\n", bare)
	case !hasValue:
		value = "1"
	}
	return fmt.Sprintf("#undef %s\n#define %s %s\n\n", bare, name, value)
}
