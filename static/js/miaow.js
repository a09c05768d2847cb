import { withFiles } from "./project.js";

/** @import { File as NamedFile } from "./protocol.js" */
/** @import { Workspace } from "./workspace.js" */

const launchText = '[miaow]\ncompat = "multi2sim" # multi2sim, rtl or none\n';

/** A test's three inputs, or else the copies that its testbench reads. */
const inputs = [/^unit_test_(config\.txt|instr\.mem|data\.mem)$/, /^(config_0\.txt|instr_0\.mem|data_0\.mem)$/];
/** The RTL's traces, or else Multi2Sim's: one for each wavefront, or one for all. */
const traces = [/^tracemon_0_.*\.out$/, /_trace_0_\d+_\d+$/, /_trace$|\.(out|verilog|gold)$/];

/**
 * The files that match the first pattern that any does.
 * @template {{ name: string }} T
 * @param {T[]} files
 * @param {RegExp[]} patterns
 */
function firstKind(files, patterns) {
  return patterns.map((pattern) => files.filter(({ name }) => pattern.test(name))).find((kind) => kind.length) ?? [];
}

/**
 * Opens dropped files as a MIAOW test, or adds them to the one that is open. New traces replace the old.
 * @param {Workspace} workspace
 * @param {File[]} dropped
 * @returns {Promise<boolean>} false if they are none of a test's
 */
export async function openTest(workspace, dropped) {
  const { project } = workspace;
  const isOpen = /^\s*\[miaow\]/m.test(project.launchText);
  const [newInputs, newTraces] = [firstKind(dropped, inputs), firstKind(dropped, traces)];
  if (!newInputs.length && !isOpen && firstKind(dropped, traces.slice(0, 2)).length) {
    throw new Error("A trace needs its MIAOW test. Drop the test's folder, or its three unit_test files, first.");
  }
  if (!newInputs.length && !(isOpen && newTraces.length)) return false;
  /** @type {NamedFile[]} */
  const files = await Promise.all(
    [...newInputs, ...newTraces].map(async (file) => ({ name: file.name, text: await file.text() })),
  );
  if (isOpen && newInputs.length < 3) {
    const kept = newTraces.length ? firstKind(project.files, inputs) : project.files;
    workspace.replace(withFiles({ ...project, files: kept }, files));
  } else {
    await workspace.openFiles({ launchText, files: files.sort((a, b) => +isConfig(b) - +isConfig(a)) });
  }
  await workspace.build();
  return true;
}

/** @param {NamedFile} file */
const isConfig = ({ name }) => name.endsWith(".txt");

/**
 * The files of a dropped folder that holds a MIAOW test; nothing for any other drop.
 * @param {DataTransfer} transfer is read before the first await, since it is emptied when its event ends
 */
export async function filesOfTestFolder(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length !== 1 || !entries[0].isDirectory) return undefined;
  const top = await list(entries[0]);
  const kernel = top.find(({ name, isDirectory }) => isDirectory && name === "kernel_0");
  const all = [...top, ...(kernel ? await list(kernel) : [])].filter(({ isFile }) => isFile);
  const found = firstKind(all, inputs);
  if (!found.length) return undefined;
  const wanted = /** @type {FileSystemFileEntry[]} */ ([...found, ...firstKind(all, traces.slice(0, 1))]);
  return /** @type {Promise<File[]>} */ (
    Promise.all(wanted.map((entry) => new Promise((resolve, reject) => entry.file(resolve, reject))))
  );
}

/** @param {FileSystemEntry} folder */
async function list(folder) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return entries;
    entries.push(...batch);
  }
}
