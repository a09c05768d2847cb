import { execFileSync } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Debugger, expect, mask, test, testdata } from "./fixtures.js";
import { binary } from "./product.js";

test("errors appear in place, and the mended program runs", async ({ app, page }) => {
  await app.load("calls.cl", "calls.toml");
  const source = (value) =>
    `__kernel void k(__global float *data, float bias) {\n  data[get_global_id(0)] = ${value};\n}\n`;
  await app.type(source("bais"));
  await page.keyboard.press("Control+Enter");
  await expect(app.problems).toContainText(/calls\.cl:2 .*bais/);
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("bais");
  await app.type(source("bias"));
  await app.press("Continue");
  await expect(app.problems).toBeEmpty();
  expect(await app.buffer(Float32Array)).toEqual(Array(64).fill(5));

  await app.labelled("File").selectOption("launch.toml");
  await app.type('program = "calls.cl"\nglobl = [64]\n');
  await app.press("Build");
  await expect(app.problems).toContainText(/launch\.toml:2 .*globl/);
});

test("a dropped kernel gets a form, filled from its own description", async ({ app, page }) => {
  await app.open();
  const text = "\ufeff__kernel void scale(__global int *v, int by) {\r\n  v[get_global_id(0)] *= by;\r\n}\r\n";
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "Scale me.CL"));
    return transfer;
  }, text);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("group", { name: "by int" }).getByRole("textbox", { name: "Value" }).fill("-3");
  await page.getByRole("group", { name: "v int*" }).getByLabel("Contents").fill("1, 2, 3, 4");
  await app.labelled("Grid size").fill("4");
  await app.labelled("Group size").fill("4");
  await app.press("Apply");
  await expect(app.exec).toHaveText(mask((lane) => lane < 4));
  await app.press("Continue");
  expect(await app.buffer(Int32Array)).toEqual([-3, -6, -9, -12]);
});

test("a .bin file opens as a program if it is an ELF file @once", async ({ app, page }, { outputDir }) => {
  await mkdir(outputDir, { recursive: true });
  const path = join(outputDir, "Catalyst_Kernels.bin");
  execFileSync(binary, ["asm", testdata("catalyst.s"), "-o", path]);
  await app.open();
  await page.locator("#open-files").setInputFiles(path);
  await page.getByRole("group", { name: "value uint" }).getByRole("textbox", { name: "Value" }).fill("7");
  await app.press("Apply", "Continue");
  expect((await app.buffer())[0]).toBe(7);
});

test("text under a raw name is refused with its cause", async ({ app, page }) => {
  await app.assemble("triple");
  const buffer = Buffer.from("1.0\n2.0\n");
  await page.locator("#open-files").setInputFiles({ name: "saved.dat", mimeType: "", buffer });
  await page.getByRole("group", { name: "out" }).getByLabel("Contents").fill("saved.dat");
  await app.press("Apply");
  await expect(app.problems).toContainText("saved.dat: it holds text");
});

test("a data file fills a buffer, and too much data is shared as a file", async ({ app, page }) => {
  await app.assemble("triple");
  const words = Uint32Array.from({ length: 50_000 }, (_, i) => Math.imul(i, i * 0x9e3779b1) ^ (i << 19));
  await page
    .locator("#open-files")
    .setInputFiles({ name: "noise.bin", mimeType: "", buffer: Buffer.from(words.buffer) });
  await expect(app.labelled("Grid size")).toBeVisible();
  await app.field("out", "Contents").fill("noise.bin");
  await app.press("Apply");
  await app.step(5);
  await app.press("Share");
  await expect(page.locator("#share-note")).toContainText("too much for a link");
  const state = await app.saved("Save as a file");

  await app.open("saxpy");
  await page.locator("#open-files").setInputFiles({ ...state, mimeType: "" });
  await expect(app.current).toContainText("v_cmp_gt_u32");
  await app.idle();
  await page.reload();
  await app.idle();
  await app.press("Build", "Continue");
  expect(await app.buffer()).toEqual([...words].map((word, i) => (i < 37 ? 3 * i : word)));
});

test("a link opens at the same moment on the other engine", async ({ app, browser, server, engine }) => {
  await app.assemble("triple");
  await app.toggleLine(11);
  await app.step(3);
  await app.goToItem("70");
  await app.step(3);
  await app.showRegister(2);
  await app.press("Share");
  const { hash, searchParams } = new URL(await app.labelled("Link").inputValue());
  const moment = `&register=${searchParams.get("register")}${hash}`;

  const page = await browser.newPage();
  const other = new Debugger(page, `${server.url}&engine=${engine === "server" ? "browser" : "server"}${moment}`);
  await other.open();
  await expect(page.locator("#wave-title")).toHaveText("Wavefront 1");
  await expect(other.pc).toHaveText("0x000c");
  await expect(page.locator("#lanes-title")).toHaveText("v2");
  await expect(other.lanes.nth(6)).toHaveText("210");
  await other.press("Continue");
  await expect(other.current).toContainText("buffer_store_dword");
  await page.close();
});

test("every lesson opens with a thing to try, and steps", async ({ app, page }) => {
  await app.open();
  await expect(app.labelled("Welcome")).toContainText("Press S");
  const lessons = await page.locator("optgroup[label=Lessons] option").allTextContents();
  expect(lessons.length).toBeGreaterThanOrEqual(10);
  for (const label of lessons) {
    if (label !== lessons[0]) await app.button("Next lesson").click();
    await expect(page.locator("#lesson-title")).toHaveText(label);
    await expect(page.locator("#lesson-try")).not.toBeEmpty();
    await app.idle();
    await app.keys("s");
    await expect(page.locator("#timeline-place")).toHaveText("1 of 1 instruction");
  }
  await expect(app.button("Next lesson")).toBeHidden();
});
