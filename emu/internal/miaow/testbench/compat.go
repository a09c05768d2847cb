package testbench

import (
	"fmt"
	"strings"
)

// Compat is a set of departures from Southern Islands. docs/miaow.md describes each under its name.
type Compat uint

const (
	denormals Compat = 1 << iota
	mulkSetsSCC
	addresses32
	unaligned
	uncheckedScalarBuffers
	uncheckedLDS
	rawTypedBuffers
	typedAddressIsOffset
	startAtZero
	ldsWithoutOffset
	shiftedSecondByte

	bothCompat      = denormals | mulkSetsSCC | addresses32 | unaligned | uncheckedScalarBuffers | uncheckedLDS | rawTypedBuffers
	multi2simCompat = bothCompat | typedAddressIsOffset | startAtZero
	rtlCompat       = bothCompat | ldsWithoutOffset | shiftedSecondByte
)

// CompatFor is [ParseCompat], and takes "auto" for the departures of whoever wrote the traces, which may be nil.
func CompatFor(name string, traces *Traces) (Compat, error) {
	switch {
	case !strings.EqualFold(name, "auto"):
		return ParseCompat(name)
	case traces != nil && traces.fromRTL:
		return rtlCompat, nil
	}
	return multi2simCompat, nil
}

// String is the name that ParseCompat reads.
func (c Compat) String() string {
	switch c {
	case multi2simCompat:
		return "multi2sim"
	case rtlCompat:
		return "rtl"
	}
	return "none"
}

// ParseCompat reads "multi2sim", which is also the default, "rtl" or "none".
func ParseCompat(name string) (Compat, error) {
	switch strings.ToLower(name) {
	case "", "multi2sim":
		return multi2simCompat, nil
	case "rtl":
		return rtlCompat, nil
	case "none":
		return 0, nil
	}
	return 0, fmt.Errorf("%.40q is no compatibility mode; use multi2sim, rtl or none", name)
}

func (c Compat) has(setting Compat) bool { return c&setting != 0 }
