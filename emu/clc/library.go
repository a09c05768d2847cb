package clc

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// The library, in the folder of that name, holds the built-ins that libclc lacks or gets wrong. It is linked ahead of libclc.
// Only the forms that a program calls are compiled, which takes far less time than all of them would.

// supply says how the library defines some forms of built-ins.
type supply struct {
	// forms matches the start of a [signature]'s text, or a symbol that is not mangled.
	forms *regexp.Regexp
	file  string
	// call computes the result from ARGS, and may use the groups of forms. It is empty if the file defines the symbol itself.
	call string
	// whole passes vectors as they are. Otherwise call gets one lane at a time, and halves as floats unless keepHalves is set.
	whole, keepHalves bool
}

// supplies lists them. The first that matches a form defines it.
var supplies = sync.OnceValue(func() []supply {
	const (
		ours     = "our_$1(ARGS)"
		floats   = `(?:half|float|double)`
		rounding = `(_rt[enpz])`
	)
	forms := func(pattern string) *regexp.Regexp { return regexp.MustCompile("^" + pattern) }
	return []supply{
		{forms: forms(`printf$`), file: "printf.cl"},
		{forms: forms(`__translate_sampler_initializer$`), file: "images.cl"},
		{forms: forms(`((?:read|write|get)_image\w+)\(`), file: "images.cl", call: ours, whole: true},
		{forms: forms(`(async_work_group\w+|prefetch)\([\w ]+3 \*`), file: "copies.cl", call: ours, whole: true},
		{forms: forms(`(amd_pack|amd_sad4)\(`), file: "media.cl", call: ours, whole: true},
		{forms: forms(`(amd_(?:b\w+align|lerp|m?q?sad(?:hi|w|d)?|bf[em]|unpack\d|m\w+3))\(`), file: "media.cl", call: ours},

		{forms: forms(`convert_(` + floats + `)\d*` + rounding + `\(`), file: "conversions.cl", call: "to_$1(ARGS, ROUND$2)"},
		{forms: forms(`convert_([a-z]+)\d*(_sat)` + rounding + `?\(` + floats), file: "conversions.cl", call: "to_$1$2(ARGS, ROUND$3)"},
		{forms: forms(`convert_([a-z]+)\d*` + rounding + `\(` + floats), file: "conversions.cl", call: "to_$1(ARGS, ROUND$2)"},
		{forms: forms(`vstore_half\d*` + rounding + `?\(`), file: "conversions.cl", call: "store_halves(ARGS, false, ROUND$1)", whole: true},
		{forms: forms(`vstorea_half\d*` + rounding + `?\(`), file: "conversions.cl", call: "store_halves(ARGS, true, ROUND$1)", whole: true},

		{forms: forms(`(mad_hi)\(`), file: "integers.cl", call: ours},
		{forms: forms(`(sub_sat)\((?:int|long)`), file: "integers.cl", call: ours},
		{forms: forms(`(mad_sat)\(long`), file: "integers.cl", call: ours},
		{forms: forms(`(abs)\((?:char|short|int|long)`), file: "integers.cl", call: ours},

		{forms: forms(`(fract)\(half`), file: "floats.cl", call: "fract_of_half(ARGS)"},
		{forms: forms(`(nextafter|fma|bitselect)\(half`), file: "floats.cl", call: "${1}_of_halves(ARGS)", keepHalves: true},
		{forms: forms(`(sinpi|cospi|tanpi|sign|rootn|clamp|lgamma_r|fract|nextafter)\(` + floats), file: "floats.cl", call: ours},
		{forms: forms(`(sincos|powr?)\(double`), file: "floats.cl", call: ours},
		{forms: forms(`(nan)\(ulong`), file: "floats.cl", call: ours},
		{forms: forms(`(sin|tan|asin|asinpi|atan|atanpi|expm1|erf)\(double`), file: "floats.cl", call: "KEEPING_ZERO($1, ARGS)"},
		{forms: forms(`fma\(float`), call: "__builtin_fmaf(ARGS)"},

		{forms: forms(`(tgamma)\(`), file: "gamma.cl", call: ours},
		{forms: forms(`(length|distance|normalize)\(`), file: "geometry.cl", call: ours, whole: true},
		{forms: forms(`(cross)\(half`), file: "geometry.cl", call: ours, whole: true},

		// These are computed lane by lane with libclc's scalar forms.
		{forms: forms(`(log|asin|exp2|rsqrt|asinpi|degrees|radians|step|smoothstep|ldexp|copysign|modf)\(half`), call: "$1(ARGS)"},
		{forms: forms(`(smoothstep)\(double, double, double\d`), call: "$1(ARGS)"},
	}
})

// declaration matches a function that a module of LLVM's text calls and does not define.
var declaration = regexp.MustCompile(`^declare (.*) @(\w+)\(`)

// mangledPrefix starts the symbol of each of libclc's built-ins.
const mangledPrefix = "_Z"

// ourSymbol names the library's form of a built-in, which can then call libclc's.
func ourSymbol(symbol string) string { return "gpuweb." + strings.TrimPrefix(symbol, mangledPrefix) }

// useLibrary returns the module with its calls turned to the library, and the OpenCL C that defines what it then needs.
// That is empty if it needs nothing.
func useLibrary(module string) (turned, source string) {
	var files, renamings []string
	var definitions strings.Builder
	for line := range strings.Lines(module) {
		m := declaration.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		result, symbol, text := m[1], m[2], m[2]
		form, mangled := demangle(symbol)
		if mangled {
			text = form.String()
		}
		s, call, found := findSupply(text)
		if found && s.file != "" && !slices.Contains(files, s.file) {
			files = append(files, s.file)
		}
		if call != "" {
			definitions.WriteString(s.define(symbol, form, resultType(result), call))
			renamings = append(renamings, " @"+symbol+"(", " @"+ourSymbol(symbol)+"(")
		}
	}
	if files == nil && renamings == nil {
		return module, ""
	}
	for _, name := range slices.Insert(files, 0, "common.h") {
		text, _ := recipe.ReadFile("library/" + name) // a test reads each
		source += fmt.Sprintf("#line 1 \"<library>/%s\"\n%s", name, text)
	}
	return renameCalls(module, strings.NewReplacer(renamings...)), source + "#line 1 \"<library>\"\n" + definitions.String()
}

// findSupply also returns the supply's call, with the groups filled in.
func findSupply(form string) (s supply, call string, found bool) {
	for _, s := range supplies() {
		if groups := s.forms.FindStringSubmatchIndex(form); groups != nil {
			return s, string(s.forms.ExpandString(nil, s.call, form, groups)), true
		}
	}
	return supply{}, "", false
}

func renameCalls(module string, renamer *strings.Replacer) string {
	var renamed strings.Builder
	for line := range strings.Lines(module) {
		if !strings.HasPrefix(line, "@") { // which is data, and may hold any text
			line = renamer.Replace(line)
		}
		renamed.WriteString(line)
	}
	return renamed.String()
}

var llvmResult = regexp.MustCompile(`(zeroext )?(?:<(\d+) x )?(void|i8|i16|i32|i64|half|float|double)>?$`)

// resultType reads a result, which a symbol does not give, from a declaration. An integer gets the right bits but
// maybe not the right sign.
func resultType(declared string) clType {
	m := llvmResult.FindStringSubmatch(declared)
	if m == nil {
		return clType{element: "event_t"} // No built-in returns another kind of pointer.
	}
	t := clType{element: cmp.Or(map[string]string{"i8": "char", "i16": "short", "i32": "int", "i64": "long"}[m[3]], m[3])}
	if m[1] != "" {
		t.element = "u" + t.element
	}
	t.lanes, _ = strconv.Atoi(m[2])
	return t
}

// define writes the function for one form.
func (s supply) define(symbol string, form signature, result clType, call string) string {
	var parameters, arguments []string
	for i, p := range form.parameters {
		arguments = append(arguments, fmt.Sprint("a", i))
		parameters = append(parameters, fmt.Sprintf("%v a%d", p, i))
	}
	var body string
	switch whole := strings.ReplaceAll(call, "ARGS", strings.Join(arguments, ", ")); {
	case !s.whole:
		body = s.laneByLane(form, result, call)
	case result.lanes > 0:
		body = fmt.Sprintf("return as_%v(%s);", result, whole)
	default:
		body = fmt.Sprintf("return %s;", whole)
	}
	head := fmt.Sprintf("EXPORTED %v form%s(%s)", result, symbol, strings.Join(parameters, ", "))
	return fmt.Sprintf("%s __asm(%q);\n%[1]s { %[3]s }\n", head, ourSymbol(symbol), body)
}

// laneByLane returns statements that make the call for each lane. A scalar argument serves all lanes, and a pointer
// gets a second result.
func (s supply) laneByLane(form signature, result clType, call string) string {
	lane := func(t clType) string {
		if t.lanes > 0 {
			return "[i]"
		}
		return ""
	}
	var arguments []string
	var before, keep, after string
	for i, p := range form.parameters {
		computed := p.element
		if computed == "half" && !s.keepHalves {
			computed = "float"
		}
		if p.pointer {
			before = fmt.Sprintf("%v second; %s part;", clType{element: p.element, lanes: p.lanes}, computed)
			keep, after = fmt.Sprintf("second%s = part;", lane(p)), fmt.Sprintf("*a%d = second;", i)
			arguments = append(arguments, "&part")
		} else {
			arguments = append(arguments, fmt.Sprintf("(%s)a%d%s", computed, i, lane(p)))
		}
	}
	return fmt.Sprintf(`%v result; %s _Pragma("unroll") for (int i = 0; i < %d; i++) { result%s = %s; %s } %s return result;`,
		result, before, max(result.lanes, 1), lane(result), strings.ReplaceAll(call, "ARGS", strings.Join(arguments, ", ")), keep, after)
}
