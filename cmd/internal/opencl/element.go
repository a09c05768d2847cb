package opencl

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gpuweb/gpuweb/api"
)

// element is a type of a launch file. The zero value stands for a struct or a typedef.
type element struct {
	name  string
	bytes uint64
}

// elementOf takes a type of OpenCL C, such as "float4*".
func elementOf(typeName string) element {
	return map[string]element{
		"char": {"i8", 1}, "uchar": {"u8", 1}, "short": {"i16", 2}, "ushort": {"u16", 2}, "int": {"i32", 4}, "uint": {"u32", 4},
		"long": {"i64", 8}, "ulong": {"u64", 8}, "half": {"f16", 2}, "float": {"f32", 4}, "double": {"f64", 8},
	}[strings.TrimRight(typeName, "0123456789*")]
}

// format returns nil unless numbers give back exactly these bytes.
func (e element) format(data []byte) (numbers []api.Number) {
	if e.bytes == 0 || e.name == "f16" || uint64(len(data))%e.bytes != 0 {
		return nil
	}
	for one := range slices.Chunk(data, int(e.bytes)) {
		var wide [8]byte
		copy(wide[:], one)
		bits, unused := binary.LittleEndian.Uint64(wide[:]), 64-8*e.bytes
		text := strconv.FormatUint(bits, 10)
		switch e.name[0] {
		case 'i':
			text = strconv.FormatInt(int64(bits<<unused)>>unused, 10)
		case 'f':
			value := math.Float64frombits(bits)
			if e.bytes == 4 {
				value = float64(math.Float32frombits(uint32(bits)))
			}
			if math.IsNaN(value) || math.IsInf(value, 0) {
				return nil
			}
			if text = strconv.FormatFloat(value, 'g', -1, int(8*e.bytes)); !strings.ContainsAny(text, ".e") {
				text += ".0"
			}
		}
		numbers = append(numbers, api.Number(text))
	}
	return numbers
}
