import numpy as np
import pyopencl as cl

context = cl.Context(cl.get_platforms()[0].get_devices())
queue = cl.CommandQueue(context)
program = cl.Program(context, """kernel void prepare(global uint *x) { x[get_global_id(0)] += 100; }
kernel void scale(global uint *x, uint by) {
  x[get_global_id(0)] *= by;
}""").build()
x = np.arange(64, dtype=np.uint32)
buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=x)
program.prepare(queue, (64,), None, buffer)
for by in 2, 3, 3, 5, 7:
    program.scale(queue, (64,), None, buffer, np.uint32(by))
    cl.enqueue_copy(queue, x, buffer)
    print(x[1], flush=True)
raise SystemExit(9)
