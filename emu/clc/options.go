package clc

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/google/shlex"
)

// options is a parsed string of OpenCL build options.
type options struct {
	level string
	flags []string
	// macros holds the -D and -U options as directives. They follow the prelude, which they could otherwise break.
	macros string
}

// Other options could make clang read or write files, or produce code that is not for us.
var (
	levelOption  = regexp.MustCompile(`^-O[0-3sz]?$`)
	passedOption = regexp.MustCompile(`^(-cl-std=\w+(\.\d)?|-cl-(single-precision-constant|denorms-are-zero|` +
		`fp32-correctly-rounded-divide-sqrt|mad-enable|no-signed-zeros|unsafe-math-optimizations|finite-math-only|` +
		`fast-relaxed-math|strict-aliasing|uniform-work-group-size)|-w|-W[\w=+#-]+|-pedantic|-ffp-contract=\w+|` +
		`-f(no-)?(unroll-loops|inline|inline-functions|vectorize|slp-vectorize|fast-math|strict-aliasing|wrapv))$`)
	ignoredOption = regexp.MustCompile(`^(-g|-cl-kernel-arg-info)$`) // both are always on
	macroName     = regexp.MustCompile(`^[A-Za-z_]\w*(\([\w\s,.]*\))?$`)
)

func parseOptions(text string) (options, error) {
	o := options{level: "-O2"}
	words, err := shlex.Split(text)
	if err != nil {
		return o, fmt.Errorf("the build options %q have an unfinished quotation", text)
	}
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		if word == "-D" || word == "-U" || word == "-I" {
			if len(words) == 0 {
				return o, fmt.Errorf("build option %s needs a value", word)
			}
			word, words = word+words[0], words[1:]
		}
		if err := o.add(word); err != nil {
			return o, err
		}
	}
	return o, nil
}

func (o *options) add(word string) error {
	switch {
	case strings.HasPrefix(word, "-D"), strings.HasPrefix(word, "-U"):
		return o.addMacro(word)
	case strings.HasPrefix(word, "-I") && len(word) > 2:
		// The driver passes the path on as a word of its own, and one that starts with @ would name a file of options.
		if word[2] == '@' {
			word = "-I./" + word[2:]
		}
		o.flags = append(o.flags, word)
	case passedOption.MatchString(word):
		o.flags = append(o.flags, word)
	case levelOption.MatchString(word):
		o.level = word
	case word == "-cl-opt-disable":
		o.level = "-O0"
	case !ignoredOption.MatchString(word):
		return fmt.Errorf("build option %q is unknown; use -D, -U, -I, -O0 to -O3, -w, -W... or one of OpenCL's -cl-... options", word)
	}
	return nil
}

func (o *options) addMacro(word string) error {
	name, value, hasValue := strings.Cut(word[2:], "=")
	if !macroName.MatchString(name) || strings.ContainsAny(word, "\r\n") {
		return fmt.Errorf("build option %q is not of the form -DNAME, -DNAME=VALUE or -UNAME", word)
	}
	if !hasValue {
		value = "1"
	}
	bare, _, _ := strings.Cut(name, "(")
	o.macros += fmt.Sprintf("#undef %s\n", bare)
	if word[1] == 'D' {
		o.macros += fmt.Sprintf("#define %s %s\n\n", name, value) // the empty line ends a value whose last character is a backslash
	}
	return nil
}
