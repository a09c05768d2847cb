package clc

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// signature is one form of a built-in.
type signature struct {
	name       string
	parameters []clType
}

// String gives such as "fract(float4, __global float4 *)".
func (s signature) String() string {
	names := make([]string, len(s.parameters))
	for i, p := range s.parameters {
		names[i] = p.String()
	}
	return fmt.Sprintf("%s(%s)", s.name, strings.Join(names, ", "))
}

// clType is a type of OpenCL C. If it is a pointer, the other fields describe what it points to.
type clType struct {
	qualifiers string // each is followed by a space
	element    string
	lanes      int // 0 for a scalar
	pointer    bool
}

func (t clType) String() string {
	text := t.qualifiers + t.element
	if t.lanes > 0 {
		text += strconv.Itoa(t.lanes)
	}
	if t.pointer {
		text += " *"
	}
	return text
}

// The parts of the Itanium C++ ABI's mangling that OpenCL's built-ins use.
var (
	mangledElement = regexp.MustCompile(`^(?:Dv(2|3|4|8|16)_)?(Dh|[chstijlmfd])`)
	mangledOpaque  = regexp.MustCompile(`^\d+ocl_(event|sampler|image[123]d(?:_array|_buffer)?)(_ro|_wo)?`)
	mangledPointer = regexp.MustCompile(`^PU3AS([1345])(V?)(K?)`)
	mangledRepeat  = regexp.MustCompile(`^S(\d?)_`)

	mangledWords = map[string]string{
		"c": "char", "h": "uchar", "s": "short", "t": "ushort", "i": "int", "j": "uint", "l": "long", "m": "ulong",
		"Dh": "half", "f": "float", "d": "double",
		"1": "__global ", "3": "__local ", "4": "__constant ", "5": "__private ", "V": "volatile ", "K": "const ",
		"_ro": "read_only ", "_wo": "write_only ",
	}
)

// demangle reads the symbol of a built-in. It fails for one with any type that no built-in takes.
func demangle(symbol string) (s signature, ok bool) {
	m := mangledName.FindStringSubmatch(symbol)
	if m == nil {
		return s, false
	}
	length, err := strconv.Atoi(m[1])
	if err != nil || length > len(m[2]) {
		return s, false
	}
	s.name = m[2][:length]
	for d := (demangler{rest: m[2][length:]}); d.rest != ""; {
		parameter, ok := d.parameter()
		if !ok {
			return s, false
		}
		s.parameters = append(s.parameters, parameter)
	}
	return s, true
}

type demangler struct {
	rest string
	// seen holds the types that a later one may repeat: all so far but the plain scalars.
	seen []clType
}

func (d *demangler) take(pattern *regexp.Regexp) []string {
	m := pattern.FindStringSubmatch(d.rest)
	if m != nil {
		d.rest = d.rest[len(m[0]):]
	}
	return m
}

func (d *demangler) parameter() (clType, bool) {
	m := d.take(mangledPointer)
	target, ok := d.value()
	if m == nil || !ok {
		return target, ok
	}
	target.qualifiers = mangledWords[m[3]] + mangledWords[m[2]] + mangledWords[m[1]]
	pointer := target
	pointer.pointer = true
	d.seen = append(d.seen, target, pointer)
	return pointer, true
}

func (d *demangler) value() (clType, bool) {
	if m := d.take(mangledElement); m != nil {
		t := clType{element: mangledWords[m[2]]}
		if t.lanes, _ = strconv.Atoi(m[1]); t.lanes > 0 {
			d.seen = append(d.seen, t)
		}
		return t, true
	}
	if m := d.take(mangledOpaque); m != nil {
		t := clType{qualifiers: mangledWords[m[2]], element: m[1] + "_t"}
		d.seen = append(d.seen, t)
		return t, true
	}
	if m := d.take(mangledRepeat); m != nil {
		index := 0 // S_ is the first, and S0_ the second
		if m[1] != "" {
			index = int(m[1][0]-'0') + 1
		}
		if index < len(d.seen) {
			return d.seen[index], true
		}
	}
	return clType{}, false
}
