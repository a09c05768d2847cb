import { decode } from "../numbers.js";
import { Panel } from "../panel.js";
import { NonFiniteShade } from "../protocol.js";
import { shade } from "../shades.js";
import { Surface } from "../surface.js";

/** @import { DifferenceMap } from "../protocol.js" */

/** The level of an element that is 1 ULP beyond a tolerance of none. Lower ones are equal. */
const firstDiffering = 2;
/** Up to so many differing cells get a ring, since one cell of a large map is easily missed. */
const maxRings = 16;

/** @param {string} name */
const cssColor = (name) => getComputedStyle(document.documentElement).getPropertyValue(name).trim();

/** @param {string} name of a colour such as #aabbcc */
const channels = (name) => [1, 3, 5].map((at) => Number.parseInt(cssColor(name).slice(at, at + 2), 16));

/** @param {Uint8Array} levels */
function levelColors(levels) {
  const [near, far] = [channels("--near"), channels("--far")];
  const range = levels.reduce((most, level) => Math.max(most, level), 0) - firstDiffering;
  /** @param {number} share */
  const between = (share) => near.map((channel, i) => channel + (far[i] - channel) * share);
  const differing = Array.from({ length: Math.max(range + 1, 0) }, (_, i) => between(range ? i / range : 1));
  return [channels("--sunken"), channels("--tolerated"), ...differing];
}

const valueColors = () => Array.from({ length: 256 }, (_, i) => shade(i === NonFiniteShade ? Number.NaN : i / 254));

/** One of a buffer's three pictures: the emulator's values, the device's, or their differences. */
export class Picture extends Panel {
  /** @type {DifferenceMap | undefined} */
  #map;
  #levels = new Uint8Array();
  #kind;
  #surface;
  #box = new DOMRect();

  /**
   * @param {HTMLElement} root
   * @param {"emulator" | "device" | "differences"} kind
   * @param {(index: number, differs: boolean) => void} onClick
   * @param {(index: number) => void} onHover
   */
  constructor(root, kind, onClick, onHover) {
    super(root);
    this.#kind = kind;
    this.#surface = new Surface(this.part(`compare-picture-${kind}`), () => this.#draw());
    const { canvas } = this.#surface;
    canvas.onclick = (event) => {
      const cell = this.#cellAt(event);
      if (cell) onClick(cell.index, cell.differs);
    };
    canvas.onpointermove = (event) => {
      const cell = this.#cellAt(event);
      if (cell) onHover(cell.index);
    };
  }

  /** @param {DifferenceMap} map */
  show(map) {
    this.#map = map;
    this.#levels = decode(map.levels);
    this.#draw();
  }

  /**
   * The cell under the pointer, or a differing one within a few pixels of it.
   * @param {MouseEvent} event
   */
  #cellAt(event) {
    if (!this.#map) return undefined;
    const { columns, rows, indices } = this.#map;
    const point = this.#surface.point(event);
    const box = this.#box;
    const cells = [0, -1, 1, -2, 2, -3, 3].flatMap((dy, _, reach) =>
      reach.flatMap((dx) => {
        const column = Math.floor(((point.x + dx - box.x) / box.width) * columns);
        const cell = Math.floor(((point.y + dy - box.y) / box.height) * rows) * columns + column;
        return column >= 0 && column < columns && cell >= 0 && cell < indices.length ? cell : [];
      }),
    );
    const differing = cells.find((cell) => this.#levels[cell] >= firstDiffering);
    return cells.length ? { index: indices[differing ?? cells[0]], differs: differing !== undefined } : undefined;
  }

  #draw() {
    const { width, height } = this.#surface;
    if (!this.#map || !width || !height) return;
    const { columns, rows } = this.#map;
    const cells = this.#kind === "differences" ? this.#levels : decode(this.#map[this.#kind]);
    const palette = this.#kind === "differences" ? levelColors(cells) : valueColors();
    const image = new ImageData(columns, rows);
    for (const [i, cell] of cells.entries()) image.data.set([...palette[cell], 255], 4 * i);
    const source = new OffscreenCanvas(columns, rows);
    source.getContext("2d")?.putImageData(image, 0, 0);

    // Cells are square, unless the picture would then be a sliver.
    const scale = Math.min(width / columns, height / rows);
    const [wide, tall] = [Math.max(columns * scale, width / 4), Math.max(rows * scale, height / 4)];
    this.#box = new DOMRect((width - wide) / 2, (height - tall) / 2, wide, tall);
    const pen = this.#surface.begin();
    pen.imageSmoothingEnabled = false;
    pen.drawImage(source, this.#box.x, this.#box.y, wide, tall);
    if (this.#kind === "differences") this.#ring(pen, columns, rows);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} columns
   * @param {number} rows
   */
  #ring(pen, columns, rows) {
    const { x, y, width, height } = this.#box;
    const differing = [...this.#levels.keys()].filter((cell) => this.#levels[cell] >= firstDiffering);
    if (differing.length > maxRings || width / columns > 8) return;
    pen.strokeStyle = cssColor("--far");
    for (const cell of differing) {
      const [column, row] = [cell % columns, Math.floor(cell / columns)];
      pen.beginPath();
      pen.arc(x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * height) / rows, 8, 0, 2 * Math.PI);
      pen.stroke();
    }
  }
}
