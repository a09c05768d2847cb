// A 5x5 blur that repeats the edge. Neighbouring loads, and much address arithmetic.
__kernel void stencil(__global float *out, __global const float *in) {
    int x = get_global_id(0), y = get_global_id(1), width = get_global_size(0), height = get_global_size(1);
    float sum = 0.0f;
    for (int dy = -2; dy <= 2; dy++)
        for (int dx = -2; dx <= 2; dx++)
            sum += (3 - abs(dx)) * (3 - abs(dy)) * in[clamp(y + dy, 0, height - 1) * width + clamp(x + dx, 0, width - 1)];
    out[y * width + x] = sum * (1.0f / 81);
}
