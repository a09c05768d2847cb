// Copies a box in units of size.w bytes, 16 or 4, which size.x and the pitches count.
__kernel void copy_rect_aligned(__global const uint *src, __global uint *dst,
                                ulong2 src_pitch, ulong2 dst_pitch, ulong4 size) {
  ulong x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
  if (x >= size.x || y >= size.y || z >= size.z) return;
  ulong from = z * src_pitch.y + y * src_pitch.x + x;
  ulong to = z * dst_pitch.y + y * dst_pitch.x + x;
  if (size.w == 16)
    ((__global uint4 *)dst)[to] = ((__global const uint4 *)src)[from];
  else
    dst[to] = src[from];
}
