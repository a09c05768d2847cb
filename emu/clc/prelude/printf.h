// LLVM turns printf into a call of this, and stores of the arguments. The buffer starts with the
// bytes asked for so far and its own size.
#ifdef __SI_UNIT // each unit of a link has a copy
__attribute__((weak))
#endif
__attribute__((always_inline, nodebug)) __global char *__printf_alloc(uint bytes) {
  volatile __global uint *header = (volatile __global uint *)__SI_HIDDEN(ulong, 72);
  uint room = header[1] - 8;
  uint offset = atomic_add(header, bytes);
  if (offset <= room && bytes <= room - offset) return (__global char *)header + 8 + offset;
  atomic_xchg(header, room + 1); // keeps the count from wrapping around
  return 0;
}
