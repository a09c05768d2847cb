package conformance

import "math"

func reciprocal(x float64) float64     { return 1 / x }
func reciprocalRoot(x float64) float64 { return 1 / math.Sqrt(x) }

// sineOfTurns reduces the angle exactly, so that it is precise near each zero too.
func sineOfTurns(x float64) float64 {
	halves := math.RoundToEven(2 * x)
	return math.Sin(2*math.Pi*(x-halves/2)) * choose(math.Mod(halves, 2) == 0, 1.0, -1.0)
}

func cosineOfTurns(x float64) float64 { return sineOfTurns(0.25 - math.Abs(math.Remainder(x, 1))) }

// log2 is math.Log2, which loses digits just above 1.
func log2(x float64) float64 { return math.Log(x) / math.Ln2 }

// approximateModels allow what the hardware does: an ulp.
func approximateModels() models {
	keep := func(x float64) float64 { return x }
	zero := func(x float64) float64 { return choose(math.IsInf(x, 0), 0, x) }
	finite := func(largest float64) func(float64) float64 {
		return func(x float64) float64 { return choose(math.IsInf(x, 0), math.Copysign(largest, x), x) }
	}
	return models{
		"v_exp_f32":        near[f32](math.Exp2, keep),
		"v_log_f32":        near[f32](log2, keep),
		"v_log_clamp_f32":  near[f32](log2, func(x float64) float64 { return max(x, -math.MaxFloat32) }),
		"v_rcp_f32":        near[f32](reciprocal, keep),
		"v_rcp_iflag_f32":  near[f32](reciprocal, keep),
		"v_rcp_clamp_f32":  near[f32](reciprocal, finite(math.MaxFloat32)),
		"v_rcp_legacy_f32": near[f32](reciprocal, zero),
		"v_rsq_f32":        near[f32](reciprocalRoot, keep),
		"v_rsq_clamp_f32":  near[f32](reciprocalRoot, finite(math.MaxFloat32)),
		"v_rsq_legacy_f32": near[f32](reciprocalRoot, zero),
		"v_sqrt_f32":       near[f32](math.Sqrt, keep),
		"v_rcp_f64":        near[f64](reciprocal, keep),
		"v_rcp_clamp_f64":  near[f64](reciprocal, finite(math.MaxFloat64)),
		"v_rsq_f64":        near[f64](reciprocalRoot, keep),
		"v_rsq_clamp_f64":  near[f64](reciprocalRoot, finite(math.MaxFloat64)),
		"v_sqrt_f64":       near[f64](math.Sqrt, keep),
		"v_sin_f32":        periodic(sineOfTurns, 0),
		"v_cos_f32":        periodic(cosineOfTurns, 1),
	}
}

// near models a function under the default mode. Zeros and infinities must be exact.
func near[F float](function, finish func(float64) float64) func(F) Value {
	const m = 0xc0
	return func(a F) Value {
		x := function(number(m, a))
		result := pattern[F](m, finish(x))
		if x == 0 || math.IsInf(x, 0) {
			return asFloat(result)
		}
		return Value{uint64(result), Near, 1}
	}
}

// periodic leaves the sign of a zero open.
func periodic(function func(float64) float64, beyondRange float64) func(f32) Value {
	return func(a f32) Value {
		x := number(0, a)
		switch y := function(x); {
		case math.Abs(x) > 256 && !math.IsInf(x, 0):
			return floatValue(beyondRange)
		case y == 0:
			return Value{Match: Close}
		default:
			return Value{uint64(pattern[f32](0, y)), Near, 1}
		}
	}
}
