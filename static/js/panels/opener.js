import { Panel } from "../panel.js";
import { manifestName } from "../projects/archive.js";
import { fromDrop, fromPicker } from "../projects/dropped.js";
import { importFiles } from "../projects/import.js";
import { attempt } from "../status.js";

/** @import { Dropped } from "../projects/dropped.js" */
/** @import { Session } from "../session.js" */
/** @import { Workspace } from "../workspace.js" */

/** Takes files from the pickers, and from a drop anywhere on the page. */
export class Opener extends Panel {
  /**
   * @param {HTMLElement} root
   * @param {Session} session
   * @param {Workspace} workspace
   * @param {(result: Dropped) => void} openResult takes a device's saved result
   */
  constructor(root, session, workspace, openResult) {
    super(root);
    /** @param {Dropped[]} dropped */
    async function open(dropped) {
      const result = dropped.find(({ path }) => /^[^/]*\.json$/i.test(path) && path !== manifestName);
      const others = dropped.filter((file) => file !== result);
      if (others.length || !result) await importFiles(session, workspace, others);
      if (result) openResult(result);
    }
    for (const id of ["open-files", "open-folder"]) {
      const picker = this.part(id, HTMLInputElement);
      picker.onchange = () => {
        const picked = fromPicker(picker.files);
        picker.value = "";
        attempt(() => open(picked));
      };
    }
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      /** @param {DragEvent} event */
      const handle = (event) => {
        const transfer = event.dataTransfer;
        if (!transfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        root.hidden = type !== "dragover";
        if (type === "drop") attempt(async () => open(await fromDrop(transfer)));
      };
      addEventListener(type, handle, { capture: true });
    }
  }

  /** @param {"files" | "folder"} what */
  pick(what) {
    this.part(`open-${what}`).click();
  }
}
