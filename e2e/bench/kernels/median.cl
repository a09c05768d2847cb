// The median of 48 values, by an insertion sort in a private array. Scratch memory and divergence.
#define COUNT 48

__kernel void median(__global uint *out, __global const uint *in) {
    uint sorted[COUNT];
    for (uint i = 0; i < COUNT; i++) {
        uint key = in[i * get_global_size(0) + get_global_id(0)], at = i;
        for (; at > 0 && sorted[at - 1] > key; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = key;
    }
    out[get_global_id(0)] = sorted[COUNT / 2];
}
