import { Panel } from "../panel.js";

/** The dialog that asks for a name. */
export class NameDialog extends Panel {
  /**
   * @param {string} title
   * @param {string} value
   * @param {(name: string) => string} [objectTo] says what is wrong with a name, if anything
   * @returns {Promise<string | undefined>} nothing if the user gives up
   */
  ask(title, value, objectTo = () => "") {
    const dialog = /** @type {HTMLDialogElement} */ (this.root);
    const input = this.part("name-value", HTMLInputElement);
    const check = () => input.setCustomValidity(input.value.trim() ? objectTo(input.value.trim()) : "Give a name.");
    this.part("name-title").textContent = title;
    this.part("name-cancel").onclick = () => dialog.close();
    input.value = value;
    input.oninput = check;
    check();
    dialog.returnValue = "";
    dialog.showModal();
    input.select();
    return new Promise((resolve) => {
      dialog.onclose = () => resolve(dialog.returnValue === "ok" ? input.value.trim() : undefined);
    });
  }
}
