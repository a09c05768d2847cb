// Copies a box of texels. An origin whose w is set is that of a 1-D array, whose y is its layer.
__kernel void copy_image_1d_array(read_only image2d_array_t src, write_only image2d_array_t dst,
                                  int4 src_origin, int4 dst_origin, int4 size) {
  int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
  if (any(at.xyz >= size.xyz)) return;
  int4 from = src_origin + at, to = dst_origin + at;
  if (from.w) from = from.xzyw;
  if (to.w) to = to.xzyw;
  write_imageui(dst, to, read_imageui(src, from));
}
