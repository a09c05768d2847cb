// Uses all that a loader must get right: arguments of mixed alignment, the grid, constant data with
// pointers in it, private arrays, a call, and both kinds of local memory.
__constant int primes[4] = {2, 3, 5, 7};
__constant int *__constant halves[2] = {primes, primes + 2};

__attribute__((noinline)) int square(int n) {
  int squares[40];
  for (int i = 0; i < 40; i++) squares[i] = i * i;
  return squares[n % 40];
}

kernel void first(global int *out) { *out = -1; }

kernel void probe(char c, global int *out, long wide, local int *given, float4 v, short s) {
  local int own[16];
  size_t lane = get_local_id(1) * 8 + get_local_id(0), group = get_group_id(1) * 3 + get_group_id(0);
  own[lane] = lane;
  given[lane] = 100 * lane;
  barrier(CLK_LOCAL_MEM_FENCE);
  out += 12 * (16 * group + lane);
  out[0] = get_global_id(0);
  out[1] = get_global_id(1);
  out[2] = get_work_dim();
  out[3] = get_global_offset(1);
  out[4] = get_global_size(0);
  out[5] = get_local_size(1);
  out[6] = get_num_groups(0);
  out[7] = own[15 - lane] + given[15 - lane];
  out[8] = square(lane + group);
  out[9] = halves[lane & 1][group & 1];
  out[10] = c + s + (wide >> 32);
  out[11] = v.x + v.w;
}
