package asm

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gpuweb/gpuweb/emu/internal/program/catalyst"
)

// catalystSections writes what a Catalyst binary says of its kernels, where the loader finds it again.
func (d *disassembler) catalystSections() {
	section := func(name string) { d.printf("\n\t.section %s,\"\",@progbits\n", symbolText(name)) }
	for _, k := range d.Kernels {
		section(catalyst.MetadataSection + k.Name)
		for line := range strings.Lines(k.Catalyst.Metadata) {
			d.printf("\t.ascii %s\n", stringText(line))
		}
		section(catalyst.InfoSection + k.Name)
		for _, s := range k.Catalyst.Info {
			text := fmt.Sprintf(".long %#x, %#x", s.Key, s.Value)
			if meaning := s.Meaning(); meaning != "" {
				d.statement(text, meaning)
			} else {
				d.printf("\t%s\n", text)
			}
		}
	}
	constants := d.Kernels[0].Catalyst.Constants
	for _, id := range slices.Sorted(maps.Keys(constants)) {
		section(fmt.Sprint(catalyst.ConstantsSection, id))
		for data := range slices.Chunk(constants[id], 32) {
			d.printf("\t%s\n", asData(data))
		}
	}
}

// stringText quotes bytes with only the escapes that every assembler has.
func stringText(s string) string {
	var text strings.Builder
	for _, c := range []byte(s) {
		switch {
		case c == '\n':
			text.WriteString(`\n`)
		case c < ' ' || c > '~' || c == '"' || c == '\\':
			fmt.Fprintf(&text, `\%03o`, c)
		default:
			text.WriteByte(c)
		}
	}
	return `"` + text.String() + `"`
}
