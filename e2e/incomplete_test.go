package e2e

import "testing"

// Each of the 2,048 calls takes 2 KiB and more of the buffer of 4 MiB.
const talkative = `#define FOUR(x) x, x, x, x
kernel void k(global uint *y) { long16 v = 0; printf("%v16ld%v16ld%v16ld%v16ld%v16ld%v16ld%v16ld%v16ld%v16ld%v16ld%v16ld%v16ld%v16ld%v16ld%v16ld%v16ld\n", FOUR(FOUR(v))); }`

func TestLostOutputFailsARun(t *testing.T) {
	needClang(t)
	folder := kernel(t, "k.cl", talkative, "global = [2048]\nlocal = [64]")
	result := decodeJSON(t, expect(t, command(folder, "run k.toml --json"), 1, "printf output was lost").Stdout)
	checkFields(t, result, `{"status": "incomplete", "printf_lost": true}`)
	expect(t, command(kernel(t, "k.cl", talkative, "global = [1984]\nlocal = [64]"), "run k.toml"), 0, "k: ok")
}

func TestIncompleteWorkFailsExec(t *testing.T) {
	needClang(t)
	hostFolder(t)
	folder := writeFiles(t, map[string]string{"k.cl": talkative, "host.py": `import pyopencl as cl, sys
context = cl.create_some_context(False)
queue = cl.CommandQueue(context)
cl.Program(context, open("k.cl").read()).build().k(queue, (int(sys.argv[1]),), (64,), None).wait()`})
	expect(t, command(folder, "exec -- "+python+" host.py 2048"), 1, "launch 1: some of the kernel's printf output was lost")
	expect(t, command(folder, "exec --check --kernel kk -- "+python+" host.py 64"), 1, "no kernel kk")
}
