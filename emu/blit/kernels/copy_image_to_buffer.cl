// Copies a box of size.xyz texels of size.w bytes to a buffer, whose rows and slices lie pitch bytes apart.
__kernel void copy_image_to_buffer(read_only image2d_array_t src, __global uchar *dst,
                                   int4 origin, int4 size, ulong2 pitch) {
  int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
  if (any(at.xyz >= size.xyz)) return;
  uint4 texel = read_imageui(src, origin + at);
  __global uchar *to = dst + at.z * pitch.y + at.y * pitch.x + at.x * size.w;
  switch (size.w) {
    case 1: *to = texel.x; break;
    case 2: *(__global ushort *)to = texel.x; break;
    case 4: *(__global uint *)to = texel.x; break;
    case 8: vstore2(texel.xy, 0, (__global uint *)to); break;
    default: vstore4(texel, 0, (__global uint *)to);
  }
}
