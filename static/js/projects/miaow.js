import { changeFiles } from "./changes.js";
import { baseName, folderOf, withFiles } from "./project.js";

/** @import { File } from "../protocol.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { Dropped } from "./dropped.js" */

const launchText =
  '[miaow]\ncompat = "auto" # multi2sim, rtl, none, or auto for the rules of whoever wrote the traces\n';

/** @param {string} text */
export const isTestLaunch = (text) => /^\s*\[miaow\]/m.test(text);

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
 * @param {Dropped[]} dropped
 * @returns {Promise<boolean>} false if they are none of a test's
 */
export async function openTest(workspace, dropped) {
  const { project } = workspace;
  const isOpen = isTestLaunch(project.launchText);
  const own = dropped.filter(({ path }) => /^([^/]+\/(kernel_0\/)?)?[^/]+$/.test(path));
  const named = own.map(({ path, blob }) => ({ name: baseName(path), folder: folderOf(path), blob }));
  const newInputs = firstKind(named, inputs);
  const folder = newInputs[0]?.folder.split("/")[0];
  const newTraces = firstKind(named, folder ? traces.slice(0, 1) : traces);
  if (!newInputs.length && !isOpen && firstKind(named, traces.slice(0, 2)).length) {
    throw new Error("A trace needs its MIAOW test. Drop the test's folder, or its three unit_test files, first.");
  }
  if (!newInputs.length && !(isOpen && newTraces.length)) return false;
  /** @type {File[]} */
  const files = await Promise.all(
    [...newInputs, ...newTraces].map(async ({ name, blob }) => ({ name, text: await blob.text() })),
  );
  if (isOpen && newInputs.length < 3) {
    const kept = newTraces.length ? firstKind(project.files, inputs) : project.files;
    changeFiles(workspace, withFiles({ ...project, files: kept }, files));
    await workspace.build();
  } else {
    files.sort((a, b) => +isConfig(b) - +isConfig(a));
    await workspace.create(folder || "MIAOW test", { launchText, files });
  }
  return true;
}

/** @param {File} file */
const isConfig = ({ name }) => name.endsWith(".txt");
