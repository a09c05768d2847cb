import { CellGrid } from "../cells.js";
import { byId, clamp, setText } from "../dom.js";
import { format, guessType, hasLane, wordTypes } from "../numbers.js";
import { announce } from "../status.js";
import { canvasFont, moveCursor, Scroller, Surface } from "../surface.js";
import { colors } from "../theme.js";
import { describeValue } from "../values.js";
import { changedLanes, laneColumns, lanes, vgprWords } from "../wave.js";

/** @import { Wave } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Value, Values } from "../values.js" */

/**
 * @typedef {{ index: number, words: Uint32Array, type: string, changes: bigint }} Register
 * @typedef {ReturnType<typeof laneColumns>} Columns
 */

const rowHeight = 17;
const rulerHeight = 17;
const nameWidth = 42;
const numberWidth = 76;

/** The VGPRs: a row of 64 bars or numbers for each, and below them all the numbers of one register or variable. */
export class VectorPanel {
  #session;
  #host = byId("vgprs");
  #formats = byId("format", HTMLSelectElement);
  #numbers = byId("numbers", HTMLInputElement);
  #scroller = new Scroller(this.#host, rowHeight, () => this.#paintRows());
  #surface = new Surface(this.#scroller.viewport, () => this.#paintRows());
  #detail;
  #register = 0;
  /** The name of the source variable that is shown in place of a register. */
  variable = "";

  /**
   * @param {Session} session
   * @param {Values} values
   */
  constructor(session, values) {
    this.#session = session;
    this.#detail = new CellGrid(
      byId("lanes"),
      values,
      () => session.repaint(),
      (lane) => session.selectLane(lane),
    );
    this.#formats.onchange = this.#numbers.onchange = () => session.repaint();
    this.#host.addEventListener("keydown", (event) => this.#press(event));
    this.#host.addEventListener("pointerdown", (event) => {
      const { index, lane } = this.#locate(event);
      if (index >= 0 && index < this.#count) this.#moveTo(index, lane ?? session.lane);
    });
    values.attach(this.#host, (event) => {
      const { index, lane } = event ? this.#locate(event) : { index: this.#register, lane: session.lane };
      const { wave } = session.state;
      return wave && lane !== undefined && index >= 0 && index < this.#count
        ? this.#value(wave, this.#read(wave, index), lane)
        : undefined;
    });
    session.onChange(
      () => [session.state.time, session.state.wave?.changes?.find(({ space }) => space === "vgpr")?.index],
      ([, index]) => index === undefined || this.showRegister(index),
    );
    session.onProgram(() => {
      this.variable = "";
      this.showRegister(0);
    });
    session.onPaint(() => {
      this.#paintRows();
      this.#paintDetail();
    });
  }

  /** @param {number} index */
  showRegister(index) {
    this.#register = index;
    this.#scroller.reveal(index + 1);
    this.#scroller.reveal(index);
  }

  get #count() {
    const { wave } = this.#session.state;
    return wave ? vgprWords(wave).length / lanes : 0;
  }

  /** @returns {Columns} */
  get #columns() {
    if (!this.#numbers.checked) return laneColumns(this.#scroller.outerWidth);
    const left = nameWidth - this.#scroller.left;
    return { x: (lane) => left + lane * numberWidth, laneAt: (x) => Math.floor((x - left) / numberWidth) };
  }

  /** @param {MouseEvent} event */
  #locate(event) {
    const { x, y } = this.#surface.point(event);
    const lane = this.#columns.laneAt(x);
    const inside = y >= rulerHeight && x < this.#surface.width && y < this.#surface.height;
    const index = inside ? this.#scroller.first + Math.floor((y - rulerHeight) / rowHeight) : -1;
    return { index, lane: x >= nameWidth && lane < lanes ? lane : undefined };
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { wave } = this.#session.state;
    const shape = { count: this.#count * lanes, columns: lanes, page: this.#scroller.page };
    const cursor = moveCursor(event, this.#register * lanes + this.#session.lane, shape);
    if (cursor === undefined || !wave) return;
    const [index, lane] = [Math.floor(cursor / lanes), cursor % lanes];
    this.#moveTo(index, lane);
    this.showRegister(index);
    const left = lane * numberWidth;
    this.#host.scrollLeft = clamp(this.#host.scrollLeft, left + nameWidth + numberWidth - this.#scroller.width, left);
    announce(describeValue(this.#value(wave, this.#read(wave, index), lane)));
  }

  /**
   * @param {number} index
   * @param {number} lane
   */
  #moveTo(index, lane) {
    this.variable = "";
    this.#register = index;
    this.#session.selectLane(lane);
  }

  /**
   * @param {Wave} wave
   * @param {number} index
   * @returns {Register}
   */
  #read(wave, index) {
    const words = vgprWords(wave).subarray(index * lanes, (index + 1) * lanes);
    const exec = BigInt(wave.exec);
    // Lanes that are off may hold what the register was used for earlier.
    const type = wordTypes[this.#formats.value] ?? guessType(words.filter((_, lane) => !exec || hasLane(exec, lane)));
    return { index, words, type, changes: changedLanes(wave, "vgpr", index) };
  }

  /**
   * @param {Wave} wave
   * @param {Register} register
   * @param {number} lane
   * @returns {Value}
   */
  #value(wave, { index, words, type, changes }, lane) {
    return {
      label: `v${index} lane ${lane}`,
      bits: BigInt(words[lane]),
      type,
      place: { space: "vgpr", index, lane },
      changed: hasLane(changes, lane),
      off: !hasLane(BigInt(wave.exec), lane),
    };
  }

  #paintDetail() {
    const { state, lane: selected } = this.#session;
    const { wave } = state;
    if (!wave || this.#count === 0) return;
    this.#register = Math.min(this.#register, this.#count - 1);
    const register = this.#read(wave, this.#register);
    const variable = state.variables?.find(({ name }) => name === this.variable);
    const typeName = Object.keys(wordTypes).find((name) => wordTypes[name] === register.type);
    setText(byId("lanes-title"), variable?.name ?? `v${register.index}`);
    setText(byId("lanes-note"), `in every lane, as ${variable?.typeName ?? typeName}`);
    this.#detail.cursor = selected;
    this.#detail.paint({
      count: lanes,
      columns: Math.min(this.#detail.fit(7, 4), 8),
      selected,
      allHex: true,
      head: (lane) => String(lane).padStart(4),
      value: (lane) => {
        const value = this.#value(wave, register, lane);
        if (!variable) return value;
        const text = variable.values?.[lane] ?? "";
        return { label: `${variable.name} lane ${lane}`, bits: 0n, type: "x32", text, off: value.off };
      },
    });
  }

  #paintRows() {
    const { wave } = this.#session.state;
    const scroller = this.#scroller;
    const asNumbers = this.#numbers.checked;
    // The ruler takes the room of one row.
    scroller.setRows(this.#count + 1);
    scroller.setWidth(asNumbers ? `${nameWidth + lanes * numberWidth}px` : "");
    scroller.viewport.style.width = `${scroller.width}px`;
    const columns = this.#columns;
    if (!wave) return;
    this.#host.style.maxHeight = `${(this.#count + 1) * rowHeight + 12}px`;
    const changes = JSON.stringify(wave.changes?.filter(({ space }) => space === "vgpr"));
    const view = [scroller.first, scroller.left, asNumbers, this.#formats.value, this.#register, this.#session.lane];
    if (this.#surface.shows(wave.vgprs, wave.exec, changes, ...view)) return;
    const pen = this.#surface.begin();
    this.#paintRuler(pen, columns);
    for (let index = scroller.first; index < Math.min(scroller.end, this.#count); index++) {
      const register = this.#read(wave, index);
      pen.save();
      pen.translate(0, rulerHeight + (index - scroller.first) * rowHeight);
      if (asNumbers) paintNumbers(pen, register, columns, BigInt(wave.exec), this.#surface.width);
      else paintBars(pen, register, columns, BigInt(wave.exec));
      this.#paintEdges(pen, register, columns);
      pen.restore();
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Columns} columns
   */
  #paintRuler(pen, { x }) {
    const asNumbers = this.#numbers.checked;
    pen.fillStyle = colors.muted;
    pen.textAlign = "right";
    if (!asNumbers) pen.fillText(`lane ${this.#session.lane}`, this.#scroller.outerWidth - 14, 9);
    pen.textAlign = asNumbers ? "right" : "left";
    for (let lane = 0; lane < lanes; lane += asNumbers ? 1 : 8) {
      pen.fillText(String(lane), asNumbers ? x(lane + 1) - 4 : x(lane), 9);
    }
    pen.clearRect(0, 0, nameWidth - 1, rulerHeight);
  }

  /**
   * Paints a row's name, the cursor, and the selected lane's number.
   * @param {CanvasRenderingContext2D} pen
   * @param {Register} register
   * @param {Columns} columns
   */
  #paintEdges(pen, { index, words, type, changes }, { x }) {
    const { lane } = this.#session;
    const chosen = index === this.#register;
    pen.strokeStyle = colors.text;
    if (chosen) pen.strokeRect(x(lane) - 0.5, 0.5, x(lane + 1) - x(lane), rowHeight - 2);
    pen.clearRect(0, 0, nameWidth - 1, rowHeight);
    pen.fillStyle = colors.accent;
    if (chosen) pen.fillRect(0, 0, 3, rowHeight - 1);
    pen.font = chosen || changes ? `bold ${canvasFont}` : canvasFont;
    pen.fillStyle = changes ? colors.changed : chosen ? colors.text : colors.muted;
    pen.textAlign = "right";
    pen.fillText(`v${index}`, nameWidth - 6, 9);
    if (this.#numbers.checked) return;
    pen.fillStyle = hasLane(changes, lane) ? colors.changed : colors.text;
    pen.fillText(format(BigInt(words[lane]), type, 10), x(lanes) + 74, 9);
  }
}

/**
 * A bar's height is the lane's place between the register's least and greatest value.
 * @param {CanvasRenderingContext2D} pen
 * @param {Register} register
 * @param {Columns} columns
 * @param {bigint} exec
 */
function paintBars(pen, { words, type, changes }, { x }, exec) {
  const View = { f32: Float32Array, i32: Int32Array }[type] ?? Uint32Array;
  const numbers = [...new View(words.slice().buffer)];
  const finite = numbers.filter(Number.isFinite);
  const [low, high] = [Math.min(...finite), Math.max(...finite)];
  const floor = rowHeight - 4;
  for (const [lane, number] of numbers.entries()) {
    const width = x(lane + 1) - x(lane) - 1;
    const share = high > low ? (number - low) / (high - low) : number === 0 ? 0 : 0.3;
    const height = Number.isFinite(number) ? 1 + Math.round(share * (floor - 2)) : floor - 1;
    const changed = hasLane(changes, lane);
    const on = hasLane(exec, lane);
    pen.fillStyle = !Number.isFinite(number) ? colors.danger : changed ? colors.changed : on ? colors.bar : colors.off;
    pen.fillRect(x(lane), floor - height, on ? width : Math.ceil(width / 3), height);
    if (!Number.isFinite(number)) pen.clearRect(x(lane), floor - 5, width, 2);
    if (changed) pen.fillRect(x(lane), floor + 1, width, 2);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Register} register
 * @param {Columns} columns
 * @param {bigint} exec
 * @param {number} width
 */
function paintNumbers(pen, { words, type, changes }, { x, laneAt }, exec, width) {
  pen.textAlign = "right";
  for (let lane = Math.max(0, laneAt(0)); lane < lanes && x(lane) < width; lane++) {
    const [changed, on] = [hasLane(changes, lane), hasLane(exec, lane)];
    pen.fillStyle = colors.sunken;
    pen.fillRect(x(lane), 0, on ? 1 : numberWidth, rowHeight);
    pen.fillStyle = changed ? colors.changed : on ? colors.text : colors.muted;
    pen.font = on ? canvasFont : `italic ${canvasFont}`;
    pen.fillText(format(BigInt(words[lane]), type, 11), x(lane + 1) - 4, 9);
    if (changed) pen.fillRect(x(lane) + 4, rowHeight - 3, numberWidth - 8, 1);
  }
}
