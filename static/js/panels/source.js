import { link, make, refill, setHidden, setOptions, span } from "../dom.js";
import { showTab } from "../layout.js";
import { brief, count } from "../numbers.js";
import { Panel } from "../panel.js";
import { baseName, languageOf, programOf } from "../projects/project.js";
import { LaunchFileName } from "../protocol.js";
import { attempt } from "../status.js";
import { toggleBreakpoint } from "./breakpoints.js";
import { findingSites } from "./findings.js";
import { signText } from "./listing.js";
import { laneShare, lineCosts } from "./profile.js";

/** @import { EditorFactory, LineMark } from "../editor.js" */
/** @import { ProjectActions } from "../projects/actions.js" */
/** @import { Diagnostic, Wave } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { ListingPanel } from "./listing.js" */

/** The editor, with the current line, breakpoints, findings, profile and errors in place. */
export class SourcePanel extends Panel {
  #session;
  #workspace;
  #editor;
  #listing;
  #files = this.part("file", HTMLSelectElement);
  /** The file in the editor. */
  #name = "";
  /** @type {string[]} The files in the menu. */
  #names = [];
  #edition = 0;
  #serial = 0;
  /** @type {Set<string>} The files that the editor has an undo history of. */
  #seen = new Set();
  /** @type {Wave | undefined} */
  #lastWave;

  /**
   * @param {HTMLElement} root
   * @param {Session} session
   * @param {Workspace} workspace
   * @param {ProjectActions} actions
   * @param {EditorFactory} createEditor
   * @param {ListingPanel} listing
   */
  constructor(root, session, workspace, actions, createEditor, listing) {
    super(root);
    this.#session = session;
    this.#workspace = workspace;
    this.#listing = listing;
    this.#editor = createEditor(this.part("editor"), {
      label: "Source code",
      onChange: () => this.#name && workspace.edit(this.#name, this.#editor.text()),
      onCursor: (line) => workspace.stale || listing.showLine((file) => this.#ownName(file) === this.#name, line),
      onGutter: (line) => this.#name !== LaunchFileName && toggleBreakpoint(session, { file: this.#name, line }),
    });
    this.#files.onchange = () => this.#showFile(this.#files.value);
    this.part("revert").onclick = () => attempt(() => actions.revert());
    this.part("editor").addEventListener("keydown", (event) => {
      // In the editor's search field, Escape closes the search.
      if (event.key === "Escape" && !(event.composedPath()[0] instanceof HTMLInputElement)) root.focus();
    });
    // A key must never land in a text that the editor shows but the project no longer has.
    workspace.onReplace = () => this.#followProject();
    session.onPaint(() => this.#paint());
    session.onChange(
      () => [session.state.wave?.file, session.state.wave?.line, session.state.wave?.id, session.loading],
      () => this.#followPC(),
    );
    session.onChange(
      () => ({ problems: workspace.problems, name: this.#name, edition: this.#edition }),
      ({ problems }) => this.#paintProblems(problems),
    );
    session.onChange(
      () => ({ marks: [...this.#marks()], name: this.#name, edition: this.#edition }),
      ({ marks }) => this.#editor.mark(new Map(marks)),
    );
    session.onChange(
      () => ({ line: this.#currentLine(), name: this.#name, edition: this.#edition }),
      ({ line }) => this.#editor.pointAt(line),
    );
  }

  get cursor() {
    return { file: this.#name, line: this.#editor.cursorLine() };
  }

  /** Builds, and leaves the editor so that letters are commands again. A mistake leads back into it. */
  async build() {
    const wasTyping = this.part("editor").matches(":focus-within");
    if (wasTyping) this.root.focus();
    if (!(await this.#workspace.build()) && wasTyping && document.activeElement === this.root) this.#editor.focus();
  }

  /** @param {string} name */
  open(name) {
    this.#showFile(name);
    showTab("source");
    this.#editor.focus();
  }

  /**
   * @param {string | undefined} file
   * @param {number} line
   */
  focus(file, line) {
    const name = this.#ownName(file);
    if (!name) return;
    if (name !== this.#name) this.#showFile(name);
    showTab("source");
    this.#editor.focus(line);
  }

  /**
   * The project's name for a file that the compiler names, perhaps without its folder.
   * @param {string | undefined} file
   */
  #ownName(file = this.#workspace.launch?.program) {
    const names = this.#names;
    return names.find((name) => name === file) ?? names.find((name) => baseName(name) === baseName(file ?? ""));
  }

  #paint() {
    const { stale, revertible } = this.#workspace;
    setHidden(this.part("stale"), !stale || this.#session.loading || this.#workspace.problems.length > 0);
    this.part("build").classList.toggle("primary", stale && !this.#session.loading);
    setHidden(this.part("revert"), !revertible);
  }

  #followProject() {
    const { project, serial } = this.#workspace;
    const texts = project.files.filter((file) => !file.data);
    const program = texts.find((file) => file === programOf(project));
    const names = [...new Set([...(program ? [program] : []), ...texts].map(({ name }) => name)), LaunchFileName];
    const same = serial === this.#serial && names.includes(this.#name);
    if (serial !== this.#serial) {
      this.#editor.forget();
      this.#seen.clear();
    }
    this.#edition++;
    this.#serial = serial;
    this.#names = names;
    setOptions(this.#files, names);
    this.#showFile(same ? this.#name : names[0]);
  }

  /** @param {string} name */
  #showFile(name) {
    const language = languageOf(name) ?? "opencl";
    this.#name = this.#files.value = name;
    // What the form or another tab has done to it so far is the first step to undo.
    if (!this.#seen.has(name)) this.#editor.show(name, this.#workspace.firstText(name), language);
    this.#seen.add(name);
    this.#editor.show(name, this.#workspace.text(name), language);
    this.#session.repaint();
  }

  /** Some instructions belong to no line. Stepping onto one leaves the mark where it was. */
  #currentLine() {
    const { wave } = this.#session.state;
    const follows = wave && wave.id === this.#lastWave?.id && Math.abs(wave.step - this.#lastWave.step) <= 1;
    this.#lastWave = follows && !wave.line ? { ...wave, file: this.#lastWave?.file, line: this.#lastWave?.line } : wave;
    const { file, line } = this.#lastWave ?? {};
    return line && !this.#workspace.stale && this.#ownName(file) === this.#name ? line : undefined;
  }

  #followPC() {
    const { wave } = this.#session.state;
    const name = wave?.line && this.#ownName(wave.file);
    if (!name || !wave?.line || this.#workspace.stale || this.#session.loading) return;
    if (name !== this.#name && (this.#name !== LaunchFileName || wave.step > 0)) this.#showFile(name);
    if (name === this.#name) this.#editor.reveal(wave.line);
  }

  /** @param {Diagnostic[]} problems */
  #paintProblems(problems) {
    const here = problems.filter(
      ({ file, line, severity }) => line && severity !== "note" && this.#ownName(file) === this.#name,
    );
    this.#editor.setProblems(
      here.map(({ line = 1, column = 0, message, severity }) => ({
        line,
        column,
        message,
        warning: severity === "warning",
      })),
    );
    const rows = problems.map(({ severity, file, line, message }) => {
      const where = line ? link(`${file}:${line}`, () => this.focus(file, line)) : "";
      return make("li", {}, span(severity, severity), " ", where, " ", message);
    });
    refill(this.part("problems"), rows);
  }

  /** Once a file is edited, only its breakpoints still know their lines. */
  #marks() {
    const { state, breakpoints, program } = this.#session;
    const { stale } = this.#workspace;
    /** @type {Map<number, { stop?: boolean, finding?: boolean, note?: string, notes: string[] }>} */
    const lines = new Map();
    /**
     * @param {{ file?: string, line?: number } | undefined} at
     * @param {object} mark
     * @param {string} note
     */
    const add = (at, mark, note) => {
      if (!at?.line || this.#ownName(at.file) !== this.#name) return;
      const old = lines.get(at.line);
      lines.set(at.line, { ...old, ...mark, notes: [...new Set([...(old?.notes ?? []), note])] });
    };
    for (const { at, line, disabled } of breakpoints) {
      const where = at?.line ? { file: at.file, line: stale ? at.line : (line ?? at.line) } : undefined;
      if (!disabled) add(where, { stop: true }, "Breakpoint");
    }
    if (!stale && program) {
      for (const site of findingSites(state)) add(site, { finding: true }, site.message);
      for (const cost of this.#listing.profiling ? lineCosts(this.#session) : []) {
        const totals = [
          count(cost.executions, "instruction"),
          `${laneShare(cost)} of lanes on`,
          count(cost.segments, "segment"),
          count(cost.bankConflicts, "bank conflict"),
        ];
        add(cost, { note: `${brief(cost.executions)} ${laneShare(cost).padStart(4, "\u00a0")}` }, totals.join(", "));
      }
    }
    return [...lines].map(
      ([line, mark]) =>
        /** @type {[number, LineMark]} */ ([
          line,
          {
            sign: signText(mark),
            note: mark.note ?? "",
            title: mark.notes.join("\n"),
          },
        ]),
    );
  }
}
