// Changes that can take something from the open project. Each first keeps it, as it was, among the deleted ones.

import { followMark } from "../launch/defaults.js";
import { showNotice } from "../status.js";
import { filesNotIn, withFiles } from "./project.js";

/** @import { Arg } from "../protocol.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { Project } from "./project.js" */

/**
 * @param {Workspace} workspace
 * @param {string} event
 */
function keepAsBefore({ copy, library, name, project, compiled }, event) {
  if (copy) library.create({ name: `${name}, before ${event}`, deleted: true }, project, compiled);
}

/**
 * Adds, replaces or removes files.
 * @param {Workspace} workspace
 * @param {Project} project
 */
export function changeFiles(workspace, project) {
  const lost = filesNotIn(workspace.project, project);
  const verb = lost.some(({ name }) => project.files.some((file) => file.name === name)) ? "replaced" : "removed";
  const event = `${lost.map(({ name }) => name).join(", ")} ${lost.length > 1 ? "were" : "was"} ${verb}`;
  if (lost.length) {
    keepAsBefore(workspace, event);
    showNotice(`${event}.`, { label: "Undo", run: () => changeFiles(workspace, withFiles(workspace.project, lost)) });
  }
  workspace.replace(project);
}

/**
 * Is called before the launch gets other arguments. Those that the page made up are no loss.
 * @param {Workspace} workspace
 * @param {Arg[] | undefined} old
 * @param {Arg[] | undefined} now
 */
export function keepArguments(workspace, old = [], now = []) {
  /** @param {Arg} arg */
  const contents = (arg) => JSON.stringify({ ...arg, name: undefined, type: undefined });
  const staying = new Set(now.map(contents));
  const isMadeUp = workspace.project.launchText.includes(followMark);
  const own = new Set([...workspace.ownArguments.values()].map(contents));
  const lost = old.filter((arg) => !staying.has(contents(arg)) && (!isMadeUp || arg.values || own.has(contents(arg))));
  if (!lost.length || !workspace.copy) return;
  keepAsBefore(workspace, "its arguments changed");
  const names = lost.map((arg) => arg.name ?? `argument ${old.indexOf(arg)}`).join(", ");
  showNotice(`What you gave ${names} has left the launch. The project as it was is under All projects, Deleted.`);
}

/**
 * Renames files, in the launch and the breakpoints too.
 * @param {import("../session.js").Session} session
 * @param {Workspace} workspace
 * @param {(path: string) => string} rename
 */
export async function renameFiles(session, workspace, rename) {
  await workspace.idle();
  const { launchText, files } = workspace.project;
  const renamed = files.map((file) => (rename(file.name) === file.name ? file : { ...file, name: rename(file.name) }));
  workspace.replace({ launchText, files: renamed });
  session.setBreakpoints(
    session.breakpoints.map((stop) =>
      stop.at?.file ? { ...stop, at: { ...stop.at, file: rename(stop.at.file) } } : stop,
    ),
  );
  const launch = (await session.request({ amend: { launchText } })).amended?.launch;
  if (!launch) return;
  const arg = launch.arg?.map((arg) => ({ ...arg, file: arg.file && rename(arg.file) }));
  await workspace.amend({ ...launch, program: rename(launch.program), arg });
}
