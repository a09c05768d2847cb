import { browserEngine } from "./engine.js";
import { route } from "./token.js";

/** @import { Event, Request } from "./protocol.js" */

/**
 * @typedef {Omit<Request, "id">} Ask
 * @typedef {"server" | "browser"} EngineKind
 */

const [firstRetryMilliseconds, longestRetryMilliseconds] = [100, 3000];

/** @type {Event} */
const dropped = {
  error: { code: "cancelled", message: "The connection to gpuweb is lost. Trying again; your work is kept." },
};

/** One debugger, behind a websocket or in a worker. Both speak the same JSON. A socket that drops is opened again. */
export class Connection {
  /** @type {Map<number, (reply: Event) => void>} */
  #waiting = new Map();
  #lastId = 0;
  /** @type {Event | undefined} The answer to every request while there is no debugger. */
  #failure;
  #onEvent;
  /** @type {(text: string) => void} */
  #post = () => {};
  /** What the server knows this debugger by. */
  #key = "";
  #retryMilliseconds = firstRetryMilliseconds;

  /** @param {(event: Event) => void} onEvent gets all news and replies in order, and a hello on each connection */
  constructor(onEvent) {
    this.#onEvent = onEvent;
    if (browserEngine) this.#useWorker(browserEngine);
    else this.#openSocket();
  }

  /** Whether the debugger is out of reach, for now or for good. */
  get lost() {
    return this.#failure !== undefined;
  }

  /**
   * Always resolves: a refusal or a lost connection is a reply with an error.
   * @param {Ask} ask
   * @returns {Promise<Event>}
   */
  request(ask) {
    if (this.#failure) return Promise.resolve(this.#failure);
    const id = ++this.#lastId;
    this.#post(JSON.stringify({ id, ...ask }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  #openSocket() {
    const url = route("socket");
    url.protocol = url.protocol.replace("http", "ws");
    if (this.#key) url.searchParams.set("resume", this.#key);
    const socket = new WebSocket(url);
    const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
    this.#post = (text) => opened.then(() => socket.send(text));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => {
      this.#fail(dropped);
      if (this.#failure !== dropped) return;
      setTimeout(() => this.#openSocket(), this.#retryMilliseconds);
      this.#retryMilliseconds = Math.min(2 * this.#retryMilliseconds, longestRetryMilliseconds);
    };
  }

  /** @param {NonNullable<typeof browserEngine>} engine */
  #useWorker({ worker, early, failed }) {
    const message = "The browser's engine has stopped. Reload the page; your work is kept.";
    this.#post = (text) => worker.postMessage(text);
    worker.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    queueMicrotask(() => {
      for (const text of early) this.#receive(JSON.parse(text));
    });
    failed.then(() => this.#fail({ error: { code: "internal", message } }));
  }

  /** @param {Event} event */
  #receive(event) {
    if (event.error && !event.id && !event.state) {
      this.#failure = undefined; // The debugger's own refusal is final, and says more than that it is lost.
      this.#fail(event);
      return;
    }
    if (event.hello) {
      this.#key = event.hello.key ?? "";
      this.#failure = undefined;
      this.#retryMilliseconds = firstRetryMilliseconds;
    }
    this.#onEvent(event);
    this.#waiting.get(event.id ?? 0)?.(event);
    this.#waiting.delete(event.id ?? 0);
  }

  /** @param {Event} failure */
  #fail(failure) {
    if (this.#failure) return;
    this.#failure = failure;
    this.#onEvent(failure);
    for (const resolve of this.#waiting.values()) resolve(failure);
    this.#waiting.clear();
  }
}
