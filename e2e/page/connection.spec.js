import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Debugger, expect, test } from "./fixtures.js";
import { serve } from "./product.js";

/** Stands between the page and a server. Without a target it drops all connections, as a bad network does. */
async function relayTo(url) {
  let target = url;
  const open = new Set();
  const relay = createServer((client) => {
    if (!target) return client.destroy();
    const upstream = connect(new URL(target).port, "127.0.0.1");
    for (const socket of [client, upstream]) open.add(socket.on("error", () => {}));
    client.pipe(upstream).pipe(client);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const lead = (next) => {
    target = next;
    for (const socket of open) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${relay.address().port}/${new URL(url).search}`,
    lead,
    stop: () => lead() ?? relay.close(),
  };
}

test("a dropped connection comes back to the same state, and a new server to the same project @once", async ({
  page,
  server,
}) => {
  const [relay, restarted] = [await relayTo(server.url), await serve()];
  const app = new Debugger(page, relay.url);
  try {
    await app.assemble("triple");
    await app.toggleLine(11);
    await app.goToItem("70");
    await app.step(3);

    relay.lead(undefined);
    await expect(app.alert).toContainText("connection to gpuweb is lost");
    await app.step(1);
    await expect(app.alert).toBeVisible();
    relay.lead(server.url);
    await expect(app.alert).toBeHidden();
    await app.idle();
    await expect(page.locator("#wave-title")).toHaveText("Wavefront 1");
    await expect(app.pc).toHaveText("0x000c");
    await app.press("Step back");
    await expect(app.pc).toHaveText("0x0008");

    relay.lead(undefined);
    await expect(app.alert).toBeVisible();
    await app.editor.press("Control+Home");
    await page.keyboard.insertText("s_nop 5\n");
    relay.lead(restarted.url);
    await expect(app.alert).toContainText("starts again");
    await expect(app.current).toHaveText("s_nop 5");
    await app.press("Continue");
    await expect(app.current).toContainText("buffer_store_dword");
    await page.reload();
    await expect(app.current).toHaveText("s_nop 5");
    await app.tab("Breakpoints");
    await expect(app.labelled("Stops")).toContainText("triple.s:12");
  } finally {
    relay.stop();
    await restarted.stop();
  }
});
