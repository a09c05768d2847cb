package prim

import "math"

func applyConversion(n *Node, out, a []uint64) {
	a = a[:len(out)]
	from, to, mode := n.From.Format(), n.Type.Format(), n.Mode()
	switch n.Op {
	case FResize:
		resize(out, a, from, to, mode)
	case FromHalf:
		for i := range out {
			out[i] = a[i] & 0xffff
		}
		resize(out, out, Half(), to, mode)
	case ToHalf:
		resize(out, a, from, Half(), mode)
	case FromInt:
		for i := range out {
			out[i] = to.encode(float64(int32(a[i])), mode)
		}
	case FromUint:
		for i := range out {
			out[i] = to.encode(float64(uint32(a[i])), mode)
		}
	case ToInt:
		truncate(out, a, from, math.MinInt32, math.MaxInt32)
	case ToUint:
		truncate(out, a, from, 0, math.MaxUint32)
	}
}

// decode is number, by the host where it can.
func (f Format) decode(bits uint64) float64 {
	switch f {
	case Single():
		return float64(fromBits[float32](bits))
	case Double():
		return fromBits[float64](bits)
	}
	return f.number(bits)
}

// encode is Round, by the host where it can.
func (f Format) encode(x float64, mode FloatMode) uint64 {
	switch {
	case f == Double():
		return toBits(x)
	case f == Single() && mode.Rounding() == Nearest && math.Abs(x) <= math.MaxFloat32:
		return toBits(float32(x))
	}
	return f.Round(x, mode.Rounding())
}

func resize(out, a []uint64, from, to Format, mode FloatMode) {
	in, result := from.flusher(mode&FlushIn), to.flusher(mode&FlushOut)
	for i, bits := range a {
		if from.isNaN(bits) { // it keeps its sign and the top of its payload
			payload := bits << (64 - from.Fraction) >> (64 - to.Fraction)
			out[i] = truth(bits >= from.Sign())*to.Sign() | to.Infinity() | to.Quiet() | payload
		} else {
			out[i] = result.flush(to.encode(from.decode(in.flush(bits)), mode))
		}
	}
}

func truncate(out, a []uint64, from Format, low, high float64) {
	for i, bits := range a {
		if from.isNaN(bits) {
			out[i] = 0
		} else {
			out[i] = uint64(uint32(int64(min(max(from.decode(bits), low), high))))
		}
	}
}
