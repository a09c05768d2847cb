package testbench

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// In the debugger, a table of this name stands in for a launch file, and the test comes with it as files.
var launchTable = regexp.MustCompile(`(?m)^\s*\[miaow\]`)

// LaunchText is that stand-in.
func LaunchText(compat string) string {
	return fmt.Sprintf("[miaow]\ncompat = %q # multi2sim, rtl, none, or auto for the rules of whoever wrote the traces\n", compat)
}

// IsLaunchText tells it from a launch file.
func IsLaunchText(text string) bool { return launchTable.MatchString(text) }

// ParseLaunchText reads it, for a test with those traces.
func ParseLaunchText(text string, traces *Traces) (Compat, error) {
	var file struct{ Miaow struct{ Compat string } }
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return 0, fmt.Errorf(`the launch of a MIAOW test is [miaow] and one key, as in compat = "rtl": %w`, err)
	}
	return CompatFor(file.Miaow.Compat, traces)
}
