import { byId, download, link, setText } from "../dom.js";
import { bitsOf } from "../numbers.js";
import { MaxMessageBytes } from "../protocol.js";
import { route } from "../token.js";
import { askBridge, DeviceMenu, socketURL } from "./devices.js";
import { Elements } from "./elements.js";
import { describeDivergence, describePair, paintSummary } from "./summary.js";

/** @import { OriginPanel } from "../panels/origin.js" */
/** @import { BufferComparison, Compare, Divergence, ElementPair } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Workspace } from "../workspace.js" */

/** The Compare view. Nothing but its Run button sends work to a device. */
export class CompareView {
  #session;
  #workspace;
  #origins;
  #elements;
  #devices = new DeviceMenu();
  #dialog = byId("compare-dialog", HTMLDialogElement);
  #ulp = byId("compare-ulp", HTMLInputElement);
  #absolute = byId("compare-absolute", HTMLInputElement);
  /** The task under way, of which there is one at most. */
  #task = new AbortController();
  /** @type {Promise<void> | undefined} The search for the server's devices, once it has begun. */
  #listed;
  /** The result in view, as the text of its file. */
  #result = "";
  /** The last result that the server had for its launch. */
  #served = "";

  /**
   * @param {Session} session
   * @param {Workspace} workspace
   * @param {OriginPanel} origins
   */
  constructor(session, workspace, origins) {
    this.#session = session;
    this.#workspace = workspace;
    this.#origins = origins;
    this.#elements = new Elements(session, (buffer, pair) => this.#goToStore(buffer, pair));
    byId("compare").onclick = byId("compare-return").onclick = () => this.#open();
    byId("compare-close").onclick = () => this.#dialog.close();
    byId("compare-bar-close").onclick = () => this.#tell("");
    this.#onSubmit("compare-run-form", "Running on the device and on the emulator…", (signal) => this.#run(signal));
    this.#onSubmit("compare-bridge-form", "Asking the bridge…", (signal) => this.#connect(signal));
    this.#initFiles();
    const tolerance = byId("compare-tolerance", HTMLFormElement);
    tolerance.onchange = () =>
      tolerance.reportValidity() && this.#compare().catch((error) => this.#fail(error.message));
    session.onProgram(() => {
      this.#adopt("");
      if ("compared" in this.#dialog.dataset && workspace.id === "launch") this.#openServed();
    });
  }

  /**
   * @param {string} id
   * @param {string} doing
   * @param {(signal: AbortSignal) => Promise<unknown>} task
   */
  #onSubmit(id, doing, task) {
    byId(id).onsubmit = (event) => {
      event.preventDefault();
      this.#attempt(doing, task);
    };
  }

  #initFiles() {
    const picker = byId("compare-file", HTMLInputElement);
    byId("compare-open").onclick = () => picker.click();
    picker.onchange = () => {
      const [file] = picker.files ?? [];
      picker.value = "";
      if (file) this.openFile(file);
    };
    byId("compare-save").onclick = () =>
      download(`${this.#session.program?.kernel.name || "kernel"}.result.json`, this.#result);
  }

  /** @param {File} file a saved result */
  openFile(file) {
    this.#open();
    this.#attempt(`Comparing with ${file.name}…`, async () => {
      if (file.size > MaxMessageBytes - 2 ** 20) throw new Error(`${file.name} is past the page's limit of 127 MiB.`);
      await this.#build();
      await this.#compare(await file.text());
    });
  }

  #open() {
    if (!this.#dialog.open) this.#dialog.showModal();
    if (this.#result) byId("compare-rows").focus();
    if (this.#listed || !("devices" in this.#dialog.dataset)) return;
    const url = socketURL(route("devices").href);
    // It is no task, so that it neither cancels one nor is cancelled.
    this.#listed = this.#devices.add("This server", url, new AbortController().signal).catch(() => undefined);
  }

  /**
   * Runs a task in place of the last, and shows how it goes.
   * @param {string} doing
   * @param {(signal: AbortSignal) => Promise<unknown>} task
   */
  async #attempt(doing, task) {
    this.#task.abort();
    const current = new AbortController();
    this.#task = current;
    const status = byId("compare-status");
    const cancel = link("Cancel", () => {
      current.abort();
      if (this.#session.progress) this.#session.send({ pause: {} });
      status.replaceChildren();
      byId("compare-run").focus();
    });
    status.className = "";
    status.replaceChildren(`${doing} `, cancel);
    await task(current.signal).then(
      () => current.signal.aborted || status.replaceChildren(),
      (error) => current.signal.aborted || this.#fail(error.message),
    );
  }

  /** @param {string} message */
  #fail(message) {
    Object.assign(byId("compare-status"), { className: "failed", textContent: message });
    if (!this.#dialog.open) this.#open();
  }

  /** @param {AbortSignal} signal */
  async #connect(signal) {
    const url = socketURL(byId("compare-bridge", HTMLInputElement).value.trim());
    await this.#listed;
    await this.#devices.add(`The bridge at ${url.host}`, url, signal);
    byId("compare-run").focus();
  }

  async #build() {
    if (this.#workspace.stale && !(await this.#workspace.build())) {
      throw new Error("The program does not build. Close this view to see why.");
    }
  }

  /** @param {AbortSignal} signal */
  async #run(signal) {
    await this.#listed;
    const { chosen } = this.#devices;
    if (!chosen) throw new Error("There is no device to run on. Connect to a bridge, or open a saved result.");
    await this.#build();
    const { work, error } = await this.#session.request({ work: {} });
    if (!work) throw new Error(error?.message);
    const deviceMath = chosen.device.method === "translated" && byId("compare-math", HTMLInputElement).checked;
    const run = { device: chosen.device.id, work, deviceMath, locate: true };
    const { result } = await askBridge(chosen.url, { run }, signal);
    await this.#compare(JSON.stringify(result));
  }

  /** @param {string} [result] is left out to apply another tolerance to the last */
  async #compare(result) {
    const tolerance = { ulp: this.#ulp.valueAsNumber || 0, absolute: this.#absolute.valueAsNumber || 0 };
    if (result === "") throw new Error("The file is empty.");
    const { comparison, error } = await this.#session.request({ compare: { result, tolerance } });
    if (!comparison) throw new Error(error?.message);
    if (result) this.#adopt(result);
    paintSummary(comparison, (divergence) => this.#goToDivergence(divergence));
    this.#elements.show(comparison.buffers, Boolean(result));
    return comparison;
  }

  /** @param {string} result is empty for none */
  #adopt(result) {
    this.#result = result;
    byId("compare-result").hidden = byId("compare-save").hidden = !result;
    byId("compare-empty").hidden = Boolean(result);
    this.#tell("");
  }

  /** Shows what gpuweb compare --debug or exec --compare has found. */
  async #openServed() {
    /** @type {Compare | null} */
    const served = await fetch(route("compared.json")).then(
      (response) => response.json(),
      () => null,
    );
    // An edit of the launch loads it again, and the result is then no longer its own.
    if (!served?.result || served.result === this.#served) return;
    this.#served = served.result;
    this.#ulp.value = String(Math.min(served.tolerance.ulp, Number.MAX_SAFE_INTEGER));
    this.#absolute.value = String(served.tolerance.absolute);
    await this.#attempt("Comparing…", async () => {
      const { divergence } = await this.#compare(served.result);
      if (divergence) await this.#goToDivergence(divergence);
      else this.#open();
    });
  }

  /** @param {string} text */
  #tell(text) {
    byId("compare-bar").hidden = !text;
    setText(byId("compare-bar-text"), text);
  }

  /**
   * Leaves the view for the debugger. Edits are dropped, since the comparison is of a run without them.
   * @param {string} text
   */
  async #leave(text) {
    this.#dialog.close();
    this.#tell(text);
    byId("listing").focus();
    if (this.#session.state.edits) await this.#session.send({ restart: {} });
  }

  /**
   * @param {BufferComparison} buffer
   * @param {ElementPair} pair
   */
  async #goToStore(buffer, pair) {
    await this.#leave(describePair(buffer, pair));
    const bytes = bitsOf(buffer.type) / 8;
    this.#origins.trace({ space: "buffer", buffer: buffer.name, offset: pair.offset, bytes }, true);
  }

  /** @param {Divergence} divergence */
  async #goToDivergence(divergence) {
    const { wavefront: wave, lane, step, instruction } = divergence;
    await this.#leave(`The first instruction that differs is ${instruction}. ${describeDivergence(divergence)}`);
    await this.#session.send({ seek: { step, select: { wave, lane: lane < 0 ? undefined : lane } } });
  }
}
