import { forget, recall, remember } from "./settings.js";

/** @import { Language } from "./editor.js" */
/** @import { Breakpoint, File } from "./protocol.js" */

/**
 * A launch and its files. It is never changed in place.
 * @typedef {object} Project
 * @property {string} launchText
 * @property {File[]} files
 * @property {{ title: string, text: string[], try: string }} [lesson]
 *
 * The user's changes to a project, as the browser keeps them.
 * @typedef {object} Draft
 * @property {number} version
 * @property {string} launchText
 * @property {File[]} files those that differ from the original's
 * @property {Breakpoint[]} breakpoints
 * @property {string[]} [suppressed] the keys of findings
 *
 * @typedef {{ project: Project, breakpoints: Breakpoint[], suppressed: string[] }} Work
 */

const draftVersion = 1;

/**
 * @param {string} name
 * @returns {Language | undefined} nothing for a binary or a data file
 */
export function languageOf(name) {
  if (/\.(cl|ocl|clc|c|h|clh)$/i.test(name)) return "opencl";
  if (/\.(s|asm|gcn|inc)$/i.test(name)) return "assembly";
  return /\.toml$/i.test(name) ? "toml" : undefined;
}

/**
 * @param {Project} project
 * @param {File[]} files replace those of the same names
 * @returns {Project}
 */
export function withFiles(project, files) {
  return { ...project, files: [...new Map([...project.files, ...files].map((file) => [file.name, file])).values()] };
}

/**
 * @param {Project} project
 * @param {Project} original
 */
function changedFiles(project, original) {
  return project.files.filter(({ name, text, data }) =>
    original.files.every((old) => old.name !== name || old.text !== text || old.data !== data),
  );
}

/**
 * @param {Project} project
 * @param {Project} original
 */
export function differs(project, original) {
  return project.launchText !== original.launchText || changedFiles(project, original).length > 0;
}

/**
 * A draft belongs to the text that it started from, so it never hides a file that has since changed on disk.
 * @param {string} id
 * @param {Project} original
 */
function draftKey(id, original) {
  const text = original.launchText + original.files.map((file) => file.text ?? "").join("");
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) >>> 0;
  return `draft.${id}.${hash}`;
}

/**
 * @param {string} id
 * @param {Project} original
 * @returns {Work}
 */
export function readDraft(id, original) {
  const draft = /** @type {Draft | null} */ (recall(draftKey(id, original)));
  if (draft?.version !== draftVersion) return { project: original, breakpoints: [], suppressed: [] };
  return {
    project: withFiles({ ...original, launchText: draft.launchText }, draft.files),
    breakpoints: draft.breakpoints,
    suppressed: draft.suppressed ?? [],
  };
}

/**
 * Data files are left out if the browser has no room for them. A later version's draft is left alone.
 * @param {string} id
 * @param {Project} original
 * @param {Work} work
 * @returns {boolean} whether all of it was kept
 */
export function writeDraft(id, original, { project, breakpoints, suppressed }) {
  const key = draftKey(id, original);
  const untouched = !differs(project, original) && breakpoints.length + suppressed.length === 0;
  if (Number(/** @type {Draft | null} */ (recall(key))?.version) > draftVersion) return untouched;
  if (untouched) {
    forget(key);
    return true;
  }
  const files = changedFiles(project, original);
  /** @type {Draft} */
  const draft = { version: draftVersion, launchText: project.launchText, files, breakpoints, suppressed };
  if (remember(key, draft)) return true;
  remember(key, { ...draft, files: files.filter((file) => !file.data) });
  return false;
}

/**
 * Of a running program's launch only the breakpoints and dismissed findings are kept, for each launch of the same source.
 * An edit holds for that launch alone.
 * @param {Project} original
 * @returns {Work}
 */
export function readMarks(original) {
  return { ...readDraft("host", { ...original, launchText: "" }), project: original };
}

/**
 * @param {Project} original
 * @param {Work} work
 */
export function writeMarks(original, work) {
  const source = { ...original, launchText: "" };
  return writeDraft("host", source, { ...work, project: source });
}

/**
 * Where a line is after an edit in one place.
 * @param {number} line
 * @param {string} before
 * @param {string} after
 */
export function shiftLine(line, before, after) {
  const [old, now] = [before.split("\n"), after.split("\n")];
  let tail = 0;
  while (tail < Math.min(old.length, now.length) && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return line > old.length - tail ? line + now.length - old.length : line;
}
