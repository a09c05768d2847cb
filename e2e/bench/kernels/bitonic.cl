// Each group sorts 512 keys in local memory. Scattered LDS accesses between barriers.
__kernel void bitonic(__global uint *keys) {
    __local uint tile[512];
    uint me = get_local_id(0), first = get_group_id(0) * 512;
    tile[me] = keys[first + me];
    tile[me + 256] = keys[first + me + 256];
    for (uint size = 2; size <= 512; size *= 2)
        for (uint gap = size / 2; gap > 0; gap /= 2) {
            barrier(CLK_LOCAL_MEM_FENCE);
            uint low = 2 * me - (me & (gap - 1)), a = tile[low], b = tile[low + gap];
            if ((a > b) == ((low & size) == 0)) {
                tile[low] = b;
                tile[low + gap] = a;
            }
        }
    barrier(CLK_LOCAL_MEM_FENCE);
    keys[first + me] = tile[me];
    keys[first + me + 256] = tile[me + 256];
}
