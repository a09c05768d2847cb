import { execFileSync } from "node:child_process";
import { appendFile, cp, mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Debugger, expect, test, testdata } from "./fixtures.js";
import { binary, serve } from "./product.js";

async function write(app, text) {
  await app.editor.press("Control+Home");
  await app.page.keyboard.insertText(text);
}

async function linkOf(app) {
  await app.press("Share");
  const link = await app.labelled("Link").inputValue();
  await app.press("Close");
  return link;
}

test("a kernel written from nothing runs on the command line, and comes back from its zip", async ({
  app,
  page,
}, info) => {
  await app.open();
  await app.choose("New", "OpenCL C");
  await app.choose("Project", "Rename");
  await app.answer("My <b>add");
  await app.tab("Files");
  await app.press("New file");
  await app.answer("inc/k.h");
  await app.type("#define BIAS 7\n");
  await app.labelled("File").selectOption("kernel.cl");
  await app.type(`#include "inc/k.h"
kernel void add(global int *a, global int *b, global int *c, int n) {
  int i = get_global_id(0);
  if (i < n) c[i] = a[i] + b[i] + BIAS;
}`);
  await app.press("Continue");
  await app.labelled("Buffer").selectOption("c");
  const sums = Array.from({ length: 256 }, (_, i) => 2 * i + 7);
  expect(await app.buffer()).toEqual(sums);

  const zip = await app.download();
  expect(zip.name).toBe("My-b-add.zip");
  await mkdir(info.outputDir, { recursive: true });
  await writeFile(info.outputPath(zip.name), zip.buffer);
  expect(String(execFileSync(binary, ["run", info.outputPath(zip.name)]))).toMatch(/c +i32\[256\] +\[7 9 11 /);

  const [picker] = await Promise.all([page.waitForEvent("filechooser"), app.button("Open").click()]);
  await picker.setFiles(info.outputPath(zip.name));
  await expect(app.recent).toHaveText(["My <b>add 2", "My <b>add"]);
  await app.idle();
  await app.press("Continue");
  expect(await app.buffer()).toEqual(sums);
});

test("an edited example is a project, and Revert, Delete and a change of file can be undone @once", async ({
  app,
  page,
}) => {
  await app.open("saxpy");
  await app.toggleLine(4);
  await write(app, "// my note\n");
  await page.reload();
  await expect(app.editor).toContainText("my note");
  await app.tab("Breakpoints");
  await expect(app.labelled("Stops")).toContainText("saxpy.cl:5");

  await write(app, "// more\n");
  await app.text("launch.toml");
  await app.text("saxpy.cl");
  await app.editor.press("Control+z");
  await expect(app.editor).not.toContainText("more");
  await app.keys("Escape", "s");
  await expect(page.locator("#timeline-place")).toHaveText("1 of 1 instruction");

  await app.press("Revert");
  await expect(app.editor).not.toContainText("my note");
  await app.press("Undo");
  await expect(app.editor).toContainText("my note");
  await app.switchTo("1. Lanes");
  await page.goBack();
  await expect(app.editor).toContainText("my note");

  await app.choose("Project", "Duplicate");
  await expect(app.recent).toHaveCount(2);
  await app.choose("Project", "Delete");
  await expect(app.recent).toHaveCount(1);
  await page.reload();
  await app.idle();
  await app.choose("Project", "All projects");
  await app.press("Restore");
  await expect(app.recent).toHaveCount(2);
  await app.labelled("Kept projects").getByRole("button", { name: "Delete" }).first().click();
  await app.press("Delete for good", "Yes, with no way back");
  await expect(app.labelled("Deleted projects")).toBeHidden();
});

test("a second tab follows the first, and a clash keeps both versions @once", async ({ app, page, context }) => {
  await app.assemble("triple");
  const other = new Debugger(await context.newPage(), page.url());
  await other.open();
  await write(app, "; from A\n");
  await expect(other.editor).toContainText("from A");
  await other.press("Build");
  await other.toggleLine(5);
  await page.reload();
  await expect(app.editor).toContainText("from A");

  // This tab hears nothing of the other, as when both type at once.
  await page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await page.reload();
  await app.idle();
  await write(other, "; from B\n");
  await other.page.reload();
  await expect(other.editor).toContainText("from B");
  await write(app, "; A again\n");
  await expect(app.notice).toContainText("Both are kept");
  await expect(other.recent).toHaveText(["triple (second version)", "triple"]);
  await expect(other.editor).not.toContainText("A again");
  await other.switchTo("triple (second version)");
  await expect(other.editor).toContainText("A again");
});

test("data joins, a stray file is refused, a program starts a project, and Share lists its own @once", async ({
  app,
  page,
}) => {
  await app.loadTexts({ "solution.cl": "kernel void secret() {}" });
  await app.tab("Source");
  await write(app, "// mine\n");
  for (const name of ["notes.txt", "table.csv", "photo.jpg"]) {
    await app.drop({ [name]: "1,2" });
    await expect(app.alert).toContainText(`${name} cannot be opened`);
  }
  await app.drop({ "a.raw": "abcd", "b.dat": Buffer.alloc(4 << 20, 1) });
  await expect(app.labelled("Grid size")).toBeVisible();
  await app.assemble("triple");
  await app.press("Share");
  await expect(app.labelled("Shared files").getByRole("listitem")).toHaveText(["launch.toml", /^triple\.s \d+ bytes/]);
  await expect(page.locator("#share-note")).toContainText("Others cannot open this link");
  await app.press("Close");
  await app.tab("Source");
  await app.type("nonsense");
  await app.press("Share");
  await expect(page.locator("#share-note")).toContainText("does not build");
  expect((await app.saved("Download a zip")).name).toBe("triple.zip");

  await page.reload();
  await app.switchTo("solution");
  await expect(app.editor).toContainText("// mine");
  await app.tab("Files");
  await expect(app.labelled("Files of the project")).toContainText(/a\.raw 4 bytes.*b\.dat 4\.0 MiB/);
});

test("each link that is edited is a project of its own, with its lesson @once", async ({ app, page }) => {
  await app.open("02-exec");
  const link = await linkOf(app);
  for (const note of ["first", "second"]) {
    await app.switchTo("13. Sampling an image");
    await page.goto(link);
    await expect(app.openProject).toContainText("from a link");
    await expect(page.locator("#lesson-title")).toHaveText(/^2\. /);
    await expect(app.editor).not.toContainText("first");
    await write(app, `; ${note}\n`);
  }
  await app.switchTo("02-exec (from a link)");
  await expect(app.editor).toContainText("first");
  await app.switchTo("02-exec (from a link) 2");
  await expect(app.editor).toContainText("second");
});

test("folders are opened, and files renamed and removed with a way back @once", async ({ app, page }, info) => {
  const source = '#include "inc/k.h"\nkernel void k(global int *out) { out[get_global_id(0)] = K; }\n';
  for (const [name, text] of Object.entries({ "k.cl": source, "inc/k.h": "#define K 5\n", "README.md": "" })) {
    await mkdir(dirname(info.outputPath("mine", name)), { recursive: true });
    await writeFile(info.outputPath("mine", name), text);
  }
  await app.open();
  await page.locator("#open-folder").setInputFiles(info.outputPath("mine"));
  await expect(app.notice).toContainText("README.md");
  await app.press("Continue");
  expect((await app.buffer())[0]).toBe(5);

  await app.tab("Files");
  const row = (name) => app.labelled("Files of the project").getByLabel(name, { exact: true });
  await row("k.cl").getByRole("button", { name: "Rename" }).click();
  await app.answer("main.cl");
  expect(await app.text("launch.toml")).toContain('program = "main.cl"');
  await app.tab("Files");
  await row("inc/").getByRole("button", { name: "Remove" }).click();
  await app.press("Build");
  await expect(app.problems).toContainText("inc/k.h");
  await app.press("Undo", "Build");
  await expect(app.problems).toBeEmpty();

  await app.drop({ "k.h": "#define K 6\n" });
  await expect(app.notice).toContainText("inc/k.h was replaced");
  await app.press("Continue");
  expect((await app.buffer())[0]).toBe(6);
});

test("edits of a served launch are offered back when it changes on disk @once", async ({ page }, info) => {
  await cp(testdata(""), info.outputDir, { recursive: true });
  const server = await serve([info.outputPath("triple.toml")]);
  const app = new Debugger(page, server.url);
  try {
    await app.open();
    await write(app, "; mine\n");
    await appendFile(info.outputPath("triple.toml"), "# new\n");
    await page.reload();
    await expect(app.notice).toContainText("changed on disk");
    expect(await app.text("launch.toml")).toContain("# new");
    await app.press("Open my edits");
    await page.reload();
    await expect(app.editor).toContainText("; mine");
  } finally {
    await server.stop();
  }
  await app.labelled("Example").selectOption("saxpy");
  await expect(app.alert).toContainText("server does not answer");
});

test("serve opens a bare program, and a state file at its moment @once", async ({ page }, info) => {
  const served = async (path, check) => {
    const server = await serve([path]);
    const app = new Debugger(page, server.url);
    await app
      .open()
      .then(() => check(app))
      .finally(server.stop);
  };
  await served(testdata("calls.cl"), async (app) => {
    await app.step(3);
    await app.press("Share");
    await mkdir(info.outputDir, { recursive: true });
    await writeFile(info.outputPath("k.gpuweb"), (await app.saved("Save as a file")).buffer);
  });
  await served(info.outputPath("k.gpuweb"), () => expect(page.locator("#timeline-place")).toContainText("3 of 3"));
});

test("the page says so for as long as the browser cannot store @once", async ({ app, page }) => {
  await app.open("01-lanes");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await write(app, "; precious\n");
  await expect(app.labelled("Not stored")).toBeVisible();
  await app.switchTo("9. A race");
  await expect(app.labelled("Not stored")).toBeVisible();
  await page.evaluate(() => Object.assign(window, { hasRoom: true }).hasRoom);
  await expect(app.labelled("Not stored")).toBeHidden();
  await page.reload();
  await app.switchTo("1. Lanes (edited)");
  await expect(app.editor).toContainText("precious");
});
