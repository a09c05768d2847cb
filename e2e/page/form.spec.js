import { expect, test } from "./fixtures.js";

/** A NumPy file of floats. */
function npy(...floats) {
  const header = `{'descr': '<f4', 'fortran_order': False, 'shape': (${floats.length},), }`.padEnd(117).concat("\n");
  const head = Buffer.from(`\x93NUMPY\x01\0${String.fromCharCode(header.length)}\0${header}`, "latin1");
  return Buffer.concat([head, Buffer.from(Float32Array.from(floats).buffer)]);
}

test("the form changes only what is typed, at once, and keeps comments", async ({ app }) => {
  const launch = `# mine
program = "k.cl"
global = 2 # two
local = 2

[[arg]] # floats
file = "x.npy"
address = 0x200000000

[[arg]]
type = "f32"
value = 2.0 # by`;
  await app.loadTexts({
    "k.cl": "kernel void k(global float *x, float by) { x[get_global_id(0)] *= by; }",
    "k.toml": `${launch}\n`,
    "x.npy": npy(1.5, 2.5),
  });
  await app.tab("Launch");
  await app.press("Apply");
  expect(await app.text("launch.toml")).toBe(`${launch}\n`);
  await app.tab("Launch");
  await app.field("by", "Value").fill("4");
  await app.press("Continue");
  expect(await app.buffer(Float32Array)).toEqual([6, 10]);
  await app.labelled("Grid size").fill("two");
  await app.press("Build");
  await expect(app.alert).toContainText("Grid size takes one to three whole numbers");
  await app.labelled("Grid size").fill("2");
  await app.idle();
  expect(await app.text("launch.toml")).toBe(`${launch.replace("2.0", "4")}\n`);
  await app.editor.press("Control+z");
  await expect(app.editor).toContainText("value = 2.0");
});

test("rows follow the kernel and its parameters @once", async ({ app, page }) => {
  const source = (name) => `kernel void first(global int *in, global int *tmp) { tmp[0] = in[1]; }
kernel void second(global int *tmp, global int *${name}) { ${name}[get_global_id(0)] = 9; }`;
  await app.loadTexts({ "two.cl": source("out") });
  await app.labelled("Kernel").selectOption("second");
  await expect(page.locator(".argument legend")).toHaveText(["tmp int*", "out int*"]);
  await app.field("out", "Count").fill("300");
  await app.press("Continue");
  await app.tab("Source");
  await app.type(source("result"));
  await app.press("Continue");
  await expect(app.labelled("Buffer").locator("option")).toHaveText(["tmp", "result"]);
  await app.labelled("Buffer").selectOption("result");
  expect(await app.buffer()).toEqual([...Array(256).fill(9), ...Array(44).fill(0)]);
});

test("a dropped vector add with a mistake is mended, does its work, and follows its grid @once", async ({ app }) => {
  const source = `kernel void add(global float *a, global float *b, global float *c, int n) {
  int i = get_global_id(0);
  if (i < n) c[i] = a[i] + b[i];
}`;
  await app.loadTexts({ "add.cl": source.replace("b[i]", "d[i]") });
  await expect(app.runState).toHaveText("No program");
  await expect(app.current).toBeHidden();
  await app.type(source);
  await app.press("Build");
  await app.labelled("Buffer").selectOption("c");
  expect(await app.buffer(Float32Array)).toEqual(Array(256).fill(0));
  await app.tab("Launch");
  await app.labelled("Grid size").clear();
  await app.labelled("Grid size").pressSequentially("1000");
  await app.press("Continue");
  expect(await app.buffer(Float32Array)).toEqual(Array.from({ length: 1000 }, (_, i) => 2 * i));
});

test("images, samplers and the rarer keys have fields @once", async ({ app, page }) => {
  await app.open("13-sampling");
  await app.tab("Launch");
  await expect(app.field("texels", "Format")).toHaveValue("f32");
  await app.field("sampler", "Filter").selectOption("nearest");
  await app.press("Continue");
  await app.labelled("Buffer").selectOption("picture");
  expect(new Set(await app.buffer(Float32Array))).toEqual(new Set([0, 1, 2, 3, 4]));

  await app.loadTexts({ "k.cl": "kernel void k(global int *out, read_only image1d_buffer_t view) { out[0] = 1; }" });
  await expect(app.field("view", "Size")).toBeVisible();
  for (const summary of await page.getByText("Kind and name").all()) await summary.click();
  await app.field("view", "Contents").clear();
  await app.field("view", "Size").fill("8");
  await app.field("view", "Buffer of").fill("out");
  await app.field("out", "Address").fill("0x300000000");
  await page.getByText("Other keys").click();
  await app.labelled("Suppress").fill("race");
  await app.press("Apply");
  await expect(app.problems).toBeEmpty();
  await app.press("Maximise the program");
  expect(await app.text("launch.toml")).toMatch(/suppress = \["race"\].*address = 0x300000000.*same_as = "out"/s);
});

test("what the user gave a parameter outlasts other kernels, grids and types @once", async ({ app }) => {
  const source = (parameters) => `kernel void one(${parameters}) { y[get_global_id(0)] = a * n; }
kernel void two(global int *o) { o[0] = 1; }`;
  const rebuild = async (parameters) => {
    await app.tab("Source");
    await app.labelled("File").selectOption("k.cl");
    await app.type(source(parameters));
    await app.press("Build");
    await app.tab("Launch");
  };
  await app.loadTexts({ "k.cl": source("float a, global float *x, global float *y, int n") });
  await app.field("a", "Value").fill("7.5");
  await app.press("Apply");
  await app.text("launch.toml");
  await app.editor.press("Control+z");
  await expect(app.editor).toContainText("value = 2");
  await app.tab("Launch");
  await expect(app.field("a", "Value")).toHaveValue(/^2/);
  await app.field("a", "Value").fill("7.5");
  await app.field("x", "Contents").fill("9, 8, 7");
  await app.field("n", "Value").fill("100");
  await app.labelled("Grid size").clear();
  await app.labelled("Grid size").pressSequentially("1000");
  await expect(app.field("y", "Count")).toHaveValue("1000");
  await expect(app.field("n", "Value")).toHaveValue("100");

  await app.labelled("Kernel").selectOption("two");
  await expect(app.notice).toContainText("What you gave a, x, n has left the launch");
  await app.press("Apply");
  await app.labelled("Kernel").selectOption("one");
  await app.press("Apply");
  await expect(app.field("a", "Value")).toHaveValue("7.5");

  await rebuild("double a, global float4 *y, int n");
  await expect(app.field("a", "Type")).toHaveValue("f64");
  await expect(app.field("a", "Value")).toHaveValue("7.5");
  await expect(app.field("y", "Count")).toHaveValue("4000");
  await rebuild("double a, global float *x, global float4 *y, int n, read_only image2d_t picture");
  await expect(app.field("x", "Contents")).toHaveValue(/^9(\.0)?, 8(\.0)?, 7/);
  await app.field("x", "Contents").fill("iota");
  await expect(app.field("x", "Count")).toHaveValue("3");
  await app.field("picture", "Contents").fill("p.png");
  await expect(app.field("picture", "Size")).toHaveValue("");
});
