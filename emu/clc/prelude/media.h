// cl_amd_media_ops and cl_amd_media_ops2, which clang declares and libclc does not define.

// A vector form works on the halves of its arguments. In call, part selects one half.
#define __SI_SPLIT(result, name, parameters, call, n, low, high) \
  __SI_OVERLOAD result##n name parameters(n) { return (result##n)(name call(low), name call(high)); }
#define __SI_VECTORS(result, name, parameters, call) \
  __SI_SPLIT(result, name, parameters, call, 2, x, y) __SI_SPLIT(result, name, parameters, call, 3, xy, z) \
  __SI_SPLIT(result, name, parameters, call, 4, lo, hi) __SI_SPLIT(result, name, parameters, call, 8, lo, hi) \
  __SI_SPLIT(result, name, parameters, call, 16, lo, hi)
#define __SI_MEDIA(result, name, parameters, call, value) \
  __SI_OVERLOAD result name parameters() { return value; } \
  __SI_VECTORS(result, name, parameters, call)

#define __SI_U(n) (uint##n a)
#define __SI_UU(n) (uint##n a, uint##n b)
#define __SI_UUU(n) (uint##n a, uint##n b, uint##n c)
#define __SI_IUU(n) (int##n a, uint##n b, uint##n c)
#define __SI_III(n) (int##n a, int##n b, int##n c)
#define __SI_FFF(n) (float##n a, float##n b, float##n c)
#define __SI_LUL(n) (ulong##n a, uint##n b, ulong##n c)
#define __SI_A(part) (a.part)
#define __SI_AB(part) (a.part, b.part)
#define __SI_ABC(part) (a.part, b.part, c.part)

__SI_MEDIA(uint, amd_bitalign, __SI_UUU, __SI_ABC, __builtin_amdgcn_alignbit(a, b, c))
__SI_MEDIA(uint, amd_bytealign, __SI_UUU, __SI_ABC, __builtin_amdgcn_alignbyte(a, b, c))
__SI_MEDIA(uint, amd_lerp, __SI_UUU, __SI_ABC, __builtin_amdgcn_lerp(a, b, c))
__SI_MEDIA(uint, amd_sad, __SI_UUU, __SI_ABC, __builtin_amdgcn_sad_u8(a, b, c))
__SI_MEDIA(uint, amd_sadhi, __SI_UUU, __SI_ABC, __builtin_amdgcn_sad_hi_u8(a, b, c))
__SI_MEDIA(uint, amd_sadw, __SI_UUU, __SI_ABC, __builtin_amdgcn_sad_u16(a, b, c))
__SI_MEDIA(uint, amd_sadd, __SI_UUU, __SI_ABC, max(a, b) - min(a, b) + c)
__SI_MEDIA(uint, amd_msad, __SI_UUU, __SI_ABC, __builtin_amdgcn_msad_u8(a, b, c))
__SI_MEDIA(uint, amd_bfe, __SI_UUU, __SI_ABC, __builtin_amdgcn_ubfe(a, b, c))
__SI_MEDIA(int, amd_bfe, __SI_IUU, __SI_ABC, __builtin_amdgcn_sbfe(a, b, c))
__SI_MEDIA(uint, amd_bfm, __SI_UU, __SI_AB, ((1u << a) - 1) << b)
__SI_MEDIA(float, amd_unpack0, __SI_U, __SI_A, a & 255)
__SI_MEDIA(float, amd_unpack1, __SI_U, __SI_A, a >> 8 & 255)
__SI_MEDIA(float, amd_unpack2, __SI_U, __SI_A, a >> 16 & 255)
__SI_MEDIA(float, amd_unpack3, __SI_U, __SI_A, a >> 24)

#define __SI_ORDERED(type, parameters) \
  __SI_MEDIA(type, amd_min3, parameters, __SI_ABC, min(min(a, b), c)) \
  __SI_MEDIA(type, amd_max3, parameters, __SI_ABC, max(max(a, b), c)) \
  __SI_MEDIA(type, amd_median3, parameters, __SI_ABC, max(min(a, b), min(max(a, b), c)))
__SI_ORDERED(int, __SI_III) __SI_ORDERED(uint, __SI_UUU) __SI_ORDERED(float, __SI_FFF)

// Four sums of 16 bits, with a moved on by a byte for each.
#define __SI_QUAD_PART(sad, i) ((ulong)(ushort)sad((uint)(a >> 8 * i), b, (ushort)(c >> 16 * i)) << 16 * i)
#define __SI_QUAD(sad) __SI_QUAD_PART(sad, 0) | __SI_QUAD_PART(sad, 1) | __SI_QUAD_PART(sad, 2) | __SI_QUAD_PART(sad, 3)
__SI_MEDIA(ulong, amd_qsad, __SI_LUL, __SI_ABC, __SI_QUAD(__builtin_amdgcn_sad_u8))
__SI_MEDIA(ulong, amd_mqsad, __SI_LUL, __SI_ABC, __SI_QUAD(__builtin_amdgcn_msad_u8))

__SI_OVERLOAD uint amd_pack(float4 a) { return as_uint(convert_uchar4_sat_rte(a)); }
__SI_OVERLOAD uint amd_sad4(uint4 a, uint4 b, uint c) {
  return amd_sad(a.w, b.w, amd_sad(a.z, b.z, amd_sad(a.y, b.y, amd_sad(a.x, b.x, c))));
}
