import { Connection } from "./connection.js";
import { showError, showPending } from "./status.js";

/** @import { Ask, EngineKind } from "./connection.js" */
/** @import { Analyze, Breakpoint, Event, Hello, Program, Progress, State, View } from "./protocol.js" */

/** The debugger as the page knows it. Panels paint from it, once a frame at most, and send their requests through it. */
export class Session {
  /** @type {Hello | undefined} */
  hello;
  /** @type {Program | undefined} */
  program;
  /** @type {State} */
  state = { run: "empty", time: 0, end: 0, groupsFinished: 0, historyBytes: 0 };
  /** @type {Progress | undefined} */
  progress;
  /** @type {Breakpoint[]} */
  breakpoints = [];
  /** @type {Analyze} */
  analysis = {};
  /** The selected lane, which changes at once so that keys can outrun the debugger. */
  lane = 0;
  /** Requests that have no reply yet. */
  pending = 0;
  /** Whether a program or a saved state is being loaded. */
  loading = true;

  #connection;
  /** @type {View} */
  #view = {};
  /** @type {Map<string, Ask | undefined>} */
  #queued = new Map();
  /** @type {(() => void)[]} */
  #painters = [];
  /** @type {((program: Program) => void)[]} */
  #programListeners = [];
  #frame = 0;
  #breakpointRequests = 0;

  /**
   * @param {EngineKind} kind
   * @param {boolean} canCompile
   */
  constructor(kind, canCompile) {
    this.#connection = new Connection(kind, canCompile, (event) => this.#receive(event));
  }

  /** @param {() => void} painter */
  onPaint(painter) {
    this.#painters.push(painter);
  }

  /**
   * Calls a painter only when what it shows has changed.
   * @template T
   * @param {() => T} pick
   * @param {(picked: T) => void} painter
   */
  onChange(pick, painter) {
    /** @type {string | undefined} */
    let shown = "";
    this.onProgram(() => {
      shown = "";
    });
    this.onPaint(() => {
      const picked = pick();
      const key = JSON.stringify(picked);
      if (key !== shown) painter(picked);
      shown = key;
    });
  }

  /** @param {(program: Program) => void} listener */
  onProgram(listener) {
    this.#programListeners.push(listener);
  }

  repaint() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      for (const paint of this.#painters) paint();
    });
  }

  /**
   * Sends a request, and leaves any error to the caller.
   * @param {Ask} ask
   */
  async request(ask) {
    showPending(++this.pending);
    const reply = await this.#connection.request(ask);
    this.pending--;
    this.repaint();
    return reply;
  }

  /**
   * Sends a request, and shows any error.
   * @param {Ask} ask
   */
  async send(ask) {
    const reply = await this.request(ask);
    if (reply.error && reply.error.code !== "cancelled") showError(reply.error.message);
    return reply;
  }

  /**
   * Sends a request that makes earlier ones of its topic needless, as when scrubbing or scrolling.
   * One is under way at a time, and only the newest waits.
   * @param {string} topic
   * @param {Ask} ask
   */
  async sendLatest(topic, ask) {
    const underWay = this.#queued.has(topic);
    this.#queued.set(topic, ask);
    if (underWay) return;
    for (let next = this.#queued.get(topic); next; next = this.#queued.get(topic)) {
      this.#queued.set(topic, undefined);
      await this.send(next);
    }
    this.#queued.delete(topic);
  }

  /**
   * Changes a part of what states carry.
   * @param {View} part
   */
  see(part) {
    const view = { ...this.#view, ...part };
    if (JSON.stringify(view) === JSON.stringify(this.#view)) return;
    this.#view = view;
    this.sendLatest("view", { view });
  }

  /** @param {number} lane */
  selectLane(lane) {
    this.lane = lane;
    this.sendLatest("lane", { select: { lane } });
    this.repaint();
  }

  /** @param {Breakpoint[]} list */
  async setBreakpoints(list) {
    this.breakpoints = list;
    this.#breakpointRequests++;
    await this.send({ breakpoints: { list } });
    if (--this.#breakpointRequests === 0) this.breakpoints = this.state.breakpoints ?? [];
  }

  /** @param {Analyze} change */
  analyze(change) {
    this.analysis = { ...this.analysis, ...change };
    this.sendLatest("analyze", { analyze: this.analysis });
  }

  /** @param {Event} event */
  #receive({ id, error, hello, program, state, progress }) {
    if (error && !id) showError(error.message);
    this.hello = hello ?? this.hello;
    this.state = state ?? this.state;
    if (state && this.#breakpointRequests === 0) this.breakpoints = state.breakpoints ?? [];
    if (state?.wave && !this.#queued.has("lane")) this.lane = state.wave.lane;
    if (progress || id === this.progress?.request) this.progress = progress;
    if (program) {
      this.program = program;
      for (const listener of this.#programListeners) listener(program);
    }
    this.repaint();
  }
}
