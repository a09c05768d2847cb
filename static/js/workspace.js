import { byId } from "./dom.js";
import { grouped } from "./numbers.js";
import { differs, readDraft, readMarks, shiftLine, withFiles, writeDraft, writeMarks } from "./project.js";
import { LaunchFileName, MaxLinkLength } from "./protocol.js";
import { savedLayout, saveLayout } from "./settings.js";
import { clearError, showError } from "./status.js";
import { route } from "./token.js";

/** @import { Project } from "./project.js" */
/** @import { Diagnostic, Host, Launch, Load } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/** @type {Project} */
const nothing = { launchText: "", files: [] };
/** The projects that start from nothing: dropped files, and a shared state once it is edited. */
const ownIds = ["files", "shared"];

/** The project that the user is working on: it opens it, builds it and keeps its draft. */
export class Workspace {
  /** An example's name, "launch" for the server's launch file, or one of ownIds. */
  id = "";
  project = nothing;
  /** @type {Diagnostic[]} */
  problems = [];
  /** @type {Launch | undefined} This project's launch, as it was last loaded. */
  launch;
  /** Rises whenever the texts are replaced other than by typing. */
  edition = 0;
  built = nothing;

  #session;
  #menu = byId("examples", HTMLSelectElement);
  #original = nothing;
  /** The saved state that the project came from, whose data files only the debugger holds. */
  #saved = "";
  /** The number of the running program's launch that the project is, or 0. */
  #held = 0;
  /** Whether the connection was lost during a load, so that the page cannot know what the debugger holds. */
  #unsure = false;
  #warned = false;
  /** Loads take turns, so that a slow one cannot overwrite a later one. */
  #turn = Promise.resolve(true);
  #waiting = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#menu.onchange = () => this.open(this.#menu.value);
    addEventListener("hashchange", () => this.#openLink());
    session.onReconnect((sameDebugger) => (!sameDebugger || this.#unsure) && this.#restore());
    session.onChange(
      () => !session.loading && [session.breakpoints, session.analysis.suppressed],
      (settled) => settled && !this.#isUntouchedState && this.#saveDraft(),
    );
    for (const id of ownIds) this.#option(id)?.toggleAttribute("hidden", readDraft(id, nothing).project === nothing);
  }

  /** Whether the texts differ from what the debugger runs. */
  get stale() {
    return differs(this.project, this.built);
  }

  get revertible() {
    return this.#original !== nothing && differs(this.project, this.#original);
  }

  get #isUntouchedState() {
    return this.id === "shared" && location.hash.length > 1;
  }

  /** Opens what the URL names, else the server's launch, else what was open last, else the first example. */
  async start() {
    if (await this.#openLink()) return;
    const offered = [...this.#menu.options].flatMap((option) => (option.hidden ? [] : option.value));
    const asked = new URLSearchParams(location.search).get("example");
    const id = [asked, "launch", savedLayout().last].find((name) => typeof name === "string" && offered.includes(name));
    if (asked && id !== asked) showError(`There is no example called "${asked}".`);
    await this.open(typeof id === "string" ? id : offered.filter((name) => !ownIds.includes(name))[0], true);
  }

  /**
   * @param {string} id
   * @param {boolean} [keepError] leaves the reason why something else could not be opened on the page
   */
  open(id, keepError = false) {
    return this.#inTurn(async () => {
      if (!keepError) clearError();
      const host = id === "launch" ? this.#session.host : undefined;
      const original = host ? heldProject(host) : ownIds.includes(id) ? nothing : await fetchProject(id);
      const { project, breakpoints, suppressed } = host ? readMarks(original) : readDraft(id, original);
      this.#adopt(id, original, project);
      this.#held = host?.launch ?? 0;
      this.#session.analyze({ suppressed });
      this.#session.setBreakpoints(breakpoints);
      return this.#load();
    });
  }

  /**
   * Starts a project of the user's own files.
   * @param {Project} project
   */
  async openFiles(project) {
    await this.#turn;
    const isNew = this.id !== "files";
    this.#adopt("files", nothing, project);
    if (isNew) {
      this.#session.analyze({ suppressed: [] });
      await this.#session.setBreakpoints([]);
    }
    this.#saveDraft();
  }

  /** The limit on a link's length also bounds what a stranger's link can unpack to. */
  #openLink() {
    const text = location.hash.slice(1);
    if (text.length <= MaxLinkLength) return text !== "" && this.openSaved(text);
    showError(`This link cannot be opened: it is over the limit of ${grouped(MaxLinkLength)} characters.`);
    return false;
  }

  /** Gives a new debugger what the old one held. */
  async #restore() {
    if (this.#session.host && (!this.id || this.#held)) return;
    if (!this.id) return this.start();
    if (this.#isUntouchedState) return this.#openLink();
    const { breakpoints, analysis } = this.#session;
    await this.#inTurn(async () => {
      if (this.#saved) {
        await this.#session.request({ open: { text: this.#saved } });
        this.#session.analyze(analysis);
        await this.#session.setBreakpoints(breakpoints);
      }
      return this.#load();
    });
    if (this.#session.connected)
      showError("gpuweb no longer had this run, so it starts again. Your draft is as you left it.");
  }

  /** @param {string} text a saved state, from a link or a file */
  openSaved(text) {
    return this.#inTurn(async () => {
      clearError();
      const { program, state, error } = await this.#session.request({ open: { text: text.trim() } });
      if (!program) throw new Error(`This link or state file cannot be opened: ${error?.message}`);
      const hash = location.hash === `#${text}` ? location.hash : "";
      this.#adopt("shared", nothing, { launchText: program.launchText, files: program.sources ?? [] }, hash);
      this.built = this.project;
      this.launch = program.launch;
      this.#saved = text.trim();
      this.#session.analyze({ suppressed: state?.analysis?.settings.suppressed ?? [] });
      return true;
    });
  }

  /** @param {Launch} [launch] replaces the launch file's text, if it loads */
  build(launch) {
    return this.#inTurn(() => {
      clearError();
      return this.#load(launch);
    });
  }

  /** Compiles the program for the descriptions of its kernels. */
  async describe() {
    const { description, error } = await this.#session.request({ describe: this.#request() });
    if (error) this.problems = error.diagnostics ?? [{ severity: "error", message: error.message }];
    return description?.kernels;
  }

  revert() {
    this.replace(this.#original);
    return this.build();
  }

  /** @param {Project} project */
  replace(project) {
    this.project = project;
    this.edition++;
    this.#saveDraft();
  }

  /**
   * @param {string} name
   * @param {Project} [project]
   */
  text(name, project = this.project) {
    return name === LaunchFileName
      ? project.launchText
      : (project.files.find((file) => file.name === name)?.text ?? "");
  }

  /**
   * Takes what the user has typed. Breakpoints move with their lines.
   * @param {string} name
   * @param {string} text
   */
  edit(name, text) {
    const before = this.text(name);
    const { project } = this;
    this.project = name === LaunchFileName ? { ...project, launchText: text } : withFiles(project, [{ name, text }]);
    const { breakpoints } = this.#session;
    const moved = breakpoints.map((stop) =>
      stop.at?.line && stop.at.file === name
        ? { ...stop, at: { file: name, line: shiftLine(stop.at.line, before, text) } }
        : stop,
    );
    if (moved.some((stop, i) => stop.at?.line !== breakpoints[i].at?.line)) this.#session.setBreakpoints(moved);
    this.#saveDraft();
    this.#session.repaint();
  }

  /** @param {() => Promise<boolean>} task */
  #inTurn(task) {
    const session = this.#session;
    this.#waiting++;
    session.loading = true;
    session.repaint();
    this.#turn = this.#turn
      .then(task)
      .catch((error) => {
        showError(error.message);
        this.#menu.value = this.id;
        return false;
      })
      .finally(() => {
        this.#unsure = !session.connected;
        session.loading = --this.#waiting > 0;
        session.repaint();
      });
    return this.#turn;
  }

  /** @param {string} id */
  #option(id) {
    return [...this.#menu.options].find((option) => option.value === id);
  }

  /**
   * @param {string} id
   * @param {Project} original
   * @param {Project} project
   * @param {string} [hash]
   */
  #adopt(id, original, project, hash = "") {
    Object.assign(this, { id, project, problems: [], launch: undefined });
    this.edition++;
    this.#original = original;
    this.#saved = "";
    this.#held = 0;
    this.#option(id)?.removeAttribute("hidden");
    this.#menu.value = id;
    saveLayout({ last: id });
    this.#setAddress(hash);
    this.#session.repaint();
  }

  /** @param {string} hash */
  #setAddress(hash) {
    const url = new URL(location.href);
    url.hash = hash;
    if (this.id === "launch" || hash) url.searchParams.delete("example");
    else url.searchParams.set("example", this.id);
    history.replaceState(null, "", url);
  }

  /**
   * @param {Launch} [launch]
   * @returns {Load}
   */
  #request(launch) {
    const { launchText, files } = this.project;
    const [keep, held] = [Boolean(this.#saved) || undefined, this.#held || undefined];
    return { ...(launch ? { launch } : { launchText }), files, keep, held };
  }

  /** @param {Launch} [launch] */
  async #load(launch) {
    const { project } = this;
    const { program, error } = await this.#session.request({ load: this.#request(launch) });
    if (!program) {
      this.problems = error?.diagnostics ?? [{ severity: "error", message: error?.message ?? "" }];
      return false;
    }
    this.problems = program.diagnostics ?? [];
    this.launch = program.launch;
    this.built = launch ? { ...project, launchText: program.launchText } : project;
    if (launch) this.replace({ ...this.project, launchText: program.launchText });
    return true;
  }

  #saveDraft() {
    if (!this.id) return;
    if (this.#isUntouchedState) this.#setAddress("");
    const { breakpoints, analysis } = this.#session;
    const work = { project: this.project, breakpoints, suppressed: analysis.suppressed ?? [] };
    const kept = this.#held ? writeMarks(this.#original, work) : writeDraft(this.id, this.#original, work);
    if (kept || this.#warned) return;
    this.#warned = true;
    showError("The browser cannot keep all of this draft for a reload. Share saves everything as one file.");
  }
}

/**
 * @param {string} id
 * @returns {Promise<Project>}
 */
async function fetchProject(id) {
  const response = await fetch(id === "launch" ? route("launch.json") : `examples/${encodeURIComponent(id)}.json`);
  if (!response.ok) throw new Error(`${id} cannot be opened: ${await response.text()}`);
  return response.json();
}

/**
 * @param {Host} host
 * @returns {Project}
 */
function heldProject({ launch, launchText = "", files = [] }) {
  if (!launch) throw new Error("The program is running. Its next launch will open here.");
  return { launchText, files };
}
