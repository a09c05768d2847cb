// Makes a compiler use most of its directives: constant data, pointers in it, LDS, scratch, calls and printf.
__constant int primes[4] = {2, 3, 5, 7};
__constant char *__constant words[2] = {"one; /* two\n", "\"three\""};

__attribute__((noinline)) int pick(int x) {
    int multiples[40];
    for (int i = 0; i < 40; i++) multiples[i] = x * i;
    return multiples[x % 40] + primes[x & 3];
}

__kernel void first(__global int *y, int n, __local double *null) {
    __local int tile[64];
    tile[n & 63] = n;
    y[__builtin_amdgcn_workitem_id_x()] = pick(n) + tile[3] + words[n & 1][0] + null[n] / n;
#ifdef PRINT
    if (n > 3) printf("n: %d 'quoted' # \n", n);
#endif
}

__kernel void second(__global float *x) { x[0] = x[1] / x[2] + primes[(int)x[3]]; }
