// cl_amd_media_ops and cl_amd_media_ops2, which libclc lacks. The prelude declares them.

FUNCTION uint our_amd_bitalign(uint a, uint b, uint c) { return __builtin_amdgcn_alignbit(a, b, c); }
FUNCTION uint our_amd_bytealign(uint a, uint b, uint c) { return __builtin_amdgcn_alignbyte(a, b, c); }
FUNCTION uint our_amd_lerp(uint a, uint b, uint c) { return __builtin_amdgcn_lerp(a, b, c); }
FUNCTION uint our_amd_sad(uint a, uint b, uint c) { return __builtin_amdgcn_sad_u8(a, b, c); }
FUNCTION uint our_amd_sadhi(uint a, uint b, uint c) { return __builtin_amdgcn_sad_hi_u8(a, b, c); }
FUNCTION uint our_amd_sadw(uint a, uint b, uint c) { return __builtin_amdgcn_sad_u16(a, b, c); }
FUNCTION uint our_amd_sadd(uint a, uint b, uint c) { return max(a, b) - min(a, b) + c; }
FUNCTION uint our_amd_msad(uint a, uint b, uint c) { return __builtin_amdgcn_msad_u8(a, b, c); }
FUNCTION uint our_amd_bfe(uint a, uint b, uint c) { return __builtin_amdgcn_ubfe(a, b, c); }
FUNCTION int our_amd_bfe(int a, uint b, uint c) { return __builtin_amdgcn_sbfe(a, b, c); }
FUNCTION uint our_amd_bfm(uint a, uint b) { return ((1u << a) - 1) << b; }
FUNCTION float our_amd_unpack0(uint a) { return a & 255; }
FUNCTION float our_amd_unpack1(uint a) { return a >> 8 & 255; }
FUNCTION float our_amd_unpack2(uint a) { return a >> 16 & 255; }
FUNCTION float our_amd_unpack3(uint a) { return a >> 24; }

#define ORDERED(T) \
  FUNCTION T our_amd_min3(T a, T b, T c) { return min(min(a, b), c); } \
  FUNCTION T our_amd_max3(T a, T b, T c) { return max(max(a, b), c); } \
  FUNCTION T our_amd_median3(T a, T b, T c) { return max(min(a, b), min(max(a, b), c)); }
ORDERED(int) ORDERED(uint) ORDERED(float)

// Four sums of 16 bits, with a moved on by a byte for each.
#define QUAD_PART(sad, i) ((ulong)(ushort)sad((uint)(a >> 8 * i), b, (uint)(ushort)(c >> 16 * i)) << 16 * i)
#define QUAD(sad) QUAD_PART(sad, 0) | QUAD_PART(sad, 1) | QUAD_PART(sad, 2) | QUAD_PART(sad, 3)
FUNCTION ulong our_amd_qsad(ulong a, uint b, ulong c) { return QUAD(our_amd_sad); }
FUNCTION ulong our_amd_mqsad(ulong a, uint b, ulong c) { return QUAD(our_amd_msad); }

FUNCTION uint our_amd_pack(float4 a) { return as_uint(convert_uchar4(fmin(fmax(rint(a), 0.0f), 255.0f))); }
FUNCTION uint our_amd_sad4(uint4 a, uint4 b, uint c) {
  return our_amd_sad(a.w, b.w, our_amd_sad(a.z, b.z, our_amd_sad(a.y, b.y, our_amd_sad(a.x, b.x, c))));
}
