// Conversions that round or saturate, and the stores of halves. libclc's are wrong near the limits
// of the types, and for values that underflow. These do not call libclc, so that a program may do without it.

// The default is toward zero for an integer, and to the nearest for a float.
typedef enum { ROUND, ROUND_rte, ROUND_rtz, ROUND_rtp, ROUND_rtn } rounding;

// To integers.

#define WHOLE(F) \
  FUNCTION F whole(F x, rounding mode) { \
    return mode == ROUND_rte ? __builtin_elementwise_rint(x) \
         : mode == ROUND_rtp ? __builtin_elementwise_ceil(x) \
         : mode == ROUND_rtn ? __builtin_elementwise_floor(x) : x; \
  }
WHOLE(float) WHOLE(double)

// As a float, a largest integer is exact or is rounded up to the first value that does not fit.
#define TO_INTEGER(I, smallest, largest, F) \
  FUNCTION I to_##I(F x, rounding mode) { return (I)whole(x, mode); } \
  FUNCTION I to_##I##_sat(F x, rounding mode) { \
    F r = whole(x, mode); \
    return r >= (F)largest ? largest : r > (F)smallest ? (I)r : r != r ? 0 : smallest; \
  }
#define TO_INTEGERS(F) \
  TO_INTEGER(char, CHAR_MIN, CHAR_MAX, F) TO_INTEGER(uchar, 0, UCHAR_MAX, F) \
  TO_INTEGER(short, SHRT_MIN, SHRT_MAX, F) TO_INTEGER(ushort, 0, USHRT_MAX, F) \
  TO_INTEGER(int, INT_MIN, INT_MAX, F) TO_INTEGER(uint, 0, UINT_MAX, F) \
  TO_INTEGER(long, LONG_MIN, LONG_MAX, F) TO_INTEGER(ulong, 0, ULONG_MAX, F)
TO_INTEGERS(float) TO_INTEGERS(double)

// To floats. The hardware rounds to the nearest. If that went the wrong way, the answer is its
// neighbour, whose bits differ by one. This holds for zero and infinity too.

#define REDIRECT(F, Bits) \
  FUNCTION F redirect(F nearest, bool too_high, bool too_low, rounding mode) { \
    Bits bits = as_##Bits(nearest); \
    bool negative = bits < 0; \
    bool too_far = negative ? too_low : too_high, too_near = negative ? too_high : too_low; \
    rounding outward = negative ? ROUND_rtn : ROUND_rtp; \
    if (mode == ROUND || mode == ROUND_rte) return nearest; \
    return as_##F((Bits)(mode == outward ? bits + too_near : bits - too_far)); \
  }
REDIRECT(half, short) REDIRECT(float, int) REDIRECT(double, long)

// limit is the first power of two that I cannot hold. Narrower integers arrive as int.
#define FROM_INTEGER(F, I, limit) \
  FUNCTION F to_##F(I x, rounding mode) { \
    F nearest = (F)x; \
    bool fits = nearest < limit; \
    I back = fits ? (I)nearest : x; \
    return redirect(nearest, !fits || back > x, back < x, mode); \
  }
FROM_INTEGER(float, int, 0x1p31f) FROM_INTEGER(float, uint, 0x1p32f)
FROM_INTEGER(float, long, 0x1p63f) FROM_INTEGER(float, ulong, 0x1p64f)
FROM_INTEGER(double, long, 0x1p63) FROM_INTEGER(double, ulong, 0x1p64)

FUNCTION double to_double(int x, rounding mode) { return x; }
FUNCTION double to_double(uint x, rounding mode) { return x; }
FUNCTION double to_double(float x, rounding mode) { return x; }
FUNCTION double to_double(double x, rounding mode) { return x; }
FUNCTION float to_float(float x, rounding mode) { return x; }

FUNCTION float to_float(double x, rounding mode) {
  if (mode == ROUND || mode == ROUND_rte) return (float)x;
  // A denormal is flushed, so its neighbour would be wrong. Round among the normal floats, then flush.
  bool tiny = __builtin_fabs(x) < FLT_MIN;
  double scaled = tiny ? x * 0x1p64 : x;
  float nearest = (float)scaled;
  float r = redirect(nearest, nearest > scaled, nearest < scaled, mode);
  return tiny ? __builtin_copysignf(__builtin_fabsf(r) < 0x1p64f * FLT_MIN ? 0.0f : FLT_MIN, nearest) : r;
}

#define TO_HALF(F) \
  FUNCTION half to_half(F x, rounding mode) { \
    half nearest = (half)x; \
    return redirect(nearest, (F)nearest > x, (F)nearest < x, mode); \
  }
TO_HALF(float) TO_HALF(double)

// An integer that a float cannot hold is far beyond the largest half.
#define INTEGER_TO_HALF(I) FUNCTION half to_half(I x, rounding mode) { return to_half((float)x, mode); }
INTEGER_TO_HALF(int) INTEGER_TO_HALF(uint) INTEGER_TO_HALF(long) INTEGER_TO_HALF(ulong)

// Stores of halves. An aligned vector of three takes the room of four.

#define STORE(F, n, space) \
  FUNCTION void store_halves(F##n x, size_t offset, space half *to, bool aligned, rounding mode) { \
    to += offset * (aligned ? vec_step(x) : n); \
    _Pragma("unroll") for (int i = 0; i < n; i++) to[i] = to_half(x[i], mode); \
  }
#define STORES(F, space) \
  FUNCTION void store_halves(F x, size_t offset, space half *to, bool aligned, rounding mode) { to[offset] = to_half(x, mode); } \
  STORE(F, 2, space) STORE(F, 3, space) STORE(F, 4, space) STORE(F, 8, space) STORE(F, 16, space)
STORES(float, __global) STORES(float, __local) STORES(float, __private)
STORES(double, __global) STORES(double, __local) STORES(double, __private)
