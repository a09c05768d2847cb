import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "./product.js";

export { expect };

export const testdata = (name) => join(import.meta.dirname, "testdata", name);

/** The text of a mask in which the lanes that pass the test are on. */
export function mask(isOn) {
  const bits = Array.from({ length: 64 }, (_, lane) => Number(isOn(63 - lane))).join("");
  return `0x${BigInt(`0b${bits}`).toString(16).padStart(16, "0")}`;
}

/** The page, as a user sees it. */
export class Debugger {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.pc = this.labelled("PC");
    this.exec = this.labelled("EXEC");
    this.runState = this.labelled("Run state");
    this.editor = this.labelled("Source code");
    this.current = page.locator("#listing [aria-current=step] .text");
    this.lanes = this.labelled("Lane values").getByRole("gridcell");
    this.origin = page.locator("#origin-body");
    this.alert = page.getByRole("alert");
    this.problems = this.labelled("Problems");
    this.notice = page.locator("#notice");
    this.openProject = page.locator("#examples option:checked");
    this.recent = page.locator("#recent option");
  }

  labelled(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** Waits until every request is answered and painted. */
  async idle() {
    await this.page.evaluate(async () => {
      const state = document.getElementById("run-state");
      for (let calm = 0; calm < 3; ) {
        await new Promise(requestAnimationFrame);
        calm = state.dataset.pending === "0" && !/Loading|Running/.test(state.textContent) ? calm + 1 : 0;
      }
    });
  }

  async press(...names) {
    for (const name of names) {
      if (await this.page.locator("#more").getByText(name).count()) await this.button("More").click();
      await this.button(name).click();
      await this.idle();
    }
  }

  /** Picks an entry of a menu of the toolbar. */
  async choose(menu, entry) {
    await this.button(menu).click();
    await this.page.locator(".menu").getByRole("button", { name: entry, exact: true }).click();
    await this.idle();
  }

  /** Opens a project or an example by its name in the list. */
  async switchTo(label) {
    await this.labelled("Example").selectOption({ label });
    await this.idle();
  }

  async answer(name) {
    await this.labelled("New name").fill(name);
    await this.press("OK");
  }

  /** The editor's text for a file that fits its window. */
  async text(name) {
    await this.tab("Source");
    await this.labelled("File").selectOption(name);
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  /** A field of an argument in the Launch form. */
  field(argument, label) {
    return this.page.getByRole("group", { name: new RegExp(`^${argument}\\b`) }).getByLabel(label, { exact: true });
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.idle();
    }
  }

  /** Opens files that are given as names and texts. */
  drop(files) {
    const list = Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
    return this.page.locator("#open-files").setInputFiles(list);
  }

  async step(times) {
    await this.labelled("Instructions").focus();
    for (let i = 0; i < times; i++) await this.page.keyboard.press("s");
    await this.idle();
  }

  async open(example) {
    const url = new URL(this.url);
    if (example) url.searchParams.set("example", example);
    await this.page.goto(url.href);
    await this.idle();
    await expect(this.runState).toHaveText("Paused");
  }

  /** Opens files of testdata. */
  async load(...names) {
    const texts = await Promise.all(names.map((name) => readFile(testdata(name), "utf8")));
    await this.loadTexts(Object.fromEntries(names.map((name, i) => [name, texts[i]])));
  }

  /** Opens a project of texts, whose first is the program. */
  async loadTexts(files) {
    if (this.page.url() === "about:blank") await this.open();
    const before = this.page.url();
    await this.drop(files);
    await this.page.waitForURL((url) => url.href !== before, { waitUntil: "commit" });
    await expect(this.labelled("File")).toHaveValue(Object.keys(files)[0]);
    await this.idle();
  }

  /** Opens NAME.s with NAME.toml. */
  assemble(name) {
    return this.load(`${name}.s`, `${name}.toml`);
  }

  async type(text) {
    await this.editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  async toggleLine(line) {
    await this.page.locator(".cm-lineNumbers").getByText(String(line), { exact: true }).locator("visible=true").click();
    await this.idle();
  }

  /** The text of the source line that the wavefront's band lies behind. */
  currentLine() {
    return this.page.locator(".cm-scroller").evaluate((scroller) => {
      const box = (element) => element.getBoundingClientRect();
      const [band, view] = [box(scroller.querySelector(".cm-current")), box(scroller)];
      if (band.top < view.top || band.bottom > view.bottom) return "out of view";
      const isBehind = (line) => Math.abs(box(line).top - band.top) + Math.abs(box(line).bottom - band.bottom) < 1;
      return [...scroller.querySelectorAll(".cm-line")].find(isBehind)?.textContent ?? "no line";
    });
  }

  async goToItem(id) {
    await this.labelled("Go to work-item").fill(id);
    await this.page.keyboard.press("Enter");
    await this.idle();
  }

  async showRegister(index) {
    await this.labelled("Vector registers").click({ position: { x: 20, y: 17 * (index + 1) + 8 } });
    await expect(this.page.locator("#lanes-title")).toHaveText(`v${index}`);
  }

  /** The open project as a zip, in the form that a file picker takes. */
  async download() {
    await this.button("Project").click();
    return { ...(await this.saved("Download")), mimeType: "" };
  }

  async saved(buttonName) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(buttonName).click()]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
  }

  /** Downloads the buffer in view, and returns its elements. */
  async buffer(ArrayType = Uint32Array) {
    const { buffer } = await this.saved("Save .npy");
    expect(buffer.toString("latin1", 0, 6)).toBe("\x93NUMPY");
    const start = buffer[6] === 1 ? 10 + buffer.readUInt16LE(8) : 12 + buffer.readUInt32LE(8);
    return [...new ArrayType(new Uint8Array(buffer.subarray(start)).buffer)];
  }
}

export const test = base.extend({
  engine: ["server", { option: true, scope: "worker" }],
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      expect(await server.stop()).toBe(0);
    },
    { scope: "worker" },
  ],
  // Tests share a window, since opening one takes longer than most of them do.
  firstTab: [
    async ({ browser, server }, use, { project }) => {
      const context = await browser.newContext({ viewport: project.use.viewport });
      context.setDefaultTimeout(project.use.actionTimeout);
      const tab = await context.newPage();
      await tab.goto(server.url.replace("?", "css/icon.svg?"));
      await use(tab);
      await context.close();
    },
    { scope: "worker" },
  ],
  context: async ({ firstTab }, use) => {
    await use(firstTab.context());
    for (const page of firstTab.context().pages()) if (page !== firstTab) await page.close();
    await firstTab.evaluate(async () => {
      localStorage.clear();
      await new Promise((resolve) => indexedDB.deleteDatabase("gpuweb").addEventListener("success", resolve));
    });
  },
  // Any exception, or anything that the security policy blocks, fails the test.
  app: async ({ page, server, engine }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    await use(new Debugger(page, engine === "browser" ? `${server.url}&engine=browser` : server.url));
    expect(errors).toEqual([]);
  },
});
