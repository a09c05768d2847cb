import { download, link, make, refill, span } from "../dom.js";
import { byteSize, decode } from "../numbers.js";
import { Panel } from "../panel.js";
import { manifestName } from "../projects/archive.js";
import { changeFiles, renameFiles } from "../projects/changes.js";
import { checkTotal, fromPicker, read } from "../projects/dropped.js";
import { addFiles } from "../projects/import.js";
import { baseName, folderOf, isDataName, languageOf, sizeOf, withFiles } from "../projects/project.js";
import { LaunchFileName } from "../protocol.js";
import { attempt } from "../status.js";

/** @import { NameDialog } from "./name.js" */
/** @import { File } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Workspace } from "../workspace.js" */

/**
 * @param {string} path
 * @param {string} place a file or a folder
 */
const isAt = (path, place) => path === place || path.startsWith(`${place}/`);

/** The project's files, by folder. A folder is there for as long as a file's name has it. */
export class FilesPanel extends Panel {
  #session;
  #workspace;
  #names;
  #show;

  /**
   * @param {HTMLElement} root
   * @param {Session} session
   * @param {Workspace} workspace
   * @param {NameDialog} names
   * @param {(name: string) => void} show opens a file in the editor
   */
  constructor(root, session, workspace, names, show) {
    super(root);
    this.#session = session;
    this.#workspace = workspace;
    this.#names = names;
    this.#show = show;
    const picker = this.part("files-picker", HTMLInputElement);
    this.part("files-new").onclick = () => attempt(() => this.#add());
    this.part("files-add").onclick = () => picker.click();
    picker.onchange = () =>
      attempt(async () => {
        const picked = fromPicker(picker.files);
        picker.value = "";
        checkTotal(picked.reduce((sum, { blob }) => sum + blob.size, 0));
        if (picked.some(({ path }) => languageOf(path) === "toml"))
          throw new Error("A project has one launch file. Open starts another.");
        await addFiles(workspace, await Promise.all(picked.map((file) => read(file, Boolean(languageOf(file.path))))));
      });
    let shown = {};
    session.onPaint(() => {
      if (root.hidden || shown === workspace.project) return;
      shown = workspace.project;
      this.#paint();
    });
  }

  #paint() {
    const { files, launchText } = this.#workspace.project;
    const rows = [this.#fileRow({ name: LaunchFileName, text: launchText })];
    const sorted = files.toSorted(
      (a, b) => folderOf(a.name).localeCompare(folderOf(b.name)) || a.name.localeCompare(b.name),
    );
    for (const [i, file] of sorted.entries()) {
      const folder = folderOf(file.name);
      if (folder && folder !== folderOf(sorted[i - 1]?.name ?? "")) {
        rows.push(
          make(
            "li",
            { className: "line", ariaLabel: folder },
            make("strong", { className: "grow" }, folder),
            ...this.#actions(folder.slice(0, -1)),
          ),
        );
      }
      rows.push(this.#fileRow(file));
    }
    refill(this.part("files-list"), rows);
  }

  /** @param {File} file */
  #fileRow(file) {
    const { name, data, text = "" } = file;
    const label = data ? baseName(name) : link(baseName(name), () => this.#show(name));
    return make(
      "li",
      { className: folderOf(name) ? "line nested" : "line", ariaLabel: name },
      span("grow", label, " ", span("muted", byteSize(sizeOf(file)))),
      ...(name === LaunchFileName ? [] : this.#actions(name)),
      link("Save", () => download(baseName(name), data ? decode(data) : text)),
    );
  }

  /** @param {string} place */
  #actions(place) {
    const remove = () => {
      const { project } = this.#workspace;
      changeFiles(this.#workspace, { ...project, files: project.files.filter(({ name }) => !isAt(name, place)) });
    };
    return [link("Rename", () => attempt(() => this.#rename(place))), link("Remove", remove)];
  }

  /**
   * @param {string} path
   * @param {string} [old] is about to be free
   */
  #objectTo(path, old) {
    if (path.split("/").some((part) => /^\.*$|[\\:*?"<>|\p{Cc}]/u.test(part))) {
      return 'Write a name such as k.h or inc/k.h, with no "..", and none of \\ : * ? " < > |';
    }
    if (languageOf(path) === "toml" || path === manifestName)
      return "A project has one launch file, and that name is kept for it.";
    const others = this.#workspace.project.files.filter(({ name }) => !old || !isAt(name, old));
    const [lower, names] = [path.toLowerCase(), others.map(({ name }) => name.toLowerCase())];
    return names.some((name) => isAt(name, lower) || isAt(lower, name)) ? "The project has that name already." : "";
  }

  async #add() {
    const objectTo = (/** @type {string} */ path) =>
      isDataName(path) ? "Add data from your disk." : this.#objectTo(path);
    const name = await this.#names.ask("New file, such as k.h or inc/k.h", "", objectTo);
    if (!name) return;
    changeFiles(this.#workspace, withFiles(this.#workspace.project, [{ name, text: "" }]));
    this.#show(name);
  }

  /** @param {string} place */
  async #rename(place) {
    const to = await this.#names.ask(`Rename or move ${place}`, place, (path) => this.#objectTo(path, place));
    if (!to || to === place) return;
    await renameFiles(this.#session, this.#workspace, (path) =>
      isAt(path, place) ? to + path.slice(place.length) : path,
    );
    await this.#workspace.build();
  }
}
