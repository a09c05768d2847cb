/** @import { Event, Request } from "./protocol.js" */

/**
 * @typedef {Omit<Request, "id">} Ask
 * @typedef {"server" | "browser"} EngineKind
 */

/** One debugger, behind a websocket or in a worker. Both speak the same JSON. */
export class Connection {
  /** @type {Map<number, (reply: Event) => void>} */
  #waiting = new Map();
  #lastId = 0;
  /** @type {Event | undefined} */
  #failure;
  #onEvent;
  #post;

  /**
   * @param {EngineKind} kind
   * @param {boolean} canCompile whether a server is there to run clang for the worker
   * @param {(event: Event) => void} onEvent gets all news and replies, in order
   */
  constructor(kind, canCompile, onEvent) {
    this.#onEvent = onEvent;
    this.#post = kind === "server" ? this.#openSocket() : this.#startWorker(canCompile);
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

  /** @returns {(text: string) => void} */
  #openSocket() {
    const url = new URL("socket", document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () =>
      this.#fail("The connection to gpuweb is lost. Start it again and reload; your draft is kept.");
    return (text) => opened.then(() => socket.send(text));
  }

  /**
   * @param {boolean} canCompile
   * @returns {(text: string) => void}
   */
  #startWorker(canCompile) {
    const url = new URL("worker.js", import.meta.url);
    if (canCompile) url.searchParams.set("compile", new URL("compile", document.baseURI).href);
    const worker = new Worker(url, { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    worker.onerror = () => this.#fail("The browser's engine has stopped. Reload the page; your draft is kept.");
    return (text) => worker.postMessage(text);
  }

  /** @param {Event} event */
  #receive(event) {
    if (event.error && !event.id && !event.state) {
      this.#fail(event.error.message);
      return;
    }
    this.#onEvent(event);
    this.#waiting.get(event.id ?? 0)?.(event);
    this.#waiting.delete(event.id ?? 0);
  }

  /** @param {string} message */
  #fail(message) {
    if (this.#failure) return;
    this.#failure = { error: { code: "internal", message } };
    this.#onEvent(this.#failure);
    for (const resolve of this.#waiting.values()) resolve(this.#failure);
    this.#waiting.clear();
  }
}
