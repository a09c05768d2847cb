import { showNotice } from "../status.js";
import { withFiles } from "./project.js";

/** @import { Session } from "../session.js" */
/** @import { Copy, Library } from "./library.js" */
/** @import { Project } from "./project.js" */

/** The most of a running program's memory that is copied into the browser's storage. */
const maxBytes = 16 << 20;

/**
 * Stores an edit of a running program's launch. The edit holds for that launch alone, so nothing leads back from the project.
 * @param {Session} session
 * @param {Library} library
 * @param {Copy | undefined} copy has the earlier edits of this launch
 * @param {Project} project lacks the buffers, which the debugger has
 * @returns {Copy}
 */
export function storeHeldEdit(session, library, copy, project) {
  /**
   * @param {Project} texts
   * @param {Project["files"]} files
   */
  const withData = (texts, files) => withFiles({ ...texts, files: files.filter((file) => file.data) }, texts.files);
  if (copy) {
    library.save(copy, withData(project, copy.project.files));
    return copy;
  }
  const first = library.create({ name: `${session.host?.kernel}, launch ${session.host?.launch} (edited)` }, project);
  showNotice(`This edit holds for this launch alone. A copy is kept as the project "${first.about.name}".`);
  const bytes = session.program?.buffers?.reduce((sum, buffer) => sum + buffer.bytes, 0) ?? 0;
  if (bytes <= maxBytes) {
    session
      .request({ project: {} })
      .then((reply) => library.save(first, withData(first.project, reply.project?.files ?? [])));
  }
  return first;
}
