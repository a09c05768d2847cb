package bitfield

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Field is one field of a packet or register, with its value.
type Field struct {
	Name string
	// Bits says where it lies, as dword[high:low], lowest piece first.
	Bits  string
	Value uint64
	// Text is the value as it is best read.
	Text string
	Help string
	// Since names what brought the field in, if Southern Islands lacks it.
	Since string
}

// Size returns how many dwords a struct has before its tail, and whether it has one.
func Size(v any) (dwords int, tail bool) {
	l := layoutOf(reflect.TypeOf(v))
	return l.dwords, l.tail != nil
}

// Pack returns a struct's dwords. A value too wide for its field is an error.
func Pack(v any) ([]uint32, error) {
	value := reflect.ValueOf(v)
	l := layoutOf(value.Type())
	words := make([]uint32, l.dwords)
	for i := range l.members {
		m := &l.members[i]
		whole := number(m.in(value))
		rest, width := whole, 0
		for _, p := range m.pieces {
			p.put(words, rest)
			rest, width = rest>>p.width, width+p.width
		}
		if rest != 0 {
			return nil, fmt.Errorf("%s is %s, which does not fit in its %d bits", m.name, m.format(whole), width)
		}
	}
	if l.tail != nil {
		return slices.Concat(words, l.tail.in(value).Interface().([]uint32)), nil
	}
	return words, nil
}

// Unpack returns a struct of like's type. There must be at least [Size] words; a tail shares them.
func Unpack[T any](like T, words []uint32) T {
	value := reflect.New(reflect.TypeOf(like)).Elem()
	l := layoutOf(value.Type())
	for i := range l.members {
		m := &l.members[i]
		var whole uint64
		for _, p := range slices.Backward(m.pieces) {
			whole = whole<<p.width | p.get(words)
		}
		if field := m.in(value); field.Kind() == reflect.Bool {
			field.SetBool(whole != 0)
		} else {
			field.SetUint(whole)
		}
	}
	if l.tail != nil {
		l.tail.in(value).Set(reflect.ValueOf(words[l.dwords:]))
	}
	return value.Interface().(T)
}

// Describe lists a struct's fields, without its tail.
func Describe(v any) []Field {
	value := reflect.ValueOf(v)
	var fields []Field
	for _, m := range layoutOf(value.Type()).members {
		field := m.in(value)
		f := Field{Name: m.name, Value: number(field), Help: m.help, Since: m.since}
		f.Bits, f.Text = strings.Trim(fmt.Sprint(m.pieces), "["), m.format(f.Value)
		f.Bits = strings.TrimSuffix(f.Bits, "]")
		if named, ok := reflect.TypeAssert[fmt.Stringer](field); ok {
			f.Text += " (" + named.String() + ")"
		}
		fields = append(fields, f)
	}
	return fields
}

// DescribeTail lists the dwords of a struct's tail.
func DescribeTail(v any) []Field {
	l := layoutOf(reflect.TypeOf(v))
	if l.tail == nil {
		return nil
	}
	var fields []Field
	for i, word := range l.tail.in(reflect.ValueOf(v)).Interface().([]uint32) {
		fields = append(fields, Field{
			Name: fmt.Sprintf("%s_%d", l.tail.name, i), Bits: piece{32 * (l.dwords + i), 32}.String(),
			Value: uint64(word), Text: fmt.Sprintf("0x%08x", word), Help: l.tail.help,
		})
	}
	return fields
}

func (m *member) format(value uint64) string {
	if m.hex {
		return fmt.Sprintf("%#x", value)
	}
	return strconv.FormatUint(value, 10)
}

func number(v reflect.Value) uint64 {
	switch {
	case v.Kind() != reflect.Bool:
		return v.Uint()
	case v.Bool():
		return 1
	}
	return 0
}

func (p piece) put(words []uint32, value uint64) {
	value = value & (1<<p.width - 1) << (p.start % 32)
	words[p.start/32] |= uint32(value)
	if value>>32 != 0 {
		words[p.start/32+1] |= uint32(value >> 32)
	}
}

func (p piece) get(words []uint32) uint64 {
	value := uint64(words[p.start/32])
	if p.start%32+p.width > 32 {
		value |= uint64(words[p.start/32+1]) << 32
	}
	return value >> (p.start % 32) & (1<<p.width - 1)
}

// Bytes returns dwords as they lie in memory.
func Bytes(words ...uint32) []byte {
	data := make([]byte, 0, 4*len(words))
	for _, word := range words {
		data = binary.LittleEndian.AppendUint32(data, word)
	}
	return data
}

// Dwords returns the whole dwords of data.
func Dwords(data []byte) []uint32 {
	words := make([]uint32, len(data)/4)
	for i := range words {
		words[i] = binary.LittleEndian.Uint32(data[4*i:])
	}
	return words
}
