// Copies a box of texels. Both images are viewed as arrays of unsigned integers, so no value is converted.
__kernel void copy_image(read_only image2d_array_t src, write_only image2d_array_t dst,
                         int4 src_origin, int4 dst_origin, int4 size) {
  int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
  if (any(at.xyz >= size.xyz)) return;
  write_imageui(dst, dst_origin + at, read_imageui(src, src_origin + at));
}
