// What an earlier version has stored must open for good, so the fixtures here never change.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Debugger, expect, test, testdata } from "./fixtures.js";
import { root, serve } from "./product.js";

const savedState = join(root, "emu/debug/testdata/version1.gpuweb");

const store = (page, key, text) =>
  page.addInitScript(([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text), [key, text]);

test("a link and a state file of version 1 still open", async ({ app, page }) => {
  const expectMoment = async () => {
    await expect(page.locator("#wave-title")).toHaveText("Wavefront 5");
    await app.press("Continue");
    await expect(app.current).toContainText("buffer_store_dword");
    await expect(page.locator("#lane-place")).toContainText("work-item 333");
  };
  await page.goto(`${app.url}#${(await readFile(savedState, "utf8")).trim()}`);
  await expectMoment();
  await app.labelled("Example").selectOption("01-lanes");
  await expect(page.locator("#wave-title")).toHaveText("Wavefront 0");
  await page.locator("#open-files").setInputFiles(savedState);
  await expectMoment();
});

test("a link that is broken, too long or of a later version is refused @once", async ({ app, page }) => {
  for (const [link, reason] of [
    ["not-a-state", "not a saved state"],
    ["gpuweb2.AAAA", "version 2"],
    [`gpuweb1.${"A".repeat(32768)}`, "limit of 32,768 characters"],
  ]) {
    await page.goto(`${app.url}#${link}`);
    await expect(app.alert).toContainText(reason);
    await expect(app.runState).toHaveText("Paused");
  }
});

test("a draft and a layout of version 1 still open @once", async ({ app, page }) => {
  await store(page, "gpuweb.draft.files.0", await readFile(testdata("draft-v1.json"), "utf8"));
  await store(page, "gpuweb.layout", await readFile(testdata("layout-v1.json"), "utf8"));
  await app.open();
  await expect(app.labelled("Example")).toHaveValue("02-exec");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(app.labelled("Welcome")).toBeHidden();
  expect((await page.locator("#wave").boundingBox()).width).toBeCloseTo(683, -1);

  await app.switchTo("kept");
  await expect(app.editor).toContainText("s_mov_b32 s5, 7");
  await app.press("Continue");
  await expect(app.labelled("M0")).toHaveText("0x00000007");
  await expect(app.runState).toHaveText("Paused");
  await app.tab("Findings");
  await expect(app.button("Restore")).toBeVisible();
});

test("a later version's draft is not overwritten @once", async ({ app, page }) => {
  const [key, draft] = ["gpuweb.draft.files.0", '{"version":2}'];
  await store(page, key, draft);
  await app.assemble("triple");
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(draft);
});

/** The first release's key for a draft of these texts. */
function draftKey(id, ...texts) {
  const hash = [...texts.join("")].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0);
  return `gpuweb.draft.${id}.${hash}`;
}

test("drafts of an example and of a served launch become whole projects @once", async ({ page }) => {
  const [launchText, source] = await Promise.all(
    ["toml", "s"].map((end) => readFile(testdata(`triple.${end}`), "utf8")),
  );
  const lanes = await readFile(join(root, "static/examples/lessons/01-lanes.toml"), "utf8");
  const draft = (launchText) => JSON.stringify({ version: 1, launchText, files: [], breakpoints: [] });
  await store(page, "gpuweb.draft.01-lanes.1", draft(`# my lanes\n${lanes}`));
  await store(page, draftKey("launch", launchText, source), draft(`# my launch\n${launchText}`));
  const server = await serve([testdata("triple.toml")]);
  try {
    const app = new Debugger(page, server.url);
    await app.open();
    await page.reload();
    await expect(app.recent).toHaveCount(2);
    for (const [name, comment, code] of [
      ["1. Lanes (edited)", "# my lanes", "v_mul_lo_u32"],
      ["triple.toml (edited)", "# my launch", "s_load_dwordx2"],
    ]) {
      await app.switchTo(name);
      await expect(app.current).toContainText(code);
      expect(await app.text("launch.toml")).toContain(comment);
    }
  } finally {
    await server.stop();
  }
});

test("a stored project and a download of version 1 still open @once", async ({ app, page, firstTab }) => {
  const stored = JSON.parse(await readFile(testdata("project-v1.json"), "utf8"));
  await firstTab.evaluate(async ({ indexedDB: stores, localStorage: keys }) => {
    for (const [key, value] of Object.entries(keys)) localStorage.setItem(key, JSON.stringify(value));
    const request = indexedDB.open("gpuweb", 1);
    request.onupgradeneeded = () => {
      for (const [name, values] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of Object.entries(values)) store.put(value, key);
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, stored);
  const expectWhole = async () => {
    await expect(app.editor).toContainText("last key");
    await app.press("Continue");
    await expect(app.current).toHaveText("s_endpgm");
    expect(await app.buffer()).toEqual([1, 2]);
  };
  await app.open();
  await expect(app.recent).toHaveText(["Kept"]);
  await app.switchTo("Kept");
  await expectWhole();
  await page.locator("#open-files").setInputFiles(testdata("download-v1.zip"));
  await expect(app.openProject).toHaveText("Kept 2");
  await expectWhole();
});
