import { byId, setText } from "./dom.js";
import { showError } from "./status.js";
import { route } from "./token.js";

/** @import { Session } from "./session.js" */
/** @import { Workspace } from "./workspace.js" */

/** @typedef {{ number: number, kernel: string }} Stop a launch that the program waits for */

const pollMilliseconds = 200;

/** The OpenCL program under `gpuweb exec --debug`: it opens each launch, and hands back the results. */
export class HostProgram {
  #session;
  #workspace;
  /** @type {Stop | undefined} */
  #stop;
  #lastNumber = 0;
  /** Whether the debugger holds the launch of #stop, rather than an earlier one. */
  #opened = false;

  /**
   * @param {Session} session
   * @param {Workspace} workspace
   */
  constructor(session, workspace) {
    this.#session = session;
    this.#workspace = workspace;
    byId("host-skip").onclick = () => this.#release({});
    byId("host-detach").onclick = () => this.#release({ detach: true });
    let finished = false;
    // Not at a paint, since a hidden tab has none.
    setInterval(() => {
      const now = this.#opened && workspace.id === "launch" && !session.loading && session.state.run === "finished";
      if (now && !finished) this.#handBack();
      finished = now;
    }, pollMilliseconds);
  }

  async start() {
    for (;;) {
      /** @type {Stop | null | undefined} */
      const stop = await fetch(route("host")).then(
        (response) => response.json(),
        () => undefined,
      );
      if (stop === undefined) break;
      if (stop && stop.number !== this.#lastNumber) await this.#open(stop);
      else if (!stop) this.#show(undefined);
      await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
    }
    this.#show(undefined, "The program has ended.");
  }

  /** @param {Stop} stop */
  async #open(stop) {
    this.#lastNumber = stop.number;
    this.#opened = false;
    this.#opened = await this.#workspace.open("launch");
    this.#show(stop);
  }

  /**
   * @param {Stop | undefined} stop
   * @param {string} [otherwise]
   */
  #show(stop, otherwise = "The program is running. Its next launch will open here.") {
    this.#stop = stop;
    const waiting = `The program waits at launch ${stop?.number}, kernel ${stop?.kernel}. It goes on when the kernel ends.`;
    setText(byId("host-state"), stop ? waiting : otherwise);
    for (const id of ["host-skip", "host-detach"]) byId(id).hidden = !stop;
  }

  async #handBack() {
    if (!this.#stop) return;
    const { program, state } = this.#session;
    const replies = await Promise.all(
      (program?.buffers ?? []).map(async ({ name }) => {
        const { file } = await this.#session.send({ download: { buffer: name } });
        return [name, file?.data];
      }),
    );
    await this.#release({ buffers: Object.fromEntries(replies), output: state.output });
  }

  /** @param {{ buffers?: Record<string, string>, output?: string, detach?: boolean }} how */
  async #release(how) {
    const body = JSON.stringify({ number: this.#stop?.number, ...how });
    const response = await fetch(route("host"), { method: "POST", body }).catch(() => undefined);
    if (response && !response.ok) showError(`The program cannot go on: ${await response.text()}`);
  }
}
