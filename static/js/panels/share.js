import { download, make, setHidden, setText, span } from "../dom.js";
import { has } from "../engine.js";
import { byteSize } from "../numbers.js";
import { Panel } from "../panel.js";
import { urlOf } from "../projects/address.js";
import { fileName } from "../projects/archive.js";
import { LaunchFileName, MaxLinkLength } from "../protocol.js";
import { attempt } from "../status.js";
import { route } from "../token.js";

/** @import { ProjectActions } from "../projects/actions.js" */
/** @import { Saved } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Workspace } from "../workspace.js" */

const isThisMachine = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** The dialog that gives a link or a file, and says what that holds. */
export class ShareDialog extends Panel {
  #dialog = /** @type {HTMLDialogElement} */ (this.root);
  #link = this.part("share-link", HTMLInputElement);
  #note = this.part("share-note");
  #session;
  #workspace;

  /**
   * @param {HTMLElement} root
   * @param {Session} session
   * @param {Workspace} workspace
   * @param {ProjectActions} actions
   */
  constructor(root, session, workspace, actions) {
    super(root);
    this.#session = session;
    this.#workspace = workspace;
    this.part("share-copy").onclick = () => this.#copy();
    this.part("share-zip").onclick = () => {
      this.#dialog.close();
      attempt(() => actions.download(workspace.id));
    };
  }

  /** @param {number} register the VGPR in view */
  async open(register) {
    const built = await this.#workspace.ready();
    const { saved, error } = built ? await this.#session.request({ save: {} }) : {};
    const fits = saved !== undefined && saved.text.length <= MaxLinkLength;
    for (const id of ["share-contents", "share-file"]) setHidden(this.part(id), !saved);
    for (const id of ["share-link-label", "share-copy"]) setHidden(this.part(id), !fits);
    setHidden(this.part("share-zip"), Boolean(saved));
    const failure = !this.#session.connected
      ? "The connection to gpuweb is lost, so there is no link now."
      : `${error?.message ?? "The project does not build, so there is no moment to link to"}. You can send it as a zip.`;
    const big = "This is too much for a link. Save it as a file, and drop that on any gpuweb page.";
    setText(this.#note, !saved ? failure : fits ? this.#reach() : big);
    if (saved) this.#describe(saved, fits, register);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#link.select();
  }

  #reach() {
    if (!isThisMachine && !has("personal")) return has("server") ? "The link lets whoever has it use this server." : "";
    return "Others cannot open this link, since this server is for you alone. Send them the file: it opens in any gpuweb.";
  }

  /**
   * @param {Saved} saved
   * @param {boolean} fits
   * @param {number} register
   */
  #describe({ text, files = [] }, fits, register) {
    const url = urlOf({ state: fits ? text : "", register: register ? String(register) : undefined });
    const token = route("").searchParams.get("token");
    if (token && has("server") && !has("personal")) url.searchParams.set("token", token);
    else url.searchParams.delete("token");
    this.#link.value = url.href;
    const rows = files.map(({ name, bytes }) => make("li", {}, name, " ", span("muted", byteSize(bytes))));
    this.part("share-files").replaceChildren(make("li", {}, LaunchFileName), ...rows);
    const name = fileName(this.#workspace.name);
    this.part("share-file").onclick = () => download(`${name}.gpuweb`, text);
  }

  async #copy() {
    this.#link.select();
    try {
      await navigator.clipboard.writeText(this.#link.value);
      setText(this.#note, `Copied. ${this.#reach()}`);
    } catch {
      setText(this.#note, "The browser keeps this page from the clipboard. The link is selected: press Ctrl+C.");
    }
  }
}
