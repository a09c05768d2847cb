import { link, make, refill, span } from "../dom.js";
import { bitsOf, hex } from "../numbers.js";
import { Panel } from "../panel.js";
import { showError } from "../status.js";

/** @import { Breakpoint, Location, Place, Program } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Values } from "../values.js" */

/**
 * Clears the breakpoints at an instruction or a line, or sets one if there are none.
 * @param {Session} session
 * @param {Location} at
 */
export function toggleBreakpoint(session, at) {
  /** @param {Breakpoint} stop */
  const isThere = (stop) =>
    at.pc === undefined
      ? stop.at?.line !== undefined && stop.at.file === at.file && [stop.line, stop.at.line].includes(at.line)
      : stop.at?.pc === at.pc || stop.pcs?.includes(at.pc);
  const others = session.breakpoints.filter((stop) => !isThere(stop));
  session.setBreakpoints(others.length < session.breakpoints.length ? others : [...others, { at }]);
}

/**
 * @param {string | undefined} name
 * @param {Program | undefined} program
 */
function elementBytes(name, program) {
  const buffer = program?.buffers?.find((candidate) => candidate.name === name);
  return buffer && bitsOf(buffer.type) / 8;
}

/**
 * Reads v3, v3[37], s4, exec, vcc, scc, m0, lds[BYTE], NAME[INDEX] or a whole buffer's NAME.
 * @param {string} text
 * @param {Program | undefined} program
 * @returns {Place | undefined}
 */
function parsePlace(text, program) {
  const [, name = "", subscript] = /^([^\s[]+)\s*(?:\[\s*(\d+|0x[\da-f]+)\s*\])?$/i.exec(text.trim()) ?? [];
  const index = subscript === undefined ? undefined : Number(subscript);
  const buffer = program?.buffers?.find((candidate) => candidate.name === name);
  if (buffer) {
    const bytes = bitsOf(buffer.type) / 8;
    return {
      space: "buffer",
      buffer: name,
      offset: (index ?? 0) * bytes,
      bytes: index === undefined ? buffer.bytes : bytes,
    };
  }
  const lower = name.toLowerCase();
  if (lower === "lds" && index !== undefined) return { space: "lds", offset: index, bytes: 4 };
  if (lower === "exec" || lower === "vcc" || lower === "scc" || lower === "m0") return { space: lower, lane: index };
  if (/^[sv]\d+$/.test(lower))
    return { space: lower[0] === "s" ? "sgpr" : "vgpr", index: Number(lower.slice(1)), lane: index };
  return undefined;
}

/**
 * @param {Place} place
 * @param {Program | undefined} program
 */
function placeName({ space, index = 0, lane, buffer, offset = 0, bytes = 4, wave }, program) {
  const size = elementBytes(buffer, program);
  if (space === "buffer") return size === bytes ? `${buffer}[${offset / size}]` : `${bytes} bytes of ${buffer}`;
  /** @type {Record<string, string>} */
  const names = { sgpr: `s${index}`, vgpr: `v${index}`, lds: `lds[${offset}]`, scratch: `scratch[${offset}]` };
  const owner = wave === undefined ? "" : ` of wavefront ${wave}`;
  return `${names[space] ?? space.toUpperCase()}${lane === undefined ? "" : ` lane ${lane}`}${owner}`;
}

/**
 * @param {Breakpoint} stop
 * @param {Program | undefined} program
 */
function title({ at, watch, line }, program) {
  if (watch) return `Watch ${placeName(watch, program)}`;
  return at?.pc === undefined
    ? `${at?.file ?? program?.launch.program}:${line ?? at?.line}`
    : `Address ${hex(at.pc, 4)}`;
}

/**
 * @param {Session} session
 * @param {number} index
 * @param {() => void} onRemove
 */
function makeRow(session, index, onRemove) {
  const stop = session.breakpoints[index];
  const name = title(stop, session.program);
  /** @param {Breakpoint} change */
  const update = (change) =>
    session.setBreakpoints(session.breakpoints.with(index, { ...session.breakpoints[index], ...change }));
  const enabled = make("input", { type: "checkbox", checked: !stop.disabled });
  enabled.onchange = () => update({ disabled: !enabled.checked });
  const condition = make("input", {
    value: stop.condition ?? "",
    ariaLabel: `Condition of ${name}`,
    placeholder: "if, as in: gid.x == 37",
    title: "Stops only if this holds in an active lane, as in: gid.x == 37 && f32(v2) > 4",
    spellcheck: false,
  });
  condition.onchange = () => update({ condition: condition.value });
  const remove = link("Remove", () => {
    session.setBreakpoints(session.breakpoints.toSpliced(index, 1));
    onRemove();
  });
  remove.ariaLabel = `Remove ${name}`;
  const controls = make("div", { className: "line" }, make("label", {}, enabled, name), condition, remove);
  return make("li", {}, controls, span("kind", stop.problem ?? ""));
}

/** The breakpoints and watchpoints, with their conditions. */
export class BreakpointsPanel extends Panel {
  /**
   * @param {HTMLElement} root
   * @param {Session} session
   * @param {Values} values
   */
  constructor(root, session, values) {
    super(root);
    const input = this.part("watch-place", HTMLInputElement);
    this.part("watch-form").onsubmit = (event) => {
      event.preventDefault();
      const place = parsePlace(input.value, session.program);
      if (!place) {
        showError(
          `"${input.value}" is no register or buffer. Try v3, v3[37], s4, exec, lds[16] or a buffer's name[12].`,
        );
        return;
      }
      values.watch(place);
      input.value = "";
    };
    session.onChange(
      () => session.breakpoints,
      (list) => {
        refill(
          this.part("breakpoint-list"),
          list.map((_, index) => makeRow(session, index, () => input.focus())),
        );
        this.part("no-breakpoints").hidden = list.length > 0;
      },
    );
  }
}
