typedef struct Node { int key; float3 at; __private struct Node *next; char tag[3][2]; } Node;
__constant int table[3] = {10, 20, 30};
__constant int *__constant last = &table[2];

__attribute__((noinline)) int shadow(int x, __local int *shared) {
  int y = x * 2;
  {
    short y = 4;
    x += y;
  }
  return x + y + *shared + table[x & 1];
}

__attribute__((reqd_work_group_size(8, 2, 1)))
kernel void sample(global int *restrict out, char c, const float4 v, local double *given, constant int *in) {
  local int small[4], tall[16], also[4];
  Node node;
  node.key = c;
  small[1] = 1, tall[2] = 2, also[3] = 3;
  *out = shadow(node.key, tall) + *last + small[c] + also[c];
}
