import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Debugger, expect, test } from "./fixtures.js";
import { serve } from "./product.js";

// Two groups run s_nop 0, v_add_i32 v1, vcc, s1, v0 and s_endpgm.
const inputs = {
  "unit_test_instr.mem": "@0\r\n00 00 80 BF 01 00 02 4A 00 00 81 BF\r\n",
  "unit_test_config.txt": "2;3;\n0;0;1;1;4;8;0;V0:0=1;S:1=2;0\n1;0;1;2;4;8;0;V0:0=10;V1:0=20;S:1=5;0\n",
  "unit_test_data.mem": "@0\n2A\n",
};
const trace = (sum) => ` // 00000000: BF800000
 // 00000004: 4A020001
t0: V1<=(15) wf_id0: vcc<=(0) t1: V1<=(${sum}) wf_id1: vcc<=(0)
 // 00000008: BF810000
`;

async function writeTest(info) {
  for (const [name, text] of Object.entries({ ...inputs, "kernel_0/tracemon_0_1_0.out": trace(26) })) {
    await mkdir(dirname(info.outputPath("test_add", name)), { recursive: true });
    await writeFile(info.outputPath("test_add", name), text);
  }
  return info.outputPath("test_add");
}

async function expectDifference(app) {
  await expect(app.page.locator("#message")).toContainText(
    "lane 1: gpuweb has t1: V1<=(25), and the trace has t1: V1<=(26)",
  );
  await expect(app.page.locator("#message")).toContainText("The mode is rtl");
  await expect(app.current).toContainText("v_add_i32");
  await expect(app.exec).toHaveText("0x0000000000000003");
}

test("serve opens a MIAOW test at the RTL's first difference", async ({ page, engine }, info) => {
  const server = await serve([await writeTest(info), "--compat", "rtl"]);
  try {
    const app = new Debugger(page, `${server.url}&engine=${engine}`);
    await app.open();
    await expectDifference(app);
    await app.press("Step back");
    await expect(app.current).toHaveText("s_nop 0");
  } finally {
    expect(await server.stop()).toBe(0);
  }
});

test("a MIAOW test's files open, and each trace replaces the last @once", async ({ app, page }) => {
  await app.open();
  await app.drop({ "tracemon_0_1_0.out": trace(26) });
  await expect(app.alert).toContainText("A trace needs its MIAOW test");
  await app.drop(inputs);
  await expect(app.labelled("File")).toHaveValue("unit_test_config.txt");
  await expect(app.current).toHaveText("s_nop 0");
  await app.drop({ "tracemon_0_1_0.out": trace(26) });
  await expectDifference(app);
  await app.drop({ add_trace_0_1_0: trace(25) });
  await expect(page.locator("#message")).toContainText("No difference");
});

test("a MIAOW test's folder can be dropped @once", async ({ app, page }, info) => {
  await app.open();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [await writeTest(info)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
  await expectDifference(app);
});
