import { make, setText } from "./dom.js";
import { format } from "./numbers.js";
import { moveCursor, Scroller } from "./surface.js";
import { describeValue } from "./values.js";

/** @import { Value, Values } from "./values.js" */

/**
 * @typedef {object} CellSource
 * @property {number} count
 * @property {number} columns
 * @property {(index: number) => string} head labels the row that starts with this cell
 * @property {(index: number) => Value | undefined} value
 * @property {number} [selected]
 * @property {boolean} [allHex] drops the 0x, which is then no news
 */

const rowHeight = 17;
/** The width of a character in a cell. */
export const characterWidth = 6.6;

/** A scrolling table of values, with one tab stop and a cursor. */
export class CellGrid {
  cursor = 0;
  #host;
  /** @type {CellSource} */
  #source = { count: 0, columns: 1, head: () => "", value: () => undefined };

  /**
   * @param {HTMLElement} host
   * @param {Values} values
   * @param {() => void} redraw
   * @param {(index: number) => void} [onMove]
   */
  constructor(host, values, redraw, onMove) {
    this.#host = host;
    this.scroller = new Scroller(host, rowHeight, redraw);
    /** @param {number} index */
    const move = (index) => {
      this.moveTo(index);
      onMove?.(index);
      redraw();
    };
    /** @param {MouseEvent} event */
    const indexAt = ({ target }) => Number(target instanceof HTMLElement ? target.dataset.index : undefined);
    host.addEventListener("keydown", (event) => {
      const index = moveCursor(event, this.cursor, { ...this.#source, page: this.scroller.page });
      if (index !== undefined) move(index);
    });
    host.addEventListener("pointerdown", (event) => indexAt(event) >= 0 && move(indexAt(event)));
    values.attach(host, (event) => {
      const index = event ? indexAt(event) : this.cursor;
      return index < this.#source.count ? this.#source.value(index) : undefined;
    });
  }

  /**
   * The largest power of two of cells with so many characters that fits a row.
   * @param {number} characters
   * @param {number} headCharacters
   */
  fit(characters, headCharacters) {
    const room = this.scroller.width - headCharacters * characterWidth - 12;
    return 2 ** Math.max(0, Math.floor(Math.log2(Math.max(room, 1) / (characters * characterWidth + 5))));
  }

  /** @param {number} index */
  moveTo(index) {
    this.cursor = index;
    this.scroller.reveal(Math.floor(index / this.#source.columns));
  }

  /** @param {CellSource} source */
  paint(source) {
    const { scroller } = this;
    const { count, columns } = source;
    const rows = Math.ceil(count / columns);
    this.#source = source;
    this.cursor = Math.max(0, Math.min(this.cursor, count - 1));
    scroller.setRows(rows);
    const head = source.head(Math.max(0, rows - 1) * columns).length;
    const room = Math.floor(((scroller.width - head * characterWidth - 12) / columns - 4) / characterWidth);
    this.#host.style.setProperty("--head", String(head));
    this.#host.ariaRowCount = String(rows);
    this.#shape(scroller.end - scroller.first, columns);
    for (const [r, row] of [...scroller.viewport.children].entries()) {
      const start = (scroller.first + r) * columns;
      const [header, ...cells] = row.querySelectorAll("span");
      row.ariaRowIndex = String(scroller.first + r + 1);
      setText(header, source.head(start));
      for (const [c, cell] of cells.entries()) this.#paintCell(cell, start + c, room);
    }
    const active = scroller.viewport.querySelector(".cursor");
    if (active) this.#host.setAttribute("aria-activedescendant", active.id);
    else this.#host.removeAttribute("aria-activedescendant");
  }

  /**
   * @param {HTMLElement} cell
   * @param {number} index
   * @param {number} room
   */
  #paintCell(cell, index, room) {
    const value = index < this.#source.count ? this.#source.value(index) : undefined;
    const hexRoom = this.#source.allHex ? 0 : Infinity;
    const text = value ? (value.text ?? format(value.bits, value.type, value.type[0] === "f" ? room : hexRoom)) : "";
    const marks = { changed: value?.changed, off: value?.off, long: text.length > room, cursor: index === this.cursor };
    const className = Object.entries(marks)
      .flatMap(([name, on]) => (on ? name : []))
      .join(" ");
    setText(cell, text);
    if (cell.className !== className) cell.className = className;
    if (cell.dataset.index !== String(index)) cell.dataset.index = String(index);
    const selected = index === this.#source.selected ? "true" : null;
    if (cell.ariaSelected !== selected) cell.ariaSelected = selected;
    if (marks.cursor) cell.ariaDescription = value ? describeValue(value) : null;
    else cell.removeAttribute("aria-description");
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  #shape(rows, columns) {
    const { viewport } = this.scroller;
    if (viewport.children.length === rows && viewport.firstElementChild?.children.length === columns + 1) return;
    /** @param {number} r */
    const cells = (r) =>
      Array.from({ length: columns }, (_, c) => make("span", { role: "gridcell", id: `${this.#host.id}-${r}-${c}` }));
    viewport.replaceChildren(
      ...Array.from({ length: rows }, (_, r) =>
        make("div", { role: "row" }, make("span", { role: "rowheader" }), ...cells(r)),
      ),
    );
  }
}
