// Writes a pattern of length units, repeats times. A unit is 4 bytes where alignment allows, or else 1.
__kernel void fill_buffer(__global uchar *dst, __global const uchar *pattern, uint length, uint unit, ulong repeats) {
  ulong repeat = get_global_id(0);
  if (repeat >= repeats) return;
  ulong start = repeat * length;
  for (uint i = 0; i < length; i++) {
    if (unit == 4)
      ((__global uint *)dst)[start + i] = ((__global const uint *)pattern)[i];
    else
      dst[start + i] = pattern[i];
  }
}
