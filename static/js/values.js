import { clamp } from "./dom.js";
import { showTab } from "./layout.js";
import { bitsOf, format, hex, parse } from "./numbers.js";
import { Panel } from "./panel.js";
import { hint } from "./status.js";

/** @import { Type } from "./numbers.js" */
/** @import { Place } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * A value on the page, which the user can trace, edit or watch if it has a place.
 * @typedef {object} Value
 * @property {string} label
 * @property {bigint} bits
 * @property {Type} type
 * @property {Place} [place]
 * @property {string} [text] stands for the bits, if the debugger has already formatted them
 * @property {boolean} [changed]
 * @property {boolean} [off]
 */

/** @param {Value} value */
export function describeValue({ label, bits, type, text, changed, off }) {
  const asHex = text || type[0] === "x" || bitsOf(type) === 1 ? "" : ` (${hex(bits, bitsOf(type) / 4)})`;
  return `${label} = ${text ?? format(bits, type)}${asHex}${changed ? ", changed" : ""}${off ? ", lane off" : ""}`;
}

/** Gives every value on the page the same mouse and key actions. */
export class Values extends Panel {
  #session;
  #trace;
  #menu = this.part("value-menu");

  /**
   * @param {HTMLElement} root
   * @param {Session} session
   * @param {(place: Place) => void} trace shows where a value came from
   */
  constructor(root, session, trace) {
    super(root);
    this.#session = session;
    this.#trace = trace;
    this.part("edit-cancel").onclick = () => this.part("edit-dialog", HTMLDialogElement).close();
    // The menu opens while the button is still down, so the browser's own light dismissal would close it at once.
    this.#menu.addEventListener("focusout", ({ relatedTarget }) => {
      if (!(relatedTarget instanceof Node && this.#menu.contains(relatedTarget))) this.#closeMenu();
    });
    this.#menu.onmousedown = (event) => event.preventDefault();
  }

  /**
   * @param {HTMLElement} host
   * @param {(event?: MouseEvent) => Value | undefined} valueAt finds the value under the pointer, or else the cursor
   */
  attach(host, valueAt) {
    host.addEventListener("pointermove", (event) => {
      const value = valueAt(event);
      hint(
        value
          ? describeValue(value) + (value.place ? " · click for its origin, right-click to edit or watch" : "")
          : "",
      );
    });
    host.addEventListener("pointerleave", () => hint(""));
    host.addEventListener("click", (event) => {
      const place = valueAt(event)?.place;
      if (place) this.#trace(place);
    });
    host.addEventListener("contextmenu", (event) => {
      const value = valueAt(event.button === 2 || event.ctrlKey ? event : undefined);
      if (!value?.place) return;
      event.preventDefault();
      this.#openMenu(value, value.place, event, host);
    });
    host.addEventListener("keydown", (event) => this.#press(event, valueAt()));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Value | undefined} value
   */
  #press(event, value) {
    if (!value?.place || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === "enter") this.#trace(value.place);
    else if (key === "e" || key === "f2") this.#edit(value, value.place);
    else if (key === "w") this.watch(value.place);
    else return;
    event.preventDefault();
  }

  /** @param {Place} place */
  watch(place) {
    this.#session.setBreakpoints([...this.#session.breakpoints, { watch: place }]);
    showTab("breakpoints");
  }

  /**
   * @param {Value} value
   * @param {Place} place
   * @param {MouseEvent} at
   * @param {HTMLElement} host
   */
  #openMenu(value, place, { clientX, clientY }, host) {
    const menu = this.#menu;
    const actions = {
      "value-origin": () => this.#trace(place),
      "value-edit": () => this.#edit(value, place),
      "value-watch": () => this.watch(place),
    };
    for (const [id, action] of Object.entries(actions)) {
      this.part(id).onclick = () => {
        host.focus();
        action();
      };
    }
    menu.onkeydown = (event) => {
      if (!["escape", "e", "w"].includes(event.key.toLowerCase())) return;
      host.focus();
      this.#press(event, value);
    };
    menu.showPopover();
    menu.style.left = `${clamp(clientX, 0, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${clamp(clientY, 0, innerHeight - menu.offsetHeight)}px`;
    this.part("value-origin").focus();
  }

  #closeMenu() {
    this.#menu.togglePopover(false);
  }

  /**
   * @param {Value} value
   * @param {Place} place
   */
  #edit({ label, bits, type, text }, place) {
    const dialog = this.part("edit-dialog", HTMLDialogElement);
    const input = this.part("edit-value", HTMLInputElement);
    const everyLane = this.part("edit-all", HTMLInputElement);
    this.part("edit-title").textContent = `Edit ${label}`;
    this.part("edit-note").textContent =
      "The run goes on from here with the new value. Its recorded future is forgotten.";
    this.part("edit-all-label").hidden = place.space !== "vgpr";
    everyLane.checked = false;
    input.value = text ?? format(bits, type);
    input.oninput = () => input.setCustomValidity("");
    input.setCustomValidity("");
    this.part("edit-form").onsubmit = async (event) => {
      event.preventDefault();
      const parsed = parse(input.value, type);
      const target = everyLane.checked ? { ...place, lane: undefined } : place;
      const problem =
        parsed === undefined
          ? `Give a number that fits ${bitsOf(type)} bits, such as 1, -3, 2.5 or 0xff.`
          : (await this.#session.request({ edit: { place: target, value: hex(parsed, 16) } })).error?.message;
      input.setCustomValidity(problem ?? "");
      if (input.reportValidity()) dialog.close();
    };
    dialog.showModal();
    input.select();
  }
}
