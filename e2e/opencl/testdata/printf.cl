kernel void k(global int *in) {
  int n = in[get_global_id(0)];
  float x = n / 8.0f;
  printf("plain: 100%% \"quoted\"\ttab\n");
  printf("ints %d %i %u %x %X %o|%5d|%-5d|%05d|%+d|%.4d|%#x\n", n, n, n, n, n, n, n, n, n, n, n, n);
  printf("sizes %hhd %hhu %hd %hu %ld %lu %lx\n", (char)n, (uchar)n, (short)n, (ushort)n, n * 5000000000l, (ulong)n, (ulong)n << 36);
  printf("floats %f %.2f %10.3f|%-10.1f|%e %E %g\n", x, x + 1.001f, x, x + 0.01f, x, x, x);
  printf("doubles %f %.12f\n", n * 1e6, n / 1024.0); // PoCL rounds them to floats
  printf("text %s|%8s|%-8s|%.3s|%c%c %d\n", "one two", "abcd", "ab", "abcdef", 'a' + (n & 7), 'Z', n);
  printf("whole words %s %d %s %s|%s\n", "abcd", 65 + (n & 1), "efghi", "", "12345678");
  printf("vectors %v2hld %v4hhd %v2hhu %v2hd %v2ld %.2v4hlf\n", (int2)(n, 1), (char4)(n, 1, -2, 3), (uchar2)(n, 200), (short2)(n, -1),
         (long2)(n, 1l << 40), (float4)(x * 2, 1, 2, 3));
}
