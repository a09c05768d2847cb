// A sparse matrix times a vector, with 16 entries a row in random columns. Irregular gathers.
__kernel void spmv(__global float *y, __global const float *values, __global const uint *columns,
                   __global const float *x, uint entries) {
    uint row = get_global_id(0), rows = get_global_size(0);
    float sum = 0.0f;
    for (uint i = 0; i < entries; i++)
        sum += values[i * rows + row] * x[columns[i * rows + row] & (rows - 1)];
    y[row] = sum;
}
