/**
 * Finds an element of the page's markup.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id} of the expected kind`);
  return /** @type {T} */ (element);
}

/**
 * Makes an element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export const span = (className, ...children) => make("span", { className }, ...children);

/**
 * A button that looks like a link.
 * @param {string} text
 * @param {() => void} onclick
 */
export const link = (text, onclick) => make("button", { type: "button", className: "link", onclick }, text);

/**
 * Sets an element's text with as little work for the browser as may be.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent === text) return;
  const first = element.firstChild;
  if (text && first instanceof Text && !first.nextSibling) first.data = text;
  else element.textContent = text;
}

/**
 * Sets or removes an attribute, if that changes it.
 * @param {Element} element
 * @param {string} name
 * @param {string | undefined} value
 */
export function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Hides or shows an element. Assigning `hidden` restyles it even if nothing changes, and so uses up a frame.
 * @param {Element} element
 * @param {boolean} hidden
 */
export function setHidden(element, hidden) {
  element.toggleAttribute("hidden", hidden);
}

/**
 * Sets a menu's options, and keeps the choice if it is still among them.
 * @param {HTMLSelectElement} select
 * @param {string[]} names
 */
export function setOptions(select, names) {
  const chosen = select.value;
  select.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
}

/**
 * Replaces an element's children. If the focus was on a control among them, it goes to the control now at that place.
 * @param {HTMLElement} parent
 * @param {(Node | string)[]} children
 */
export function refill(parent, children) {
  /** @returns {Element[]} */
  const controls = () => [...parent.querySelectorAll("button, input")];
  const focused = document.activeElement ? controls().indexOf(document.activeElement) : -1;
  parent.replaceChildren(...children);
  const heir = focused < 0 ? undefined : (controls()[focused] ?? controls().at(-1));
  if (heir instanceof HTMLElement) heir.focus();
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
