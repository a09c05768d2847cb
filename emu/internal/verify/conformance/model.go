package conformance

import (
	"math"
	"math/rand/v2"
	"reflect"

	"github.com/gpuweb/gpuweb/emu/internal/verify/conformance/ieee"
)

// models gives, for each mnemonic, a Go function that computes one lane. Its parameters are the
// instruction's sources in order, mixed with any of the state types below. Its results are the
// destination, and a bool for SCC or for the lane's bit of a mask. The types choose the inputs.
type models map[string]any

// Sources, besides Go's integers and a bool for a mask's bit.
type (
	f16      uint32
	f32      uint32
	f64      uint64
	exponent int32
	bitRange uint32 // an offset, and a width from bit 16
)

// State that is not an operand.
type (
	old32   uint32 // the destination
	old64   uint64
	oldF32  uint32
	scc     bool
	vccBit  bool
	laneID  uint32
	modeReg uint32
)

// The parts of MODE that cases vary.
const (
	roundUp, roundDown, roundToZero = 0x5, 0xa, 0xf // in both widths
	keepDenormalsIn                 = 0x50
	keepDenormalsOut                = 0xa0
	keepDenormals                   = keepDenormalsIn | keepDenormalsOut
	dx10Clamp                       = 0x100
	ieeeMode                        = 0x200
)

type float interface{ f32 | f64 }

func formatOf[F float]() ieee.Format {
	return choose(^F(0)>>31 > 1, ieee.Double(), ieee.Single())
}

// in gives the settings for one width. MODE holds a rounding for f32, one for f64, then the
// denormal settings in the same order.
func (m modeReg) in(format ieee.Format) ieee.Mode {
	if format == ieee.Double() {
		m >>= 2
	}
	return ieee.Mode{Rounding: ieee.Roundings()[m&3], FlushIn: m&0x10 == 0, FlushOut: m&0x20 == 0}
}

// number is a source's value, as the mode lets an instruction see it.
func number[F float](m modeReg, a F) float64 { return formatOf[F]().In(uint64(a), m.in(formatOf[F]())) }

// pattern rounds a result under the mode.
func pattern[F float](m modeReg, x float64) F {
	return F(formatOf[F]().Pattern(x, m.in(formatOf[F]())))
}

// domain is the inputs for one parameter.
type domain struct {
	edges  []uint64
	random func(*rand.Rand) uint64
	format ieee.Format // zero unless they are floats
}

func (d domain) pick(r *rand.Rand) uint64 {
	if r.IntN(3) == 0 {
		return d.edges[r.IntN(len(d.edges))]
	}
	return d.random(r)
}

func floats(format ieee.Format) domain { return domain{format.Edges(), format.Random, format} }

func integers(width int) domain {
	top, all := uint64(1)<<(width-1), uint64(math.MaxUint64)>>(64-width)
	return domain{
		edges: []uint64{
			0, 1, 2, 31, 32, 33, 63, 64, 0xff, 0x8000, 0x800000, 0xffffff, choose[uint64](width == 64, 1<<32, 1<<16),
			choose[uint64](width == 64, 1<<31, 0xff00807f), top - 1, top, all - 1, all,
		},
		random: func(r *rand.Rand) uint64 {
			return (r.Uint64()&all>>(r.IntN(2)*r.IntN(width))<<(r.IntN(2)*r.IntN(width)) ^ -uint64(r.IntN(2))) & all
		},
	}
}

func domainOf(t reflect.Type) domain {
	switch t {
	case reflect.TypeFor[f16]():
		return domain{ieee.Half().Edges(), func(r *rand.Rand) uint64 { return uint64(r.Uint32()) }, ieee.Half()}
	case reflect.TypeFor[f32](), reflect.TypeFor[oldF32]():
		return floats(ieee.Single())
	case reflect.TypeFor[f64]():
		return floats(ieee.Double())
	case reflect.TypeFor[exponent]():
		d := domain{random: func(r *rand.Rand) uint64 { return uint64(uint32((r.Int32N(4400) - 2200) >> r.IntN(8))) }}
		for _, n := range []int32{0, 1, 24, 127, 128, 150, 254, 277, 1023, 1024, 1075, 2046, 2098, math.MaxInt32} {
			d.edges = append(d.edges, uint64(uint32(n)), uint64(uint32(^n)))
		}
		return d
	case reflect.TypeFor[bitRange]():
		return domain{
			edges:  []uint64{0, 5, 1<<16 | 31, 8<<16 | 4, 8<<16 | 28, 8<<16 | 60, 31 << 16, 32 << 16, 33<<16 | 1, 64 << 16, 127<<16 | 7, 128 << 16},
			random: func(r *rand.Rand) uint64 { return uint64(r.Uint32()) },
		}
	}
	if t.Kind() == reflect.Bool {
		return domain{edges: []uint64{0, 1}, random: func(r *rand.Rand) uint64 { return r.Uint64() & 1 }}
	}
	return integers(t.Bits())
}

// model is one of models, ready to be called on bit patterns.
type model struct {
	function  reflect.Value
	arguments []reflect.Value
}

func newModel(function any) model {
	m := model{function: reflect.ValueOf(function)}
	for t := range m.function.Type().Ins() {
		m.arguments = append(m.arguments, reflect.New(t).Elem())
	}
	return m
}

// outcome is what a model gives for one lane.
type outcome struct {
	value         Value
	flag, hasFlag bool
}

func (m model) call(inputs []uint64) (o outcome) {
	for i, argument := range m.arguments {
		switch {
		case argument.CanInt():
			argument.SetInt(int64(inputs[i]))
		case argument.CanUint():
			argument.SetUint(inputs[i])
		default:
			argument.SetBool(inputs[i] != 0)
		}
	}
	for _, result := range m.function.Call(m.arguments) {
		switch t := result.Type(); {
		case t.Kind() == reflect.Bool:
			o.flag, o.hasFlag = result.Bool(), true
		case t == reflect.TypeFor[f32]() || t == reflect.TypeFor[f64]():
			o.value = Value{Bits: result.Uint(), Match: AsFloat}
		case result.CanInt():
			o.value = exactly(result.Int())
		case result.CanUint():
			o.value = exactly(result.Uint())
		default:
			o.value, _ = reflect.TypeAssert[Value](result)
		}
	}
	return o
}
