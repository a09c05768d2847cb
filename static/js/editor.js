import { clamp, make } from "./dom.js";

/**
 * @typedef {"opencl" | "assembly" | "toml"} Language
 * @typedef {{ line: number, column: number, message: string, warning: boolean }} Problem
 *
 * @typedef {object} LineMark
 * @property {string} sign a symbol for the margin
 * @property {string} note the line's profile
 * @property {string} title what the sign and the note mean
 *
 * @typedef {object} EditorOptions
 * @property {string} label
 * @property {() => void} onChange
 * @property {(line: number) => void} [onGutter]
 * @property {(line: number) => void} [onCursor] is called when the user moves it
 *
 * @typedef {object} Editor Lines count from 1.
 * @property {() => string} text
 * @property {(name: string, text: string, language: Language) => void} show brings a file back with its undo history,
 *   to which any change that was made elsewhere is added
 * @property {() => void} forget drops all files
 * @property {() => number} cursorLine
 * @property {(marks: Map<number, LineMark>) => void} mark
 * @property {(line: number | undefined) => void} pointAt shows where the selected wavefront is
 * @property {(line: number) => void} reveal
 * @property {(line?: number) => void} focus
 * @property {(problems: Problem[]) => void} setProblems
 *
 * @typedef {(host: HTMLElement, options: EditorOptions) => Editor} EditorFactory
 */

const lineHeight = 18;

/**
 * Returns CodeMirror if the program was built with it, else a text area.
 * @param {string | undefined} bundle
 * @returns {Promise<EditorFactory>}
 */
export async function loadEditor(bundle) {
  return bundle ? (await import(new URL(bundle, document.baseURI).href)).createEditor : createPlainEditor;
}

/** The texts that one file has had. A text area's own history ends when it is given another file. */
class History {
  #at = 0;
  #texts;
  #lastTyped = 0;

  /** @param {string} text */
  constructor(text) {
    this.#texts = [text];
  }

  /**
   * @param {string} text
   * @param {boolean} typed keys that follow each other closely make one step
   */
  add(text, typed) {
    if (text === this.#texts[this.#at]) return;
    if (!typed || Date.now() - this.#lastTyped > 500) this.#at++;
    this.#texts.splice(this.#at, Infinity, text);
    this.#lastTyped = typed ? Date.now() : 0;
  }

  /** @param {number} by */
  move(by) {
    this.#at = clamp(this.#at + by, 0, this.#texts.length - 1);
    this.#lastTyped = 0;
    return this.#texts[this.#at];
  }
}

/** @type {EditorFactory} */
function createPlainEditor(host, { label, onChange, onGutter, onCursor }) {
  const margin = make("div", { className: "margin", ariaHidden: "true" });
  const area = make("textarea", { ariaLabel: label, spellcheck: false, wrap: "off" });
  host.classList.add("plain");
  host.append(margin, area);
  /** @type {Map<number, LineMark>} */
  let marks = new Map();
  /** @type {number | undefined} */
  let current;

  /** @type {Map<string, History>} */
  const histories = new Map();
  let history = new History("");

  const cursorLine = () => area.value.slice(0, area.selectionStart).split("\n").length;

  function paintMargin() {
    const first = Math.floor(area.scrollTop / lineHeight) + 1;
    const count = Math.min(area.value.split("\n").length - first + 1, Math.ceil(area.clientHeight / lineHeight) + 1);
    const rows = Array.from({ length: count }, (_, i) => {
      const mark = marks.get(first + i);
      const here = first + i === current;
      const sign = make("span", { className: mark?.sign ? "stop" : "" }, mark?.sign ?? "", here ? "▶\ufe0e" : "");
      const row = { className: here ? "current" : "", title: mark?.title ?? (here ? "The wavefront is here" : "") };
      return make("div", { ...row, onclick: () => onGutter?.(first + i) }, sign, `${mark?.note ?? ""} ${first + i}`);
    });
    margin.replaceChildren(...rows);
    margin.style.marginTop = `${-area.scrollTop % lineHeight}px`;
  }

  /** @param {number} line */
  function reveal(line) {
    const top = (line - 1) * lineHeight;
    const hidden = top < area.scrollTop || top + 2 * lineHeight > area.scrollTop + area.clientHeight;
    if (hidden) area.scrollTop = top - area.clientHeight / 2;
  }

  area.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    const [text, cursor] = [history.move(key === "y" || event.shiftKey ? 1 : -1), area.selectionStart];
    if (text === area.value) return;
    area.value = text;
    area.setSelectionRange(cursor, cursor);
    area.dispatchEvent(new Event("input"));
  });
  area.addEventListener("input", () => history.add(area.value, true));
  area.addEventListener("input", onChange);
  area.addEventListener("input", paintMargin);
  area.addEventListener("click", () => onCursor?.(cursorLine()));
  area.addEventListener("scroll", paintMargin);
  new ResizeObserver(paintMargin).observe(area);
  return {
    text: () => area.value,
    show(name, text) {
      history = histories.get(name) ?? new History(text);
      histories.set(name, history);
      history.add(text, false);
      if (area.value !== text) area.value = text;
      paintMargin();
    },
    forget: () => histories.clear(),
    cursorLine,
    mark(next) {
      marks = next;
      paintMargin();
    },
    pointAt(line) {
      current = line;
      paintMargin();
    },
    reveal,
    focus(line) {
      area.focus();
      if (!line) return;
      const offset = area.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      area.setSelectionRange(offset, offset);
      reveal(line);
    },
    setProblems(problems) {
      area.ariaInvalid = String(problems.length > 0);
    },
  };
}
