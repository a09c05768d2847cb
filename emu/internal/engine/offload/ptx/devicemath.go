package ptx

import (
	"github.com/gpuweb/gpuweb/emu/internal/isa"
	"github.com/gpuweb/gpuweb/emu/internal/prim"
)

// useDeviceMath swaps an approximate instruction's meaning for the GPU's own function. v_sqrt_f32
// lends its program, in which one FSqrt stands among the same operands and modifiers. A constant
// argument leaves no FSqrt, and gets our result.
func (s *step) useDeviceMath(exactNaNs bool) {
	function := map[string]string{
		"v_rcp_f32": "rcp", "v_rsq_f32": "rsqrt", "v_sqrt_f32": "sqrt",
		"v_exp_f32": "ex2", "v_log_f32": "lg2", "v_sin_f32": "sin", "v_cos_f32": "cos",
	}[s.Inst.Op.Name]
	if s.special = ""; function == "" {
		return
	}
	standIn := s.Inst
	if standIn.Op = isa.Lookup("v_sqrt_f32"); s.Inst.Op.Encoding == isa.VOP3 {
		standIn.Op = standIn.Op.Twin
	}
	if lent, err := standIn.Lower(s.Context); err == nil {
		if lent = rewrite(lent, &s.facts, exactNaNs); last(lent, prim.FSqrt) != nil {
			s.program, s.special = lent, function
		}
	}
}

func (w *writer) approximate(function, a string) string {
	if function == "sin" || function == "cos" {
		const twoPi = "0f40c90fdb" // SI measures angles in turns
		a = w.op(u32, "mul.rn.f32", w.op(u32, "sub.rn.f32", a, w.op(u32, "cvt.rni.f32.f32", a)), twoPi)
	}
	return w.op(u32, function+".approx.ftz.f32", a)
}
