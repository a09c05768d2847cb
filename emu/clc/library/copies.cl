// Copies of vectors of three, which libclc 19 lacks. They move as vectors of four.

#define COPY(T, to_space, from_space) \
  FUNCTION event_t our_async_work_group_copy(to_space T##3 *to, const from_space T##3 *from, size_t count, event_t event) { \
    return async_work_group_copy((to_space T##4 *)to, (const from_space T##4 *)from, count, event); \
  } \
  FUNCTION event_t our_async_work_group_strided_copy(to_space T##3 *to, const from_space T##3 *from, size_t count, \
                                                     size_t stride, event_t event) { \
    return async_work_group_strided_copy((to_space T##4 *)to, (const from_space T##4 *)from, count, stride, event); \
  }
#define COPIES(T) \
  COPY(T, __global, __local) \
  COPY(T, __local, __global) \
  FUNCTION void our_prefetch(const __global T##3 *from, size_t count) {}
COPIES(char) COPIES(uchar) COPIES(short) COPIES(ushort) COPIES(int) COPIES(uint) COPIES(long) COPIES(ulong)
COPIES(half) COPIES(float) COPIES(double)
