// Built-ins that libclc 19 lacks, apart from those on halves.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// The sum is unsigned, so that it may wrap around.
#define __SI_MAD_HI(type, bits, symbol) \
  __SI_SUPPLY(type, symbol, (type a, type b, type c)) { return as_##type((bits)(as_##bits(mul_hi(a, b)) + as_##bits(c))); }
#define __SI_MAD_HI_N(type, bits, code, n) __SI_MAD_HI(type##n, bits##n, _Z6mad_hiDv##n##_##code##S_S_)
#define __SI_MAD_HI_ALL(type, bits, code) \
  __SI_MAD_HI(type, bits, _Z6mad_hi##code##code##code) \
  __SI_MAD_HI_N(type, bits, code, 2) __SI_MAD_HI_N(type, bits, code, 3) __SI_MAD_HI_N(type, bits, code, 4) \
  __SI_MAD_HI_N(type, bits, code, 8) __SI_MAD_HI_N(type, bits, code, 16)
__SI_MAD_HI_ALL(char, uchar, c) __SI_MAD_HI_ALL(uchar, uchar, h)
__SI_MAD_HI_ALL(short, ushort, s) __SI_MAD_HI_ALL(ushort, ushort, t)
__SI_MAD_HI_ALL(int, uint, i) __SI_MAD_HI_ALL(uint, uint, j)
__SI_MAD_HI_ALL(long, ulong, l) __SI_MAD_HI_ALL(ulong, ulong, m)

// Vectors of three are copied as vectors of four.
#define __SI_COPY3(type, code, to, from, to_space, from_space) \
  __SI_SUPPLY(event_t, _Z21async_work_group_copyPU3AS##to##Dv3_##code##PU3AS##from##KS_m9ocl_event, \
              (to_space type##3 *dst, const from_space type##3 *src, size_t count, event_t event)) { \
    return async_work_group_copy((to_space type##4 *)dst, (const from_space type##4 *)src, count, event); \
  } \
  __SI_SUPPLY(event_t, _Z29async_work_group_strided_copyPU3AS##to##Dv3_##code##PU3AS##from##KS_mm9ocl_event, \
              (to_space type##3 *dst, const from_space type##3 *src, size_t count, size_t stride, event_t event)) { \
    return async_work_group_strided_copy((to_space type##4 *)dst, (const from_space type##4 *)src, count, stride, event); \
  }
#define __SI_VECTOR3(type, code) \
  __SI_COPY3(type, code, 1, 3, __global, __local) \
  __SI_COPY3(type, code, 3, 1, __local, __global) \
  __SI_SUPPLY(void, _Z8prefetchPU3AS1KDv3_##code##m, (const __global type##3 *p, size_t count)) { (void)p, (void)count; }
__SI_VECTOR3(char, c) __SI_VECTOR3(uchar, h) __SI_VECTOR3(short, s) __SI_VECTOR3(ushort, t)
__SI_VECTOR3(int, i) __SI_VECTOR3(uint, j) __SI_VECTOR3(long, l) __SI_VECTOR3(ulong, m)
__SI_VECTOR3(half, Dh) __SI_VECTOR3(float, f) __SI_VECTOR3(double, d)

#define __SI_SMOOTHSTEP(n) \
  __SI_SUPPLY(double##n, _Z10smoothstepddDv##n##_d, (double low, double high, double##n x)) { \
    return smoothstep((double##n)low, (double##n)high, x); \
  }
__SI_SMOOTHSTEP(2) __SI_SMOOTHSTEP(3) __SI_SMOOTHSTEP(4) __SI_SMOOTHSTEP(8) __SI_SMOOTHSTEP(16)

#pragma OPENCL EXTENSION cl_khr_fp16 : disable
