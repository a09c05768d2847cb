// Copies a box of size.xyz bytes. A pitch is that of rows, then that of slices.
__kernel void copy_rect(__global const uchar *src, __global uchar *dst,
                        ulong2 src_pitch, ulong2 dst_pitch, ulong4 size) {
  ulong x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
  if (x >= size.x || y >= size.y || z >= size.z) return;
  dst[z * dst_pitch.y + y * dst_pitch.x + x] = src[z * src_pitch.y + y * src_pitch.x + x];
}
