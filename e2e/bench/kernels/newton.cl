// Cube roots by Newton's method. Doubles, with a division in each step.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

__kernel void newton(__global double *roots, __global const double *in, uint steps) {
    double cube = 1.0 + 100.0 * in[get_global_id(0)], root = cube;
    for (uint i = 0; i < steps; i++)
        root = (2.0 * root + cube / (root * root)) * (1.0 / 3.0);
    roots[get_global_id(0)] = root;
}
