// LLVM turns printf into a call of this, and stores of the arguments. The buffer starts with the
// bytes asked for so far and its own size. Nothing calls it yet when it is linked, hence "used".
EXPORTED __attribute__((used)) __global char *__printf_alloc(uint bytes) {
  __constant ulong *hidden = (__constant ulong *)__builtin_amdgcn_implicitarg_ptr();
  volatile __global uint *header = (volatile __global uint *)hidden[9]; // code object v5 has the buffer at byte 72
  uint room = header[1] - 8;
  uint offset = atomic_add(header, bytes);
  if (offset <= room && bytes <= room - offset) return (__global char *)header + 8 + offset;
  atomic_xchg(header, room + 1); // keeps the count from wrapping around
  return 0;
}
