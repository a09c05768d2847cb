import { byId, link, make, refill, setHidden, setOptions, span } from "../dom.js";
import { showTab } from "../layout.js";
import { brief, count } from "../numbers.js";
import { languageOf } from "../project.js";
import { LaunchFileName } from "../protocol.js";
import { toggleBreakpoint } from "./breakpoints.js";
import { findingSites } from "./findings.js";
import { signText } from "./listing.js";
import { laneShare, lineCosts } from "./profile.js";

/** @import { EditorFactory, LineMark } from "../editor.js" */
/** @import { Diagnostic, Wave } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { Listing } from "./listing.js" */

/** The editor, with the current line, breakpoints, findings, profile and errors in place. */
export class SourcePanel {
  #session;
  #workspace;
  #editor;
  #files = byId("file", HTMLSelectElement);
  /** The file in the editor. */
  #name = "";
  /** @type {string[]} The files in the menu. */
  #names = [];
  #edition = 0;
  #id = "";
  /** @type {Wave | undefined} */
  #lastWave;

  /**
   * @param {Session} session
   * @param {Workspace} workspace
   * @param {EditorFactory} createEditor
   * @param {Listing} listing
   */
  constructor(session, workspace, createEditor, listing) {
    this.#session = session;
    this.#workspace = workspace;
    this.#editor = createEditor(byId("editor"), {
      label: "Source code",
      onChange: () => workspace.edit(this.#name, this.#editor.text()),
      onCursor: (line) => workspace.stale || listing.showLine((file) => this.#ownName(file) === this.#name, line),
      onGutter: (line) => this.#name !== LaunchFileName && toggleBreakpoint(session, { file: this.#name, line }),
    });
    this.#files.onchange = () => {
      this.#showFile(this.#files.value);
      showTab("source");
    };
    byId("revert").onclick = () => workspace.revert();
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
    return (
      names.find((name) => name === file) ?? names.find((name) => name.split("/").at(-1) === file?.split("/").at(-1))
    );
  }

  #paint() {
    const { edition, project, id, stale, revertible } = this.#workspace;
    setHidden(byId("stale"), !stale || this.#session.loading || this.#workspace.problems.length > 0);
    byId("build").classList.toggle("primary", stale && !this.#session.loading);
    setHidden(byId("revert"), !revertible);
    if (edition === this.#edition) return;
    const names = [...project.files.filter((file) => !file.data).map((file) => file.name), LaunchFileName];
    const same = id === this.#id && names.includes(this.#name) && names.length === this.#files.length;
    this.#edition = edition;
    this.#id = id;
    this.#names = names;
    setOptions(this.#files, names);
    if (!same || this.#editor.text() !== this.#workspace.text(this.#name)) this.#showFile(same ? this.#name : names[0]);
    document.title = `${names[0]} · gpuweb`;
  }

  /** @param {string} name */
  #showFile(name) {
    this.#name = this.#files.value = name;
    this.#editor.setText(this.#workspace.text(name), languageOf(name) ?? "opencl");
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
    refill(byId("problems"), rows);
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
      for (const cost of byId("profiling", HTMLInputElement).checked ? lineCosts(this.#session) : []) {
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
