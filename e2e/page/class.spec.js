import { writeFile } from "node:fs/promises";
import { Debugger, expect, test } from "./fixtures.js";
import { serve } from "./product.js";

test("the printed address lets a student in, and the browser keeps its token", async ({ page, engine }) => {
  const server = await serve(["--host", "lab.example"]);
  const bare = server.url.split("?")[0];
  try {
    expect((await page.request.get(bare)).status()).toBe(401);
    await page.goto(server.url);
    const app = new Debugger(page, `${bare}?engine=${engine}`);
    await app.open("saxpy");
    await app.step(2);
    await expect(page.locator("#timeline-place")).toHaveText("2 of 2 instructions");
    await app.type("__kernel void k() { undeclared; }");
    await app.press("Build");
    await expect(app.problems).toContainText("undeclared identifier");
    expect((await page.request.post(`${bare}compile`)).status()).toBe(401);
  } finally {
    await page.goto("about:blank");
    expect(await server.stop()).toBe(0);
  }
});

test("only a class's link carries the token @once", async ({ page }) => {
  for (const args of [[], ["--host", "lab.example"]]) {
    const server = await serve(args);
    const app = new Debugger(page, server.url);
    try {
      await app.open();
      await app.step(1);
      await app.press("Share");
      await expect(app.labelled("Link")).toHaveValue(/#gpuweb1/);
      const link = await app.labelled("Link").inputValue();
      expect(link.includes(new URL(server.url).searchParams.get("token"))).toBe(args.length > 0);
      await page.goto("about:blank");
      await page.goto(link);
      await expect(page.locator("#timeline-place")).toHaveText(/^1 of /);
    } finally {
      await page.goto("about:blank");
      await server.stop();
    }
  }
});

test("a served launch's names stay text @once", async ({ page }, info) => {
  const markup = "<img id=planted>";
  const launch = `program = "${markup}.s"\nglobal = [1]\nlocal = [1]\n[[arg]]\nname = "${markup}"\ntype = "u8"\ncount = 4`;
  await writeFile(info.outputPath(`${markup}.toml`), launch);
  await writeFile(info.outputPath(`${markup}.s`), `"${markup}": s_endpgm ; ${markup}\n.warning "${markup}"\n`);
  const server = await serve([info.outputPath(`${markup}.toml`)]);
  const app = new Debugger(page, server.url);
  try {
    await app.open();
    await expect(app.problems).toContainText(markup);
    await app.press("Continue");
    await expect(page.getByLabel("Run state")).toHaveText("Finished");
    await expect(page.locator("#planted")).toHaveCount(0);
  } finally {
    await page.goto("about:blank");
    await server.stop();
  }
});
