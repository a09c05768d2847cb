// Playwright needs a Firefox that is patched or very new. Puppeteer drives Debian's, over WebDriver BiDi.
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { onPath, serve } from "./product.js";

const executablePath = onPath("firefox-esr");

test("Firefox ESR starts a kernel, keeps it, and runs it on both engines @once", async () => {
  test.skip(!executablePath, "Firefox ESR is not installed");
  const server = await serve();
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1366, height: 768 } });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const text = (selector) => page.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
    const shows = (selector, wanted) => expect.poll(() => text(selector)).toMatch(wanted);
    const current = "#listing [aria-current=step] .text";

    await page.goto(server.url);
    await shows("#run-state", "Paused");
    await page.click("[popovertarget=new-menu]");
    await page.click("#new-assembly");
    await shows(current, "s_lshl_b32");
    await shows("#run-state", "Paused");
    await page.focus("#editor >>> .cm-content");
    await page.keyboard.type("s_mov_b32 m0, 9\n");
    await page.click("#step");
    await shows("#m0", "0x00000009");

    await page.goto(`${await page.evaluate(() => location.href)}&engine=browser`);
    await shows(current, "s_mov_b32 m0, 9");
    await shows("#engine", "Browser engine");
    await shows("#run-state", "Paused");
    await page.click("#continue");
    await page.select("#buffer", "out");
    await shows("#buffer-cells", /1\s+3\s+5\s+7/);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    await server.stop();
  }
});
