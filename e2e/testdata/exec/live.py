"""Programs that go wrong if a tool works on a copy of their memory. The argument names one."""
import os
import sys

import numpy as np
import pyopencl as cl

context = cl.Context(cl.get_platforms()[0].get_devices())
queue = cl.CommandQueue(context)


def build(source, options=""):
    return cl.Program(context, source).build(options, cache_dir=False)


def upload(values):
    return cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=values)


def download(buffer, dtype):
    values = np.empty(buffer.size // np.dtype(dtype).itemsize, dtype)
    cl.enqueue_copy(queue, values, buffer)
    return values


def quarters():
    """Four kernels that may run at once each fill a quarter of one buffer."""
    unordered = cl.CommandQueue(context, properties=cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE)
    fill = build("kernel void fill(global uint *x) { x[get_global_id(0)] = 1; }").fill
    x = upload(np.zeros(1 << 16, "u4"))
    for quarter in range(4):
        fill(unordered, (1 << 14,), (64,), x, global_offset=(quarter << 14,))
    unordered.finish()
    print("sum", download(x, "u4").sum())


def linked(also_pass_nodes=True):
    """A kernel follows the pointers that an earlier one stored."""
    program = build("""typedef struct Node { global struct Node *next; long value; } Node;
kernel void link(global Node *nodes, global Node *head) {
  int i = get_global_id(0);
  nodes[i] = (Node){i < 7 ? nodes + i + 1 : 0, i + 1};
  if (i == 0) *head = (Node){nodes, 0};
}
kernel void walk(global Node *head, global Node *nodes) {
  long sum = 0;
  for (global Node *node = head->next; node; node = node->next) sum += node->value;
  head->value = sum;
}""")
    nodes, head = upload(np.zeros(16, "i8")), upload(np.zeros(2, "i8"))
    program.link(queue, (8,), None, nodes, head)
    program.walk(queue, (1,), None, head, nodes if also_pass_nodes else None)
    print("sum", download(head, "i8")[1])


def linked_elsewhere():
    linked(also_pass_nodes=False)


def image_over_buffer():
    """One kernel takes an image1d_buffer_t alone, and one takes it beside its own buffer."""
    program = build("""kernel void copy(read_only image1d_buffer_t from, global uint *to) {
  int i = get_global_id(0);
  to[i + 8] = 2 * read_imageui(from, i).x;
}""")
    x, y = upload(np.arange(16, dtype="u4")), upload(np.zeros(16, "u4"))
    form = cl.ImageFormat(cl.channel_order.R, cl.channel_type.UNSIGNED_INT32)
    image = cl.Image(context, cl.mem_flags.READ_ONLY, form, shape=(8,), buffer=x)
    for to in y, x:
        program.copy(queue, (8,), None, image, to)
        print("sum", download(to, "u4")[8:].sum())


def overrun():
    """The overrun stays within the buffer's page, so only a tool that knows its size can tell."""
    build("kernel void over(global uint *x) { x[get_global_id(0) + 1] = 1; }").over(queue, (10,), None, upload(np.zeros(10, "u4"))).wait()


def retried():
    """pyopencl tries a blocking call again after CL_OUT_OF_RESOURCES."""
    x = upload(np.zeros(4, "i4"))
    build("kernel void stray(global int *x) { x[100000] = 1; x[0] = 7; }").stray(queue, (1,), None, x)
    try:
        print("read", download(x, "i4"))
    except cl.Error:
        print("refused")


def headers():
    """A group above 256 makes the driver compile again, after the header has changed or gone."""
    for change in lambda: open("inc/value.h", "w").write("#define VALUE 2"), lambda: os.remove("inc/value.h"):
        os.makedirs("inc", exist_ok=True)
        with open("inc/value.h", "w") as header:
            header.write("#define VALUE 1")
        program = build('#define NAME "value.h"\n#include NAME\nkernel void set(global int *x) { x[get_global_id(0)] = VALUE; }', "-I inc")
        change()
        x = upload(np.zeros(512, "i4"))
        program.set(queue, (512,), (512,), x)
        print("sum", download(x, "i4").sum())


def twin_headers():
    """Two headers of the same text each include their own neighbour, and one is reached by two paths."""
    for folder, value in ("p", 1), ("q", 2):
        os.makedirs(folder)
        with open(f"{folder}/{folder}.h", "w") as outer, open(f"{folder}/value.h", "w") as inner:
            outer.write('#include "value.h"')
            inner.write(f"#pragma once\nconstant int {folder} = {value};")
    os.symlink("p", "link")
    program = build("""#include "p.h"
#include "q.h"
#include "link/value.h"
kernel void set(global int *x) { x[get_global_id(0)] = p + q; }""", "-I p -I q")
    x = upload(np.zeros(512, "i4"))
    program.set(queue, (512,), (512,), x)
    print("sum", download(x, "i4").sum())


def abandoned():
    kernel = build("kernel void set(global int *x) { *x = 1; }").set
    kernel(queue, (1,), None, upload(np.zeros(1, "i4")), wait_for=[cl.UserEvent(context)])
    os._exit(0)


def typedefs():
    program = build("""typedef float real; typedef real pair __attribute__((ext_vector_type(2))); typedef const ushort row[4];
kernel void first(global real *x) { }
kernel void typed(global pair *x, global row *rows, real by) { x[0] *= by * rows[0][1]; }""")
    x = upload(np.ones(4, "f4"))
    program.first(queue, (1,), None, x)
    program.typed(queue, (1,), None, x, upload(np.ones(4, "u2")), np.float32(-0.0)).wait()


globals()[sys.argv[1]]()
