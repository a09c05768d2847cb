package prim

func (v Value) binary(op Op, o Operand) Value {
	return v.b.Emit(Node{Op: op, Type: v.Type()}, v, v.Like(o))
}

func (v Value) compare(op Op, o Operand) Value {
	return v.b.Emit(Node{Op: op, Type: Bool}, v, v.Like(o))
}

func (v Value) shift(op Op, count Operand) Value {
	return v.b.Emit(Node{Op: op, Type: v.Type()}, v, v.b.as(U32, count))
}

func (v Value) float(op Op, t Type, mode FloatMode, more ...Operand) Value {
	args := append(make([]Value, 0, 4), v)
	for _, o := range more {
		args = append(args, v.Like(o))
	}
	return v.b.Emit(Node{Op: op, Type: t, Imm: uint64(mode)}, args...)
}

// Each of these methods emits the primitive of its name, with v as the first argument.

func (v Value) Add(o Operand) Value    { return v.binary(Add, o) }
func (v Value) Sub(o Operand) Value    { return v.binary(Sub, o) }
func (v Value) Mul(o Operand) Value    { return v.binary(Mul, o) }
func (v Value) MulHiU(o Operand) Value { return v.binary(MulHiU, o) }
func (v Value) MulHiS(o Operand) Value { return v.binary(MulHiS, o) }
func (v Value) And(o Operand) Value    { return v.binary(And, o) }
func (v Value) Or(o Operand) Value     { return v.binary(Or, o) }
func (v Value) Xor(o Operand) Value    { return v.binary(Xor, o) }
func (v Value) MinU(o Operand) Value   { return v.binary(MinU, o) }
func (v Value) MinS(o Operand) Value   { return v.binary(MinS, o) }
func (v Value) MaxU(o Operand) Value   { return v.binary(MaxU, o) }
func (v Value) MaxS(o Operand) Value   { return v.binary(MaxS, o) }
func (v Value) Shl(o Operand) Value    { return v.shift(Shl, o) }
func (v Value) Shr(o Operand) Value    { return v.shift(Shr, o) }
func (v Value) Sar(o Operand) Value    { return v.shift(Sar, o) }
func (v Value) Eq(o Operand) Value     { return v.compare(Eq, o) }
func (v Value) LtU(o Operand) Value    { return v.compare(LtU, o) }
func (v Value) LtS(o Operand) Value    { return v.compare(LtS, o) }
func (v Value) Lo() Value              { return v.b.Emit(Node{Op: Lo, Type: U32}, v) }
func (v Value) Hi() Value              { return v.b.Emit(Node{Op: Hi, Type: U32}, v) }
func (v Value) Pair(hi Operand) Value  { return v.b.Emit(Node{Op: Pair, Type: U64}, v, v.Like(hi)) }

func (v Value) LaneBit() Value            { return v.b.Emit(Node{Op: LaneBit, Type: Bool, Varying: true}, v) }
func (v Value) Ballot(mask Value) Value   { return v.b.Emit(Node{Op: Ballot, Type: U64}, v, mask) }
func (v Value) ReadLane(lane Value) Value { return v.b.Emit(Node{Op: ReadLane, Type: U32}, v, lane) }
func (v Value) Shuffle(lane Value) Value {
	return v.b.Emit(Node{Op: Shuffle, Type: U32, Varying: true}, v, lane)
}

func (v Value) FAdd(o Operand, m FloatMode) Value   { return v.float(FAdd, v.Type(), m, o) }
func (v Value) FSub(o Operand, m FloatMode) Value   { return v.float(FSub, v.Type(), m, o) }
func (v Value) FMul(o Operand, m FloatMode) Value   { return v.float(FMul, v.Type(), m, o) }
func (v Value) FDiv(o Operand, m FloatMode) Value   { return v.float(FDiv, v.Type(), m&Flush, o) }
func (v Value) FSqrt(m FloatMode) Value             { return v.float(FSqrt, v.Type(), m&Flush) }
func (v Value) FMA(b, c Operand, m FloatMode) Value { return v.float(FMA, v.Type(), m, b, c) }
func (v Value) FRound(m FloatMode) Value            { return v.float(FRound, v.Type(), m&^FlushOut) }
func (v Value) FEq(o Operand, m FloatMode) Value    { return v.float(FEq, Bool, m&FlushIn, o) }
func (v Value) FLt(o Operand, m FloatMode) Value    { return v.float(FLt, Bool, m&FlushIn, o) }
func (v Value) FLe(o Operand, m FloatMode) Value    { return v.float(FLe, Bool, m&FlushIn, o) }
func (v Value) FUnordered(o Operand) Value          { return v.float(FUnordered, Bool, 0, o) }
func (v Value) FResize(m FloatMode) Value           { return v.float(FResize, U32+U64-v.Type(), m) }
func (v Value) FromHalf() Value                     { return v.float(FromHalf, U32, 0) }
func (v Value) ToHalf(m FloatMode) Value            { return v.float(ToHalf, U32, m&^FlushOut) }
func (v Value) FromInt(t Type, m FloatMode) Value   { return v.float(FromInt, t, m.Rounding()) }
func (v Value) FromUint(t Type, m FloatMode) Value  { return v.float(FromUint, t, m.Rounding()) }
func (v Value) ToInt() Value                        { return v.float(ToInt, U32, 0) }
func (v Value) ToUint() Value                       { return v.float(ToUint, U32, 0) }

// ScaledFMA is (v*b + c) * 2^scale.
func (v Value) ScaledFMA(b, c, scale Value, m FloatMode) Value {
	return v.float(FMA, v.Type(), m, b, c, scale)
}

// Select is a where v holds, else b. Two constants give a U32.
func (v Value) Select(a, b Operand) Value {
	t := U32
	for _, o := range []Operand{a, b} {
		if typed, ok := o.(Value); ok {
			t = typed.Type()
		}
	}
	return v.b.Emit(Node{Op: Select, Type: t}, v, v.b.as(t, a), v.b.as(t, b))
}

// The rest are short combinations of primitives.

func (v Value) Not() Value             { return v.Xor(K(-1)) }
func (v Value) Neg() Value             { return v.Like(K(0)).Sub(v) }
func (v Value) AndNot(o Operand) Value { return v.And(v.Like(o).Not()) }
func (v Value) Ne(o Operand) Value     { return v.Eq(o).Not() }
func (v Value) GtU(o Operand) Value    { return v.Like(o).LtU(v) }
func (v Value) GtS(o Operand) Value    { return v.Like(o).LtS(v) }
func (v Value) LeU(o Operand) Value    { return v.GtU(o).Not() }
func (v Value) LeS(o Operand) Value    { return v.GtS(o).Not() }
func (v Value) GeU(o Operand) Value    { return v.LtU(o).Not() }
func (v Value) GeS(o Operand) Value    { return v.LtS(o).Not() }
func (v Value) IsNaN() Value           { return v.FUnordered(v) }

// ClampS limits a signed integer to the range from low to high.
func (v Value) ClampS(low, high Operand) Value { return v.MaxS(low).MinS(high) }

// Widen zero-extends a Bool or a U32.
func (v Value) Widen(t Type) Value {
	switch v.Type() {
	case t:
		return v
	case Bool:
		return v.Select(v.b.Const(t, 1), K(0))
	}
	return v.Pair(K(0))
}

// Bits is the unsigned field of width bits that starts at bit offset.
func (v Value) Bits(offset, width int) Value {
	if bits, known := v.Constant(); known { // which a descriptor's many fields are worth
		return v.b.Const(v.Type(), bits>>offset&(1<<width-1))
	}
	return v.Shr(K(offset)).And(K(1<<width - 1))
}

// SignedBits is the same field, sign-extended.
func (v Value) SignedBits(offset, width int) Value {
	size := int(v.Type().Bits())
	return v.Shl(K(size - offset - width)).Sar(K(size - width))
}

// Bit tests one bit.
func (v Value) Bit(n int) Value { return v.And(K(1) << n).Ne(K(0)) }

// PopCount counts the set bits.
func (v Value) PopCount() Value {
	if v.Type() == U64 {
		return v.Lo().PopCount().Add(v.Hi().PopCount())
	}
	return v.b.Emit(Node{Op: PopCount, Type: U32}, v)
}

// LeadingZeros counts the clear bits above the highest set one.
func (v Value) LeadingZeros() Value {
	if v.Type() == U64 {
		return v.Hi().Eq(K(0)).Select(v.Lo().LeadingZeros().Add(K(32)), v.Hi().LeadingZeros())
	}
	return v.b.Emit(Node{Op: LeadingZeros, Type: U32}, v)
}

// TrailingZeros counts the clear bits below the lowest set one.
func (v Value) TrailingZeros() Value { return v.Sub(K(1)).AndNot(v).PopCount() }
