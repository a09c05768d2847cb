// Built-ins on floats whose special cases libclc gets wrong. Halves arrive as floats, and their results are rounded after.

// For a function that should keep the sign of a zero.
#define KEEPING_ZERO(function, x) ((x) == 0 ? (x) : function(x))

#define SPECIAL_CASES(F) \
  FUNCTION bool is_odd(F x) { return x == trunc(x) && x / 2 != trunc(x / 2); } \
  FUNCTION F our_sincos(F x, F *cosine) { \
    F sine = sincos(x, cosine); \
    return x == 0 ? x : sine; \
  } \
  FUNCTION F our_sinpi(F x) { \
    F y = sinpi(x); \
    return y == 0 ? copysign(y, x) : y; \
  } \
  FUNCTION F our_cospi(F x) { \
    F y = cospi(x); \
    return y == 0 ? 0 : y; \
  } \
  FUNCTION F our_tanpi(F x) { \
    F y = tanpi(x); \
    return y == 0 ? copysign(y, is_odd(x) ? -x : x) : y; \
  } \
  FUNCTION F our_sign(F x) { return x > 0 ? 1 : x < 0 ? -1 : x == 0 ? x : 0; } \
  FUNCTION F our_rootn(F x, int n) { return n == 1 ? x : n == -1 ? 1 / x : rootn(x, unknown(n)); } \
  FUNCTION F our_clamp(F x, F low, F high) { return fmin(fmax(x, low), high); } \
  FUNCTION F our_lgamma_r(F x, int *sign) { \
    F y = lgamma_r(x, sign); \
    if (x <= 0 && x == trunc(x)) *sign = 0; \
    return y; \
  } \
  /* below_one is the largest value under 1 in the caller's type. */ \
  FUNCTION F fraction(F x, F *whole, F below_one) { \
    *whole = floor(x); \
    return x == 0 || isinf(x) ? copysign((F)0, x) : isnan(x) ? x : fmin(x - *whole, below_one); \
  }
SPECIAL_CASES(float) SPECIAL_CASES(double)

FUNCTION float our_fract(float x, float *whole) { return fraction(x, whole, 1 - FLT_EPSILON / 2); }
FUNCTION double our_fract(double x, double *whole) { return fraction(x, whole, 1 - DBL_EPSILON / 2); }
FUNCTION float fract_of_half(float x, float *whole) { return fraction(x, whole, 1 - (float)HALF_EPSILON / 2); }

// libclc 22 overflows inside with a huge exponent. From 2^80 up all finite ones are even, and give the same result.
FUNCTION double tamed(double y) { return isfinite(y) && fabs(y) > 0x1p80 ? copysign(0x1p80, y) : y; }
FUNCTION double our_pow(double x, double y) { return y == 2 ? x * x : pow(x, unknown(tamed(y))); }
FUNCTION double our_powr(double x, double y) { return powr(x, unknown(tamed(y))); }

FUNCTION double our_nan(ulong code) { return as_double(code | 0x7FF8000000000000ul); }

// Going away from zero adds one to the bits. They are compared as integers, so that a denormal counts.
#define NEXTAFTER(F, Bits, lowest) \
  FUNCTION Bits in_order(F x) { return as_##Bits(x) < 0 ? lowest - as_##Bits(x) : as_##Bits(x); } \
  FUNCTION F our_nextafter(F x, F toward) { \
    Bits from = in_order(x), to = in_order(toward); \
    if (isnan(x) || isnan(toward)) return x + toward; \
    if (from == to) return toward; \
    if (from == 0) return as_##F((Bits)(to < 0 ? lowest + 1 : 1)); \
    return as_##F((Bits)(as_##Bits(x) + ((from < to) == (from > 0) ? 1 : -1))); \
  }
NEXTAFTER(half, short, SHRT_MIN) NEXTAFTER(float, int, INT_MIN) NEXTAFTER(double, long, LONG_MIN)
FUNCTION half nextafter_of_halves(half x, half toward) { return our_nextafter(x, toward); }

// The sum in doubles keeps every bit that the rounding to a half depends on.
FUNCTION half fma_of_halves(double a, double b, double c) { return (half)(a * b + c); }

FUNCTION half bitselect_of_halves(half a, half b, half mask) { return as_half(bitselect(as_ushort(a), as_ushort(b), as_ushort(mask))); }
