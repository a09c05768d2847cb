// The image built-ins, over LLVM's image intrinsics. An image is the address of 24 dwords: its
// descriptor; channel type, order, width, height and depth; and from 16 a descriptor for stores,
// which has no swizzle. A sampler is the address of its descriptor.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable

#define __SI_WORDS(type, object) __builtin_astype(object, __constant type *)
#define __SI_INFO(image, index) (__SI_WORDS(int, image)[8 + (index)])

// The descriptors of the samplers that a source can spell, indexed by their CLK_ flags.
#define __SI_CLAMP(flags) (((flags) & 14) == 4 ? 6 : ((flags) & 14) == 6 ? 0 : ((flags) & 14) == 8 ? 1 : 2)
#define __SI_SAMPLER(flags) \
  {__SI_CLAMP(flags) * 0x49 | ((flags) & 1 ? 0 : 1 << 15), 0, (flags) & 32 ? 0x2500000 : 0x1000000, 0}
#define __SI_SAMPLERS4(n) __SI_SAMPLER(n), __SI_SAMPLER(n + 1), __SI_SAMPLER(n + 2), __SI_SAMPLER(n + 3)
#define __SI_SAMPLERS16(n) __SI_SAMPLERS4(n), __SI_SAMPLERS4(n + 4), __SI_SAMPLERS4(n + 8), __SI_SAMPLERS4(n + 12)
static __constant int4 __si_samplers[] __attribute__((nodebug)) = {
  __SI_SAMPLERS16(0), __SI_SAMPLERS16(16), __SI_SAMPLERS16(32), __SI_SAMPLERS16(48)};

// clang calls this for each constant sampler.
#ifdef __SI_UNIT // each unit of a link has a copy
__attribute__((weak))
#endif
__attribute__((always_inline, nodebug)) __constant int4 *__translate_sampler_initializer(int flags) {
  return &__si_samplers[flags & 63];
}

// From LLVM 20 the descriptors' types are part of an intrinsic's name.
#if __clang_major__ >= 20
#define __SI_T ".v8i32"
#define __SI_S ".v4i32"
#else
#define __SI_T
#define __SI_S
#endif

#define __SI_LIST(...) __VA_ARGS__
#define __SI_INTRINSICS(dim, ints, floats) \
  float4 __si_load_##dim(int, __SI_LIST ints, int8, int, int) \
      __asm("llvm.amdgcn.image.load." #dim ".v4f32.i32" __SI_T); \
  float4 __si_sample_##dim(int, __SI_LIST floats, int8, int4, bool, int, int) \
      __asm("llvm.amdgcn.image.sample.lz." #dim ".v4f32.f32" __SI_T __SI_S); \
  void __si_store_##dim(float4, int, __SI_LIST ints, int8, int, int) \
      __asm("llvm.amdgcn.image.store." #dim ".v4f32.i32" __SI_T);
__SI_INTRINSICS(1d, (int), (float))
__SI_INTRINSICS(1darray, (int, int), (float, float))
__SI_INTRINSICS(2d, (int, int), (float, float))
__SI_INTRINSICS(2darray, (int, int, int), (float, float, float))
__SI_INTRINSICS(3d, (int, int, int), (float, float, float))
float4 __si_load_buffer(int4, int, int, int, int) __asm("llvm.amdgcn.struct.buffer.load.format.v4f32");
void __si_store_buffer(float4, int4, int, int, int, int) __asm("llvm.amdgcn.struct.buffer.store.format.v4f32");

// Puts a colour's channels in the order of memory.
__SI_INLINE float4 __si_memory_order(int order, float4 colour) {
  if (order == CLK_BGRA) return colour.zyxw;
  if (order == CLK_ARGB) return colour.wxyz;
  if (order == CLK_RA) return colour.xwyz;
  return order == CLK_A ? colour.wxyz : colour;
}

#define __SI_LAYER(image, layer) clamp(rint(layer), 0.0f, (float)(__SI_INFO(image, 4) - 1))

// Each texel type's functions, given how its bits become a colour (in) and back (out).
#define __SI_ACCESS(suffix, colour_t, in, out, image_t, dim, int_t, float_t, n, texel, point) \
  __SI_OVERLOAD colour_t read_image##suffix(read_only image_t image, int_t at) { \
    return in(__si_load_##dim(15, __SI_LIST texel, __SI_WORDS(int8, image)[0], 0, 0)); \
  } \
  __SI_OVERLOAD colour_t read_image##suffix(read_only image_t image, sampler_t sampler, float_t at) { \
    return in(__si_sample_##dim(15, __SI_LIST point, __SI_WORDS(int8, image)[0], *__SI_WORDS(int4, sampler), false, 0, 0)); \
  } \
  __SI_OVERLOAD colour_t read_image##suffix(read_only image_t image, sampler_t sampler, int_t at) { \
    return read_image##suffix(image, sampler, convert_float##n(at)); \
  } \
  __SI_OVERLOAD void write_image##suffix(write_only image_t image, int_t at, colour_t colour) { \
    __si_store_##dim(__si_memory_order(__SI_INFO(image, 1), out(colour)), 15, __SI_LIST texel, __SI_WORDS(int8, image)[2], 0, 0); \
  }

#define __SI_TEXEL_TYPE(suffix, colour_t, in, out) \
  __SI_ACCESS(suffix, colour_t, in, out, image1d_t, 1d, int, float, , (at), (at)) \
  __SI_ACCESS(suffix, colour_t, in, out, image1d_array_t, 1darray, int2, float2, 2, (at.x, at.y), \
              (at.x, __SI_LAYER(image, at.y))) \
  __SI_ACCESS(suffix, colour_t, in, out, image2d_t, 2d, int2, float2, 2, (at.x, at.y), (at.x, at.y)) \
  __SI_ACCESS(suffix, colour_t, in, out, image2d_array_t, 2darray, int4, float4, 4, (at.x, at.y, at.z), \
              (at.x, at.y, __SI_LAYER(image, at.z))) \
  __SI_ACCESS(suffix, colour_t, in, out, image3d_t, 3d, int4, float4, 4, (at.x, at.y, at.z), (at.x, at.y, at.z)) \
  __SI_OVERLOAD colour_t read_image##suffix(read_only image1d_buffer_t image, int at) { \
    return in(__si_load_buffer(__SI_WORDS(int4, image)[0], at, 0, 0, 0)); \
  } \
  __SI_OVERLOAD void write_image##suffix(write_only image1d_buffer_t image, int at, colour_t colour) { \
    __si_store_buffer(__si_memory_order(__SI_INFO(image, 1), out(colour)), __SI_WORDS(int4, image)[4], at, 0, 0, 0); \
  }
__SI_TEXEL_TYPE(f, float4, as_float4, as_float4)
__SI_TEXEL_TYPE(i, int4, as_int4, as_float4)
__SI_TEXEL_TYPE(ui, uint4, as_uint4, as_float4)
__SI_TEXEL_TYPE(h, half4, convert_half4, convert_float4)

#define __SI_QUERY(result, name, image_t, value) \
  __SI_OVERLOAD result get_image_##name(read_only image_t image) { return value; } \
  __SI_OVERLOAD result get_image_##name(write_only image_t image) { return value; }
#define __SI_QUERIES_1D(image_t) \
  __SI_QUERY(int, channel_data_type, image_t, __SI_INFO(image, 0)) \
  __SI_QUERY(int, channel_order, image_t, __SI_INFO(image, 1)) \
  __SI_QUERY(int, width, image_t, __SI_INFO(image, 2))
#define __SI_QUERIES_2D(image_t) __SI_QUERIES_1D(image_t) __SI_QUERY(int, height, image_t, __SI_INFO(image, 3))
#define __SI_SIZE_2D (int2)(__SI_INFO(image, 2), __SI_INFO(image, 3))
__SI_QUERIES_1D(image1d_t) __SI_QUERIES_1D(image1d_buffer_t) __SI_QUERIES_1D(image1d_array_t)
__SI_QUERIES_2D(image2d_t) __SI_QUERIES_2D(image2d_array_t) __SI_QUERIES_2D(image3d_t)
__SI_QUERY(int, depth, image3d_t, __SI_INFO(image, 4))
__SI_QUERY(size_t, array_size, image1d_array_t, __SI_INFO(image, 4))
__SI_QUERY(size_t, array_size, image2d_array_t, __SI_INFO(image, 4))
__SI_QUERY(int2, dim, image2d_t, __SI_SIZE_2D)
__SI_QUERY(int2, dim, image2d_array_t, __SI_SIZE_2D)
__SI_QUERY(int4, dim, image3d_t, (int4)(__SI_SIZE_2D, __SI_INFO(image, 4), 0))

#pragma OPENCL EXTENSION cl_khr_fp16 : disable
