import { expect, test } from "./fixtures.js";

test("the tutorial's race goes wrong in one order, and is mended @once", async ({ app, page }) => {
  const secondWavefrontFirst = async () => {
    await app.press("Restart", "Next wavefront");
    await app.step(14);
    await app.press("Continue");
    return new Set((await app.buffer()).slice(64));
  };
  await app.open("09-race");
  await expect(page.locator("#finding-count")).toHaveText("1");
  expect(await secondWavefrontFirst()).toEqual(new Set([0]));

  await app.editor.getByText("Something is missing").click();
  await app.keys("End", "Shift+Home");
  await page.keyboard.insertText("s_barrier");
  await app.keys("Control+Enter", "s");
  await expect(page.locator("#timeline-place")).toHaveText("1 of 1 instruction");
  expect(await secondWavefrontFirst()).toEqual(new Set([42]));
  await app.tab("Findings");
  await expect(page.locator("#check-progress")).toHaveText("Whole launch");
  await expect(page.locator("#finding-count")).toBeEmpty();
});
