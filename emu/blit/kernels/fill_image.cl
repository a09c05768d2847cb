// Sets a box of texels to a colour. The store reads the colour's bits as floats or as integers,
// as the image's descriptor says, so one kernel serves every format.
__kernel void fill_image(write_only image2d_array_t dst, float4 colour, int4 origin, int4 size) {
  int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
  if (any(at.xyz >= size.xyz)) return;
  write_imagef(dst, origin + at, colour);
}
