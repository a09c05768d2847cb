"""A small program for exec's tools. Its argument says what it does."""
import sys

import numpy as np
import pyopencl as cl

context = cl.Context(cl.get_platforms()[0].get_devices())
queue = cl.CommandQueue(context)
program = cl.Program(context, """#include "step.h"
kernel void advance(global float *x, global const float *ahead, float by, Pair pair, local float *tile, global int *none) {
  tile[get_local_id(0)] = STEP(ahead[get_global_id(0)]) * by + pair.a * pair.b;
  x[get_global_id(0)] = tile[get_local_id(0)];
}
kernel void say(global float *x) { printf("x is %.2f\\n", x[4]); }
kernel void clash(global float *x) { x[0] = get_global_id(0); }
kernel void stray(global float *x) { x[100000] = 1; }
kernel void spin(volatile global float *x) { while (x[0] == 0); }
""").build(["-I", '"my headers"', "-D", "BIAS=2"], cache_dir=False)
x = np.arange(256, dtype=np.float32)
buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=x)

if sys.argv[1] == "advance":
    for turn in range(2):
        pair = np.array((3, 0.5), [("a", "i4"), ("b", "f4")])
        program.advance(queue, (60,), (20,), buffer, buffer.get_sub_region(512, 512), np.float32(0.1 + turn), pair.tobytes(),
                        cl.LocalMemory(80), None, global_offset=(4,))
        cl.enqueue_copy(queue, x, buffer)
        np.save(f"after{turn}.npy", x)
    program.say(queue, (1,), None, buffer).wait()
else:
    for _ in range(2):
        getattr(program, sys.argv[1])(queue, (128,), (64,), buffer)
        try:
            queue.finish()
        except cl.Error as error:
            print(cl.status_code.to_string(error.code), flush=True)
    program.say(cl.CommandQueue(context), (1,), None, buffer).wait()
