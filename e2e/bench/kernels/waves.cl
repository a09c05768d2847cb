// A sum of damped waves. The maths library: exp, log, sin and sqrt.
__kernel void waves(__global float *out, __global const float *in, uint terms) {
    float t = in[get_global_id(0)], sum = 0.0f;
    for (uint k = 1; k <= terms; k++)
        sum += exp(-t * k) * (2.0f + sin(t * k)) * sqrt(log(k + 1.0f + t));
    out[get_global_id(0)] = sum;
}
