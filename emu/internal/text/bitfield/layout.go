// Package bitfield packs structs into dwords as their tags say, so that one declaration of a packet
// or register serves its builder, its decoder and its printer.
//
// The tag bits holds a name and the pieces of the value, lowest first, each as dword[high:low]. A
// piece may run on into the next dword, and "hex" asks for hexadecimal. The elements of an array
// follow one another. A []uint32 takes the rest from a dword on, and a struct starts at one:
//
//	Address uint64    `bits:"ADDRESS 1[31:0] 3[7:0] hex" help:"Where to write."`
//	Policy  uint8     `bits:"POLICY 2[26:25]" since:"gfx7"`
//	Flags   Flags     `bits:"FLAGS 4"`
//	Data    []uint32  `bits:"DATA 5"`
package bitfield

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// piece is a run of bits, counted from bit 0 of dword 0.
type piece struct{ start, width int }

func (p piece) String() string {
	dword, low := p.start/32, p.start%32
	if p.width == 1 {
		return fmt.Sprintf("%d[%d]", dword, low)
	}
	return fmt.Sprintf("%d[%d:%d]", dword, low+p.width-1, low)
}

type member struct {
	name, help, since string
	path              []int // field and element indices
	pieces            []piece
	hex               bool
}

func (m *member) in(v reflect.Value) reflect.Value {
	for _, i := range m.path {
		if v.Kind() == reflect.Array {
			v = v.Index(i)
		} else {
			v = v.Field(i)
		}
	}
	return v
}

type layout struct {
	members []member
	dwords  int     // before the tail
	tail    *member // or nil
}

// layouts caches what the tags say, by type.
var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	if l, ok := layouts.Load(t); ok {
		return l.(*layout)
	}
	l := &layout{}
	l.addStruct(t, nil, 0)
	layouts.Store(t, l)
	return l
}

func (l *layout) addStruct(t reflect.Type, path []int, base int) {
	for i := range t.NumField() {
		f := t.Field(i)
		words := strings.Fields(f.Tag.Get("bits"))
		m := member{name: words[0], help: f.Tag.Get("help"), since: f.Tag.Get("since"), path: append(slices.Clip(path), i)}
		for _, word := range words[1:] {
			if word == "hex" {
				m.hex = true
			} else {
				m.pieces = append(m.pieces, parsePiece(word, base))
			}
		}
		switch f.Type.Kind() {
		case reflect.Struct:
			l.addStruct(f.Type, m.path, m.pieces[0].start)
		case reflect.Slice:
			l.tail, l.dwords = &m, m.pieces[0].start/32
		case reflect.Array:
			l.addArray(m, f.Type.Len())
		default:
			l.add(m)
		}
	}
}

// addArray names the elements after the axes if there are three, and else by number.
func (l *layout) addArray(first member, length int) {
	for i := range length {
		m, p, suffix := first, first.pieces[0], strconv.Itoa(i)
		if length == 3 {
			suffix = "xyz"[i : i+1]
		}
		if m.name == strings.ToUpper(m.name) {
			suffix = strings.ToUpper(suffix)
		}
		m.name, m.path, m.pieces = m.name+"_"+suffix, append(slices.Clip(m.path), i), []piece{{p.start + i*p.width, p.width}}
		l.add(m)
	}
}

func (l *layout) add(m member) {
	l.members = append(l.members, m)
	for _, p := range m.pieces {
		l.dwords = max(l.dwords, (p.start+p.width+31)/32)
	}
}

// parsePiece reads "2[7:4]", "2[7]" or "2", which is the whole dword.
func parsePiece(text string, base int) piece {
	var n []int
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '0' || r > '9' }) {
		number, _ := strconv.Atoi(part)
		n = append(n, number)
	}
	if len(n) == 1 {
		n = append(n, 31, 0)
	}
	high, low := n[1], n[len(n)-1]
	return piece{base + 32*n[0] + low, high - low + 1}
}
