// The built-ins on halves that libclc 19 lacks, computed as floats.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// In these macros n is the vector's size or nothing, h is the mangled type, and again is its later mention.
#define __SI_HALF_UNARY(name, length, n, h) \
  __SI_SUPPLY(half##n, _Z##length##name##h, (half##n x)) { return convert_half##n(name(convert_float##n(x))); }

#define __SI_HALVES(n, h, again, i) \
  __SI_HALF_UNARY(log, 3, n, h) __SI_HALF_UNARY(asin, 4, n, h) __SI_HALF_UNARY(exp2, 4, n, h) \
  __SI_HALF_UNARY(rsqrt, 5, n, h) __SI_HALF_UNARY(asinpi, 6, n, h) __SI_HALF_UNARY(tgamma, 6, n, h) \
  __SI_HALF_UNARY(degrees, 7, n, h) __SI_HALF_UNARY(radians, 7, n, h) \
  __SI_SUPPLY(half##n, _Z4step##h##again, (half##n edge, half##n x)) { \
    return convert_half##n(step(convert_float##n(edge), convert_float##n(x))); \
  } \
  __SI_SUPPLY(half##n, _Z10smoothstep##h##again##again, (half##n low, half##n high, half##n x)) { \
    return convert_half##n(smoothstep(convert_float##n(low), convert_float##n(high), convert_float##n(x))); \
  } \
  __SI_SUPPLY(half##n, _Z5ldexp##h##i, (half##n x, int##n power)) { \
    return convert_half##n(ldexp(convert_float##n(x), power)); \
  } \
  __SI_SUPPLY(half##n, _Z9bitselect##h##again##again, (half##n a, half##n b, half##n mask)) { \
    return as_half##n(bitselect(as_ushort##n(a), as_ushort##n(b), as_ushort##n(mask))); \
  }

#define __SI_HALF_VECTOR(n) \
  __SI_HALVES(n, Dv##n##_Dh, S_, Dv##n##_i) \
  __SI_SUPPLY(half##n, _Z4stepDhDv##n##_Dh, (half edge, half##n x)) { return step((half##n)edge, x); } \
  __SI_SUPPLY(half##n, _Z10smoothstepDhDhDv##n##_Dh, (half low, half high, half##n x)) { \
    return smoothstep((half##n)low, (half##n)high, x); \
  } \
  __SI_SUPPLY(half##n, _Z5ldexpDv##n##_Dhi, (half##n x, int power)) { return ldexp(x, (int##n)power); }

#define __SI_HALF_CROSS(n) \
  __SI_SUPPLY(half##n, _Z5crossDv##n##_DhS_, (half##n a, half##n b)) { \
    return convert_half##n(cross(convert_float##n(a), convert_float##n(b))); \
  }

__SI_HALVES(, Dh, Dh, i)
__SI_HALF_VECTOR(2) __SI_HALF_VECTOR(3) __SI_HALF_VECTOR(4) __SI_HALF_VECTOR(8) __SI_HALF_VECTOR(16)
__SI_HALF_UNARY(normalize, 9, , Dh) __SI_HALF_UNARY(normalize, 9, 2, Dv2_Dh)
__SI_HALF_UNARY(normalize, 9, 3, Dv3_Dh) __SI_HALF_UNARY(normalize, 9, 4, Dv4_Dh)
__SI_HALF_CROSS(3) __SI_HALF_CROSS(4)

#pragma OPENCL EXTENSION cl_khr_fp16 : disable
