import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Debugger, expect, test, testdata } from "./fixtures.js";
import { binary } from "./product.js";

async function firstURL(stream) {
  for await (const line of createInterface(stream)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return url;
  }
  throw new Error("gpuweb exec printed no address");
}

test("a running pyopencl program is debugged launch by launch", async ({ page, engine }) => {
  const args = ["exec", "--debug", "--no-open", "--kernel", "scale", "--", "/usr/bin/python3", testdata("host.py")];
  const child = spawn(binary, args);
  const closed = once(child, "close");
  let printed = "";
  child.stdout.on("data", (text) => {
    printed += text;
  });
  try {
    const app = new Debugger(page, `${await firstURL(child.stderr)}&engine=${engine}`);
    child.stderr.resume();
    const host = app.labelled("Host program");
    await app.open();
    await expect(host).toContainText("launch 2, kernel scale");
    await expect(app.editor).toContainText("*= by");
    expect((await app.buffer()).slice(0, 3)).toEqual([100, 101, 102]);
    await app.press("Step", "Step", "Step back");
    expect(printed).toBe("");

    await app.press("Continue");
    await expect(host).toContainText("launch 3");
    await expect(app.runState).toHaveText("Paused");
    expect((await app.buffer()).slice(0, 3)).toEqual([200, 202, 204]);

    // What the debugger computes is what the program gets.
    await app.type("kernel void scale(global uint *x, uint by) { x[get_global_id(0)] += by; }");
    await page.keyboard.press("ControlOrMeta+Enter");
    await app.idle();
    await expect(app.recent).toHaveText(["scale, launch 3 (edited)"]);
    await page.reload();
    await expect(app.notice).toContainText("without your edit");
    await app.press("Apply my edit", "Continue");

    // The edit held for one launch, though the next has the same source, grid and arguments.
    await expect(host).toContainText("launch 4");
    await expect(app.editor).toContainText("*= by");
    await expect(app.recent).toHaveText(["scale, launch 3 (edited)"]);
    await app.press("Continue");
    await expect(host).toContainText("launch 5");
    await app.press("Step", "Skip this launch");
    await expect(host).toContainText("launch 6");
    await app.press("Stop debugging");
    expect((await closed)[0]).toBe(9);
    expect(printed).toBe("202\n205\n615\n3075\n21525\n");
    await expect(host).toContainText("The program has ended");
    await expect(page.getByText("has been stopped")).toBeHidden();
  } finally {
    child.kill();
  }
});
