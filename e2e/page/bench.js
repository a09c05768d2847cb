// Times the page on the seven kernels, from a key press to the frame that shows its result.
// Usage: npm run bench [-- --engine browser] [-- KERNEL...]
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { Debugger } from "./fixtures.js";
import { launchOptions, serve } from "./product.js";

const { values, positionals } = parseArgs({
  options: { engine: { type: "string", default: "server" } },
  allowPositionals: true,
});
const kernels = positionals.length
  ? positionals
  : ["saxpy", "reduce", "histogram", "hash", "mandelbrot", "nbody", "sgemm"];
const depth = 10_000_000;

const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1];
const milliseconds = (list) => (list.length ? `${median(list).toFixed(1)} / ${Math.max(...list).toFixed(0)}` : "-");

/** Presses a key, and times until the element's text has changed and that frame is painted. */
async function timeKey(app, key, id) {
  await app.page.evaluate((id) => {
    window.timing = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`#${id} did not change`)), 60_000);
      const measure = ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          // The page paints in an animation frame, and a message posted there arrives after the frame is drawn.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
        observer.observe(document.getElementById(id), { childList: true, characterData: true, subtree: true });
      };
      addEventListener("keydown", measure, { capture: true, once: true });
    });
  }, id);
  await app.page.keyboard.press(key);
  const time = await app.page.evaluate(() => window.timing);
  await app.idle();
  return time;
}

const waveStep = async (app) => Number(await app.labelled("Time in this wavefront").getAttribute("aria-valuenow"));

async function timeSteps(app) {
  const times = [];
  for (let round = 0; round < 4; round++) {
    await app.press("Restart");
    for (let i = 0; i < 12; i++) times.push(await timeKey(app, "s", "timeline-place"));
  }
  return times;
}

/** Pauses a run several times. A run that ends before the key arrives gives no time. */
async function timePauses(app) {
  const times = [];
  for (let i = 0; i < 5; i++) {
    await app.press("Restart");
    await app.page.evaluate(() => {
      const state = document.getElementById("run-state");
      window.timing = new Promise((resolve) => {
        let pressed;
        const observer = new MutationObserver(() => {
          if (state.textContent === "Running") {
            pressed = performance.now();
            dispatchEvent(new KeyboardEvent("keydown", { key: "p" }));
            return;
          }
          observer.disconnect();
          setTimeout(() => resolve(state.textContent === "Paused" ? performance.now() - pressed : undefined));
        });
        observer.observe(state, { childList: true, characterData: true, subtree: true });
      });
    });
    await app.page.keyboard.press("c");
    times.push(await app.page.evaluate(() => window.timing));
  }
  return times.filter(Boolean);
}

/** Goes 10 million instructions into the run, or near its end if it is shorter, in the last group to have ended there, or else the first. */
async function goDeep(app) {
  const time = app.labelled("Time, over all wavefronts");
  await app.press("Restart", "Continue");
  const target = Math.min(depth, Number(await time.getAttribute("max")) - 1000);
  await time.fill(String(target));
  await app.idle();
  const [finished] = (await app.page.locator("#group-count").textContent()).replaceAll(",", "").split(" ");
  const grid = await app.labelled("Grid size").inputValue();
  const local = await app.labelled("Group size").inputValue();
  const [[width], [across, down]] = [grid, local].map((text) => text.split(",").map(Number));
  const [group, perRow] = [Math.max(finished - 1, 0), width / across];
  await app.goToItem(down ? `${(group % perRow) * across}, ${Math.floor(group / perRow) * down}` : `${group * across}`);
  return target;
}

async function timeHistory(app) {
  const [backs, origins] = [[], []];
  for (let i = 0; i < 7; i++) backs.push(await timeKey(app, "a", "timeline-place"));
  const start = await waveStep(app);
  for (const register of [0, 1, 2, 3]) {
    await app.showRegister(register);
    origins.push(await timeKey(app, "Enter", "origin-body"));
    await app.press("Return");
  }
  if ((await waveStep(app)) !== start) throw new Error("Return did not come back to the same instruction");
  return { backs, origins };
}

const server = await serve();
const browser = await chromium.launch(launchOptions);
try {
  const rows = {};
  for (const kernel of kernels) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(600_000);
    const app = new Debugger(page, `${server.url}?engine=${values.engine}`);
    await app.open(kernel);
    const steps = await timeSteps(app);
    const pauses = await timePauses(app);
    const at = await goDeep(app);
    const { backs, origins } = await timeHistory(app);
    rows[kernel] = {
      step: milliseconds(steps),
      pause: milliseconds(pauses),
      "at instruction": at,
      "step back": milliseconds(backs),
      origin: milliseconds(origins),
    };
    await page.close();
  }
  console.log(`Key press to paint on the ${values.engine}'s engine, median / worst in ms, with the checks on:`);
  console.table(rows);
} finally {
  await browser.close();
  await server.stop();
}
