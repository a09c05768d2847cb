__attribute__((noinline)) float invert(float x) {
    float y = 1.0f / x;
    return y;
}

__kernel void calls(__global float *data, float bias) {
    int i = get_global_id(0);
    float x = data[i] - bias;
    float y = invert(x);
    data[i] = y;
}
