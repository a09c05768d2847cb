// The first release kept one draft for each example, for the server's launch, for dropped files and for a link.

import { forget, keysUnder, recall, savedLayout, saveLayout } from "../settings.js";
import { plainMarks, writeMarks } from "./marks.js";
import { differs, hashOf, nothing, pathsIn, stem, textHash, withFiles } from "./project.js";

/** @import { Library } from "./library.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Originals } from "./originals.js" */
/** @import { Project } from "./project.js" */

/** @typedef {Project & Partial<Marks> & { version: number }} Draft Its files are those that differ from the original's. */

/**
 * Makes a project of each draft. A draft goes only when its project is stored, and whole.
 * @param {Library} library
 * @param {Originals} originals
 */
export async function migrateDrafts(library, originals) {
  for (const key of keysUnder("draft.")) {
    const draft = /** @type {Draft | null} */ (recall(key));
    if (draft?.version !== 1 || typeof draft.launchText !== "string" || !Array.isArray(draft.files)) continue;
    // If a server or the storage fails, the next start tries again.
    await migrate(library, originals, key, draft).catch(() => undefined);
  }
}

/**
 * @param {Library} library
 * @param {Originals} originals
 * @param {string} key
 * @param {Draft} draft
 */
async function migrate(library, originals, key, draft) {
  const [, from, hash] = key.split(".");
  const standsAlone = from === "files" || from === "shared";
  const found = !standsAlone && originals.names.has(from) ? await originals.fetch(from) : undefined;
  // The server may have another launch now. The rest of this one's files join when it has them again.
  const original = from === "launch" && found && textHash(found) !== Number(hash) ? undefined : found;
  const isWhole = standsAlone || original !== undefined;
  const project = withFiles({ launchText: draft.launchText, files: (original ?? nothing).files }, draft.files);
  if (original && !differs(project, original)) {
    if (writeMarks(`${from}.${textHash(original)}`, plainMarks(draft))) forget(key);
    return;
  }
  const id = `draft-${hashOf(key + JSON.stringify(draft)).toString(36)}`;
  if (!library.entries.some((entry) => entry.id === id)) {
    const title = original && originals.names.get(from);
    const name = title ? `${title} (edited)` : stem(pathsIn(draft.launchText, "program")[0] ?? "Draft");
    const origin = { id: from, hash: Number(hash), name: title };
    library.create({ id, name, origin, draft: isWhole ? undefined : key }, project);
    writeMarks(id, plainMarks(draft));
    if (savedLayout().last === from) saveLayout({ last: id });
  } else if (original) {
    const copy = await library.read(id);
    copy.about.draft = undefined;
    library.save(copy, withFiles({ ...copy.project, files: original.files }, copy.project.files));
  }
  if ((await library.settled()) && isWhole) forget(key);
}
