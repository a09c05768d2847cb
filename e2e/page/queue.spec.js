import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

test("the queue panel follows a launch from AQL to the registers", async ({ app, page }) => {
  const [packet, commands, registers] = ["packet", "commands", "registers"].map((id) => page.locator(`#queue-${id}`));
  const field = (layer, name) => layer.locator(".field", { has: page.getByText(name, { exact: true }) });
  await app.assemble("triple");
  await app.tab("Queue");
  await expect(field(packet, "type")).toContainText("kernel dispatch");
  await expect(field(packet, "kernarg_address")).toContainText("byte 0 of the kernel's arguments");

  await app.tab("Launch");
  await app.labelled("Grid size").fill("150");
  await app.labelled("Group size").fill("64");
  await app.press("Apply");
  await app.tab("Queue");
  await expect(field(packet, "grid_size_x").locator(".value")).toHaveText("150");
  await expect(field(commands, "DISPATCH_DIRECT")).toContainText("c0031502 00000003 00000001 00000001 00000003");
  await expect(field(commands, "PARTIAL_TG_EN")).toBeHidden();
  await field(commands, "DISPATCH_DIRECT").click();
  await expect(field(commands, "PARTIAL_TG_EN")).toBeVisible();
  await expect(field(commands, "PARTIAL_TG_EN")).toHaveAttribute("title", /Bits 4\[1\]/);

  await field(registers, "COMPUTE_NUM_THREAD_X").click();
  await expect(field(registers, "NUM_THREAD_PARTIAL").locator("visible=true").locator(".value")).toHaveText("22");
  expect((await new AxeBuilder({ page }).include("#queue").analyze()).violations).toEqual([]);
});

test("a blit kernel opens and steps as an example @once", async ({ app }) => {
  await app.open("blit_fill_image");
  const first = await app.pc.textContent();
  await app.step(2);
  await expect(app.pc).not.toHaveText(first);
  await app.press("Continue");
  await expect(app.runState).toHaveText("Finished");
});
