// Copies size bytes. A work-item moves unit bytes: 4 if both addresses are multiples of 4, or else 1.
__kernel void copy_buffer(__global const uchar *src, __global uchar *dst, ulong size, uint unit) {
  ulong at = get_global_id(0) * unit;
  if (unit == 4 && at + 4 <= size) {
    *(__global uint *)(dst + at) = *(__global const uint *)(src + at);
    return;
  }
  for (ulong end = min(at + unit, size); at < end; at++) dst[at] = src[at];
}
