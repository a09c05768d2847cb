/** A part of the page. It is given its own element, and looks for others only inside that. */
export class Panel {
  /** @type {Map<string, Element | null>} */
  #parts = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /**
   * Finds an element of the panel's markup.
   * @template {HTMLElement} [T=HTMLElement]
   * @param {string} id
   * @param {new () => T} [type]
   * @returns {T}
   */
  part(id, type) {
    if (!this.#parts.has(id)) this.#parts.set(id, this.root.querySelector(`#${id}`));
    const element = this.#parts.get(id);
    if (!(element instanceof (type ?? HTMLElement))) throw new Error(`#${this.root.id} has no #${id} of that kind`);
    return /** @type {T} */ (element);
  }
}
