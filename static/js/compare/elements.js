import { make, setText } from "../dom.js";
import { Panel } from "../panel.js";
import { moveCursor, Scroller } from "../surface.js";
import { Picture } from "./pictures.js";
import { describeCount, describeDistance, describePair, distanceOf, isFloat } from "./summary.js";

/** @import { BufferComparison, ElementPair, Program } from "../protocol.js" */
/** @import { Session } from "../session.js" */

const rowHeight = 24;
const help = "Click an element, or press Enter on it, to go to the store that wrote it.";

/**
 * Makes a task that runs one at a time. Of the calls that come meanwhile, only the last is carried out.
 * @template T
 * @param {(argument: T) => Promise<void>} task
 */
function onlyLatest(task) {
  /** @type {T[]} */
  let waiting = [];
  let running = false;
  /** @param {T} argument */
  return async (argument) => {
    waiting = [argument];
    if (running) return;
    running = true;
    while (waiting.length) await task(waiting.splice(0)[0]);
    running = false;
  };
}

/**
 * A line of an image or of a 2-D grid, or else that of a square.
 * @param {BufferComparison} buffer
 * @param {Program} program
 */
function naturalWidth({ name, count }, { launch, grid }) {
  const image = launch.arg?.find((arg) => arg.name === name)?.image;
  const lines = image?.size?.[1]
    ? image.size[1] * (image.size[2] ?? image.layers ?? 1)
    : grid.global[1] * grid.global[2];
  const fits = lines > 1 && count % lines === 0 && (image || count % (lines * grid.global[0]) === 0);
  return fits ? count / lines : 2 ** Math.ceil(Math.log2(count) / 2);
}

/** One buffer on both sides: its pictures, and a list of its elements. */
export class Elements extends Panel {
  #session;
  #menu = this.part("compare-buffer", HTMLSelectElement);
  #width = this.part("compare-width", HTMLInputElement);
  #only = this.part("compare-only", HTMLInputElement);
  #list = this.part("compare-rows");
  #scroller;
  #pictures;
  #goTo;
  /** @type {BufferComparison[]} */
  #buffers = [];
  #total = 0;
  #cursor = 0;

  /**
   * @param {HTMLElement} root
   * @param {Session} session
   * @param {(buffer: BufferComparison, pair: ElementPair) => void} goTo
   */
  constructor(root, session, goTo) {
    super(root);
    this.#session = session;
    this.#goTo = goTo;
    this.#scroller = new Scroller(this.#list, rowHeight, () => this.#paintRows(undefined));
    this.#pictures = /** @type {const} */ (["emulator", "device", "differences"]).map(
      (kind) => new Picture(root, kind, (index, differs) => this.#pick(index, differs), this.#describe),
    );
    this.#menu.onchange = () => this.#choose();
    this.#width.onchange = () => this.#paintMap(undefined);
    this.#only.onchange = () => this.#restartList(0);
    this.part("compare-body").onpointerleave = () => setText(this.part("compare-help"), help);
    this.#list.onkeydown = (event) => {
      const index = moveCursor(event, this.#cursor, { count: this.#total, columns: 1, page: this.#scroller.page });
      if (index !== undefined) this.#moveTo(index);
      else if (event.key === "Enter") this.#open(this.#cursor, this.#only.checked);
    };
  }

  get #buffer() {
    return this.#buffers.at(this.#menu.selectedIndex);
  }

  /**
   * @param {BufferComparison[]} buffers
   * @param {boolean} isNew false if only the tolerance has changed
   */
  show(buffers, isNew) {
    const worst = [buffers.findIndex((b) => b.differing), buffers.findIndex((b) => b.tolerated), 0].find((i) => i >= 0);
    const chosen = isNew ? worst : this.#menu.selectedIndex;
    this.#buffers = buffers;
    this.#menu.replaceChildren(...buffers.map((b, i) => new Option(describeCount(b), b.name, false, i === chosen)));
    this.part("compare-buffer-line").hidden = this.part("compare-body").hidden = !buffers.length;
    this.#choose(isNew);
  }

  #choose(isAnother = true) {
    const buffer = this.#buffer;
    if (!buffer || !this.#session.program) return;
    if (isAnother) this.#width.value = String(naturalWidth(buffer, this.#session.program));
    if (isAnother || !buffer.differing || this.#only.disabled) this.#only.checked = buffer.differing > 0;
    this.#only.disabled = !buffer.differing;
    setText(this.part("compare-distance"), describeDistance(buffer));
    setText(this.part("compare-unit"), isFloat(buffer.type) ? "ULP" : "Apart");
    setText(this.part("compare-help"), help);
    this.#restartList(0);
    this.#paintMap(undefined);
  }

  /** @param {number} row */
  #restartList(row) {
    this.#total = (this.#only.checked ? this.#buffer?.differing : this.#buffer?.count) ?? 0;
    this.#scroller.setRows(this.#total);
    this.#moveTo(row);
  }

  /** @param {number} row */
  #moveTo(row) {
    this.#cursor = row;
    this.#scroller.reveal(row);
    this.#paintRows(undefined);
  }

  /**
   * @param {number} index
   * @param {boolean} differs
   */
  #pick(index, differs) {
    if (differs) return this.#open(index, false);
    this.#only.checked = false;
    return this.#restartList(index);
  }

  /**
   * @param {number} first
   * @param {number} count
   * @param {boolean} onlyDiffering
   */
  async #rows(first, count, onlyDiffering) {
    const buffer = this.#buffer?.name;
    if (buffer === undefined) return [];
    const { differences } = await this.#session.request({ differences: { buffer, first, count, onlyDiffering } });
    return differences?.rows ?? [];
  }

  /**
   * @param {number} row
   * @param {boolean} onlyDiffering
   */
  async #open(row, onlyDiffering) {
    const buffer = this.#buffer;
    const [pair] = await this.#rows(row, 1, onlyDiffering);
    if (buffer && pair) this.#goTo(buffer, pair);
  }

  #describe = onlyLatest(async (/** @type {number} */ index) => {
    const buffer = this.#buffer;
    const [pair] = await this.#rows(index, 1, false);
    if (buffer && pair) setText(this.part("compare-help"), describePair(buffer, pair));
  });

  #paintMap = onlyLatest(async () => {
    const buffer = this.#buffer;
    if (!buffer) return;
    const width = Math.min(Math.max(Math.floor(this.#width.valueAsNumber) || 1, 1), buffer.count);
    const { differences } = await this.#session.request({ differences: { buffer: buffer.name, width } });
    for (const picture of this.#pictures) if (differences?.map) picture.show(differences.map);
  });

  #paintRows = onlyLatest(async () => {
    const { first, end, viewport } = this.#scroller;
    if (end <= first) return;
    const pairs = await this.#rows(first, end - first, this.#only.checked);
    viewport.replaceChildren(...pairs.map((pair, i) => this.#row(pair, first + i)));
    const active = viewport.querySelector("[aria-selected=true]");
    if (active) this.#list.setAttribute("aria-activedescendant", active.id);
    else this.#list.removeAttribute("aria-activedescendant");
  });

  /**
   * @param {ElementPair} pair
   * @param {number} row
   */
  #row(pair, row) {
    const buffer = this.#buffer;
    const texts = [String(pair.index), pair.emulator, pair.device, distanceOf(pair)];
    const properties = {
      id: `compare-row-${row}`,
      className: pair.differs ? "compare-row differs" : "compare-row",
      role: "option",
      title: buffer ? describePair(buffer, pair) : "",
      ariaSelected: String(row === this.#cursor),
      ariaPosInSet: String(row + 1),
      ariaSetSize: String(this.#total),
      onclick: () => {
        this.#moveTo(row);
        if (buffer) this.#goTo(buffer, pair);
      },
    };
    return make("div", { ...properties, ariaLabel: properties.title }, ...texts.map((text) => make("span", {}, text)));
  }
}
