import { link, make, refill, setHidden, setText, span } from "../dom.js";
import { Panel } from "../panel.js";

/** @import { ProjectActions } from "../projects/actions.js" */
/** @import { Entry } from "../projects/library.js" */
/** @import { Session } from "../session.js" */
/** @import { Workspace } from "../workspace.js" */

const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** The dialog with all projects, and the deleted ones. */
export class ProjectList extends Panel {
  #dialog = /** @type {HTMLDialogElement} */ (this.root);
  #session;
  #workspace;
  #actions;
  /** The project that one more click removes for good. */
  #doomed = "";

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
    this.#actions = actions;
    session.onChange(
      () => this.#dialog.open && [this.#doomed, workspace.library.entries.map((e) => [e.id, e.name, e.deleted])],
      (open) => open && this.#paint(),
    );
  }

  open() {
    this.#doomed = "";
    setText(this.part("projects-error"), "");
    this.#paint();
    this.#dialog.showModal();
  }

  #paint() {
    const { entries } = this.#workspace.library;
    const [kept, deleted] = [entries.filter((e) => !e.deleted), entries.filter((e) => e.deleted)];
    refill(
      this.part("projects-kept"),
      kept.map((entry) => this.#row(entry)),
    );
    refill(
      this.part("projects-deleted"),
      deleted.map((entry) => this.#row(entry)),
    );
    setHidden(this.part("projects-none"), kept.length > 0);
    setHidden(this.part("projects-bin"), !deleted.length);
  }

  /** @param {Entry} entry */
  #row({ id, name, used, deleted, files }) {
    const [actions, workspace] = [this.#actions, this.#workspace];
    /**
     * @param {string} label
     * @param {() => unknown} task
     */
    const action = (label, task) => {
      const button = link(label, async () => {
        try {
          setText(this.part("projects-error"), "");
          await task();
        } catch (error) {
          setText(this.part("projects-error"), /** @type {Error} */ (error).message);
        }
        this.#session.repaint();
      });
      return button;
    };
    const isDoomed = this.#doomed === id;
    const toggleDoom = () => {
      this.#doomed = isDoomed ? "" : id;
    };
    const open = link(name, () => {
      this.#dialog.close();
      workspace.open(id);
    });
    const buttons = deleted
      ? [
          // The second click of a double click lands on the way back.
          isDoomed
            ? action("Yes, with no way back", () => workspace.library.purge(id))
            : action("Restore", () => actions.restore(id)),
          action(isDoomed ? "No, keep it for now" : "Delete for good", toggleDoom),
        ]
      : [
          action("Rename", () => actions.rename(id)),
          action("Duplicate", () => actions.duplicate(id)),
          action("Download", () => actions.download(id)),
          action("Delete", () => actions.delete(id)),
        ];
    const about = span("muted grow", `${when.format(used)} · ${files.map((file) => file.name).join(", ")}`);
    const title = make("strong", {}, deleted ? name : open);
    return make("li", { ariaLabel: name }, title, make("div", { className: "line" }, about, ...buttons));
  }
}
