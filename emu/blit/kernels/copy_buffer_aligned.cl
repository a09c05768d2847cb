// Copies count units of 16 or 4 bytes, between addresses that are multiples of the unit.
__kernel void copy_buffer_aligned(__global const uint *src, __global uint *dst, ulong count, uint unit) {
  ulong i = get_global_id(0);
  if (i >= count) return;
  if (unit == 16)
    ((__global uint4 *)dst)[i] = ((__global const uint4 *)src)[i];
  else
    dst[i] = src[i];
}
