package pm4

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"github.com/gpuweb/gpuweb/emu/internal/text/bitfield"
)

// Field is one field of a packet or register: its Name, its Bits as dword[high:low], its Value, that
// value as Text, a line of Help, and Since, which names what brought it in if SI lacks it.
type Field = bitfield.Field

// describe lists the fields of words, and then any bits from dword first on that no field has.
func describe(like any, words []uint32, first int) []Field {
	value := bitfield.Unpack(like, words)
	fields := bitfield.Describe(value)
	known, _ := bitfield.Pack(value) // what was unpacked fits
	for i := first; i < len(known); i++ {
		if stray := words[i] &^ known[i]; stray != 0 {
			fields = append(fields, Field{
				Name: "OTHER_BITS", Bits: fmt.Sprintf("%d[31:0]", i), Value: uint64(stray), Text: fmt.Sprintf("0x%08x", stray),
				Help: "Bits that are set outside the fields above. The emulator ignores them.",
			})
		}
	}
	return fields
}

// Fields lists the packet's fields, except the values that [Decoded.Writes] lists.
func (d Decoded) Fields() []Field {
	fields := describe(d.Packet, d.Words, 1)
	if len(d.Writes()) == 0 {
		fields = append(fields, bitfield.DescribeTail(d.Packet)...)
	}
	return fields
}

// Writes lists the values that a [SetShReg], [SetConfigReg] or [WriteData] puts in registers.
func (d Decoded) Writes() []Write {
	var first, step Register = 0, 4
	var values []uint32
	switch p := d.Packet.(type) {
	case SetShReg:
		first, values = ShStart+4*Register(p.Index), p.Values
	case SetConfigReg:
		first, values = ConfigStart+4*Register(p.Index), p.Values
	case WriteData:
		if p.To == InRegister {
			first, values = 4*Register(p.Address), p.Data
		}
		if p.OneAddress {
			step = 0
		}
	}
	var writes []Write
	for i, value := range values {
		writes = append(writes, Write{first + step*Register(i), value})
	}
	return writes
}

// Extensions names what the packet uses that SI lacks, such as "USE_THREAD_DIMENSIONS (gfx7)".
// A packet with any must not be sent to an SI card.
func (d Decoded) Extensions() []string {
	names := extensions(Field{Name: d.Name(), Since: d.Since()}, bitfield.Describe(d.Packet))
	for _, w := range d.Writes() {
		names = append(names, w.Extensions()...)
	}
	return names
}

// Extensions is as for a packet.
func (w Write) Extensions() []string { return extensions(w.Describe()) }

func extensions(whole Field, parts []Field) (names []string) {
	for _, f := range append([]Field{whole}, inUse(parts)...) {
		if f.Since != "" {
			names = append(names, f.Name+" ("+f.Since+")")
		}
	}
	return names
}

// Print writes packets field by field, with the registers that they set.
func Print(w io.Writer, packets []Decoded) error {
	out := bufio.NewWriter(w)
	line := func(indent string, f Field) {
		fmt.Fprintf(out, "        %-36s %s%s\n", indent+f.Name, f.Text, extensionMark(f.Since))
	}
	for _, d := range packets {
		fmt.Fprintf(out, "%5d %s%s ", d.Offset, d.Name(), extensionMark(d.Since()))
		const shown = 9
		for _, word := range d.Words[:min(len(d.Words), shown)] {
			fmt.Fprintf(out, " %08x", word)
		}
		if len(d.Words) > shown {
			fmt.Fprint(out, " ...")
		}
		fmt.Fprintln(out)
		for _, f := range inUse(d.Fields()) {
			line("", f)
		}
		for _, write := range d.Writes() {
			whole, parts := write.Describe()
			line("", whole)
			for _, f := range inUse(parts) {
				line("  ", f)
			}
		}
	}
	return out.Flush()
}

// inUse drops the fields of later chips that are 0.
func inUse(fields []Field) []Field {
	return slices.DeleteFunc(fields, func(f Field) bool { return f.Since != "" && f.Value == 0 })
}

func extensionMark(since string) string {
	if since == "" {
		return ""
	}
	return " [not on SI: " + since + "]"
}
