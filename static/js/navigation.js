import { grouped } from "./numbers.js";
import { readAddress, recoverAddress } from "./projects/address.js";
import { migrateDrafts } from "./projects/drafts.js";
import { textHash } from "./projects/project.js";
import { MaxLinkLength } from "./protocol.js";
import { savedLayout } from "./settings.js";
import { showError } from "./status.js";
import { vgprCount } from "./wave.js";

/** @import { VectorPanel } from "./panels/vectors.js" */
/** @import { Session } from "./session.js" */
/** @import { Workspace } from "./workspace.js" */

/** Opens what the address names: at the start, after Back and Forward, and for a debugger that has lost it. */
export class Navigation {
  #session;
  #workspace;
  #vectors;
  /** Whether the connection was lost during a load, so that the page cannot know what the debugger holds. */
  #unsure = false;

  /**
   * @param {Session} session
   * @param {Workspace} workspace
   * @param {VectorPanel} vectors
   */
  constructor(session, workspace, vectors) {
    this.#session = session;
    this.#workspace = workspace;
    this.#vectors = vectors;
    session.onLost(() => {
      this.#unsure ||= session.loading;
    });
    session.onReconnect((sameDebugger) => (!sameDebugger || this.#unsure) && this.#restore());
  }

  /** @param {boolean} opens is false if a running program says what is open */
  async start(opens) {
    const { library, originals } = this.#workspace;
    recoverAddress();
    await library.start();
    await migrateDrafts(library, originals);
    addEventListener("popstate", () => this.#follow());
    if (opens) await this.#follow();
  }

  /** Opens what the address names, else the server's launch, else what was open last, else the first example. */
  async #follow() {
    const workspace = this.#workspace;
    const { names } = workspace.originals;
    const { project, example, state } = readAddress();
    if (state && ((await this.#openLink()) || workspace.id || !this.#session.connected)) return;
    const entries = workspace.library.entries;
    const own = entries.find(
      ({ id, origin }) => id === project || (example && !names.has(example) && origin?.id === example),
    );
    if (project && !own) showError("This browser does not have that project. Share and Download take one elsewhere.");
    if (example && !own && !names.has(example)) showError(`There is no example called "${example}".`);
    const asked = own && (await this.#hasChangedOnDisk(own.origin)) ? "launch" : own?.id;
    const last = entries.find(({ id, deleted }) => id === savedLayout().last && !deleted)?.id;
    const offered = (/** @type {string | undefined} */ id) => (id && names.has(id) ? id : undefined);
    const [first] = [...names.keys()].filter((id) => id !== "launch");
    const id = asked ?? offered(example) ?? offered("launch") ?? last ?? offered(savedLayout().last) ?? first;
    if (id !== workspace.id) await workspace.open(id, true);
    if (!workspace.id) await workspace.open(own?.id !== id && own ? own.id : first, true);
  }

  /** @param {import("./projects/library.js").Origin} [origin] */
  async #hasChangedOnDisk(origin) {
    const { originals } = this.#workspace;
    if (origin?.id !== "launch" || origin.name !== originals.names.get("launch")) return false;
    const now = await originals.fetch("launch").catch(() => undefined);
    return now !== undefined && textHash(now) !== origin.hash;
  }

  /** The limit on a link's length also bounds what a stranger's link can unpack to. */
  async #openLink() {
    const { state = "", register } = readAddress();
    if (state.length > MaxLinkLength) {
      showError(`This link cannot be opened: it is over the limit of ${grouped(MaxLinkLength)} characters.`);
      return false;
    }
    const opened = await this.#workspace.openSaved(state, undefined, { state, register });
    const { wave } = this.#session.state;
    if (opened && wave && /^\d+$/.test(register ?? "") && Number(register) < vgprCount(wave)) {
      this.#vectors.showRegister(Number(register));
      this.#session.repaint();
    }
    return opened;
  }

  /** Gives a new debugger what the old one held. */
  async #restore() {
    const workspace = this.#workspace;
    this.#unsure = false;
    if (this.#session.host && (!workspace.id || workspace.held)) return;
    if (!workspace.id || readAddress().state) return this.#follow();
    workspace.objection = "";
    if (!(await workspace.build())) this.#session.putAway();
    if (this.#session.connected)
      showError("gpuweb no longer had this run, so it starts again. Your work is as you left it.");
  }
}
