// Integer built-ins that libclc lacks or gets wrong.

// The sum is unsigned, so that it may wrap around.
#define MAD_HI(T, U) FUNCTION T our_mad_hi(T a, T b, T c) { return (T)((U)mul_hi(a, b) + (U)c); }
MAD_HI(char, uchar) MAD_HI(short, ushort) MAD_HI(int, uint) MAD_HI(long, ulong)
MAD_HI(uchar, uchar) MAD_HI(ushort, ushort) MAD_HI(uint, uint) MAD_HI(ulong, ulong)

// libclc 19 saturates the wrong way from 0.
FUNCTION int our_sub_sat(int a, int b) { return __builtin_elementwise_sub_sat(a, b); }
FUNCTION long our_sub_sat(long a, long b) { return __builtin_elementwise_sub_sat(a, b); }

// libclc 19 tells the optimiser that the lowest value never occurs.
#define ABS(T, U) FUNCTION U our_abs(T x) { return x < 0 ? -(U)x : (U)x; }
ABS(char, uchar) ABS(short, ushort) ABS(int, uint) ABS(long, ulong)

// The sum has 128 bits. It fits if the high half only repeats the sign of the low one.
FUNCTION long our_mad_sat(long a, long b, long c) {
  ulong low = (ulong)a * (ulong)b + (ulong)c;
  long high = mul_hi(a, b) + (c >> 63) + (low < (ulong)c);
  return high == (long)low >> 63 ? (long)low : high < 0 ? LONG_MIN : LONG_MAX;
}
