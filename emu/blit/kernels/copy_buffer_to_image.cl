// Copies a box of size.xyz texels of size.w bytes from a buffer, whose rows and slices lie pitch bytes apart.
__kernel void copy_buffer_to_image(write_only image2d_array_t dst, __global const uchar *src,
                                   int4 origin, int4 size, ulong2 pitch) {
  int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
  if (any(at.xyz >= size.xyz)) return;
  __global const uchar *from = src + at.z * pitch.y + at.y * pitch.x + at.x * size.w;
  uint4 texel = 0;
  switch (size.w) {
    case 1: texel.x = *from; break;
    case 2: texel.x = *(__global const ushort *)from; break;
    case 4: texel.x = *(__global const uint *)from; break;
    case 8: texel.xy = vload2(0, (__global const uint *)from); break;
    default: texel = vload4(0, (__global const uint *)from);
  }
  write_imageui(dst, origin + at, texel);
}
