// The image built-ins, over LLVM's image intrinsics. An image is the address of 24 dwords: its
// descriptor; channel type, order, width, height and depth; and from 16 a descriptor for stores,
// which has no swizzle. A sampler is the address of its descriptor.
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable

#define WORDS(type, object) __builtin_astype(object, __constant type *)
#define INFO(image, index) (WORDS(int, image)[8 + (index)])

// The descriptors of the samplers that a source can spell, indexed by their CLK_ flags.
enum { WRAP = 0, MIRROR = 1, LAST_TEXEL = 2, BORDER = 6, UNNORMALIZED = 1 << 15 };
#define CLAMP(flags) (((flags) & 14) == 4 ? BORDER : ((flags) & 14) == 6 ? WRAP : ((flags) & 14) == 8 ? MIRROR : LAST_TEXEL)
#define SAMPLER(flags) \
  {CLAMP(flags) * 0x49 | ((flags) & 1 ? 0 : UNNORMALIZED), 0, (flags) & 32 ? 0x2500000 : 0x1000000, 0}
#define SAMPLERS4(n) SAMPLER(n), SAMPLER(n + 1), SAMPLER(n + 2), SAMPLER(n + 3)
#define SAMPLERS16(n) SAMPLERS4(n), SAMPLERS4(n + 4), SAMPLERS4(n + 8), SAMPLERS4(n + 12)
static __constant int4 samplers[] = {
  SAMPLERS16(0), SAMPLERS16(16), SAMPLERS16(32), SAMPLERS16(48)};

// clang calls this for each constant sampler.
EXPORTED __constant int4 *__translate_sampler_initializer(int flags) {
  return &samplers[flags & 63];
}

// From LLVM 20 the descriptors' types are part of an intrinsic's name.
#if __clang_major__ >= 20
#define IMAGE_SUFFIX ".v8i32"
#define SAMPLER_SUFFIX ".v4i32"
#else
#define IMAGE_SUFFIX
#define SAMPLER_SUFFIX
#endif

#define LIST(...) __VA_ARGS__
#define INTRINSICS(dim, ints, floats) \
  float4 load_##dim(int, LIST ints, int8, int, int) \
      __asm("llvm.amdgcn.image.load." #dim ".v4f32.i32" IMAGE_SUFFIX); \
  float4 sample_##dim(int, LIST floats, int8, int4, bool, int, int) \
      __asm("llvm.amdgcn.image.sample.lz." #dim ".v4f32.f32" IMAGE_SUFFIX SAMPLER_SUFFIX); \
  void store_##dim(float4, int, LIST ints, int8, int, int) \
      __asm("llvm.amdgcn.image.store." #dim ".v4f32.i32" IMAGE_SUFFIX);
INTRINSICS(1d, (int), (float))
INTRINSICS(1darray, (int, int), (float, float))
INTRINSICS(2d, (int, int), (float, float))
INTRINSICS(2darray, (int, int, int), (float, float, float))
INTRINSICS(3d, (int, int, int), (float, float, float))
float4 load_buffer(int4, int, int, int, int) __asm("llvm.amdgcn.struct.buffer.load.format.v4f32");
void store_buffer(float4, int4, int, int, int, int) __asm("llvm.amdgcn.struct.buffer.store.format.v4f32");

// Puts a colour's channels in the order of memory.
FUNCTION float4 memory_order(int order, float4 colour) {
  if (order == CLK_BGRA) return colour.zyxw;
  if (order == CLK_ARGB) return colour.wxyz;
  if (order == CLK_RA) return colour.xwyz;
  return order == CLK_A ? colour.wxyz : colour;
}

// Brings a normalised coordinate that repeats into 0 to 1, as OpenCL's formula does. The instruction rounds a negative
// one at another point, which can give a neighbour a small weight in the very middle of a texel.
FUNCTION float wrapped(int sampler, float s) { return (sampler & (7 | UNNORMALIZED)) == WRAP ? s - __builtin_floorf(s) : s; }
#define AXIS(s) wrapped(*WORDS(int, sampler), s)
#define LAYER(image, layer) clamp(rint(layer), 0.0f, (float)(INFO(image, 4) - 1))

// Each texel type's functions, given how its bits become a colour (in) and back (out).
#define ACCESS(suffix, colour_t, in, out, image_t, dim, int_t, float_t, n, texel, point) \
  FUNCTION colour_t our_read_image##suffix(read_only image_t image, int_t at) { \
    return in(load_##dim(15, LIST texel, WORDS(int8, image)[0], 0, 0)); \
  } \
  FUNCTION colour_t our_read_image##suffix(read_only image_t image, sampler_t sampler, float_t at) { \
    return in(sample_##dim(15, LIST point, WORDS(int8, image)[0], *WORDS(int4, sampler), false, 0, 0)); \
  } \
  FUNCTION colour_t our_read_image##suffix(read_only image_t image, sampler_t sampler, int_t at) { \
    return our_read_image##suffix(image, sampler, convert_float##n(at)); \
  } \
  FUNCTION void our_write_image##suffix(write_only image_t image, int_t at, colour_t colour) { \
    store_##dim(memory_order(INFO(image, 1), out(colour)), 15, LIST texel, WORDS(int8, image)[2], 0, 0); \
  }

#define TEXEL_TYPE(suffix, colour_t, in, out) \
  ACCESS(suffix, colour_t, in, out, image1d_t, 1d, int, float, , (at), (AXIS(at))) \
  ACCESS(suffix, colour_t, in, out, image1d_array_t, 1darray, int2, float2, 2, (at.x, at.y), \
              (AXIS(at.x), LAYER(image, at.y))) \
  ACCESS(suffix, colour_t, in, out, image2d_t, 2d, int2, float2, 2, (at.x, at.y), (AXIS(at.x), AXIS(at.y))) \
  ACCESS(suffix, colour_t, in, out, image2d_array_t, 2darray, int4, float4, 4, (at.x, at.y, at.z), \
              (AXIS(at.x), AXIS(at.y), LAYER(image, at.z))) \
  ACCESS(suffix, colour_t, in, out, image3d_t, 3d, int4, float4, 4, (at.x, at.y, at.z), \
              (AXIS(at.x), AXIS(at.y), AXIS(at.z))) \
  FUNCTION colour_t our_read_image##suffix(read_only image1d_buffer_t image, int at) { \
    return in(load_buffer(WORDS(int4, image)[0], at, 0, 0, 0)); \
  } \
  FUNCTION void our_write_image##suffix(write_only image1d_buffer_t image, int at, colour_t colour) { \
    store_buffer(memory_order(INFO(image, 1), out(colour)), WORDS(int4, image)[4], at, 0, 0, 0); \
  }
TEXEL_TYPE(f, float4, as_float4, as_float4)
TEXEL_TYPE(i, int4, as_int4, as_float4)
TEXEL_TYPE(ui, uint4, as_uint4, as_float4)
TEXEL_TYPE(h, half4, convert_half4, convert_float4)

#define QUERY(result, name, image_t, value) \
  FUNCTION result our_get_image_##name(read_only image_t image) { return value; } \
  FUNCTION result our_get_image_##name(write_only image_t image) { return value; }
#define QUERIES_1D(image_t) \
  QUERY(int, channel_data_type, image_t, INFO(image, 0)) \
  QUERY(int, channel_order, image_t, INFO(image, 1)) \
  QUERY(int, width, image_t, INFO(image, 2))
#define QUERIES_2D(image_t) QUERIES_1D(image_t) QUERY(int, height, image_t, INFO(image, 3))
#define SIZE_2D (int2)(INFO(image, 2), INFO(image, 3))
QUERIES_1D(image1d_t) QUERIES_1D(image1d_buffer_t) QUERIES_1D(image1d_array_t)
QUERIES_2D(image2d_t) QUERIES_2D(image2d_array_t) QUERIES_2D(image3d_t)
QUERY(int, depth, image3d_t, INFO(image, 4))
QUERY(size_t, array_size, image1d_array_t, INFO(image, 4))
QUERY(size_t, array_size, image2d_array_t, INFO(image, 4))
QUERY(int2, dim, image2d_t, SIZE_2D)
QUERY(int2, dim, image2d_array_t, SIZE_2D)
QUERY(int4, dim, image3d_t, (int4)(SIZE_2D, INFO(image, 4), 0))
