import { byId, make, setText } from "../dom.js";
import { showTab } from "../layout.js";

/** @import { Project } from "../project.js" */
/** @import { Session } from "../session.js" */
/** @import { Workspace } from "../workspace.js" */

/**
 * Text between backticks is code.
 * @param {string} text
 */
const prose = (text) => text.split("`").map((part, i) => (i % 2 ? make("code", {}, part) : part));

/** @param {Project["lesson"]} lesson */
function show(lesson) {
  byId("lesson-tab").hidden = !lesson;
  if (!lesson) {
    if (!byId("lesson").hidden) showTab("groups");
    return;
  }
  setText(byId("lesson-title"), lesson.title);
  byId("lesson-text").replaceChildren(...lesson.text.map((text) => make("p", {}, ...prose(text))));
  byId("lesson-try").replaceChildren(...prose(lesson.try));
  showTab("lesson");
  // A lesson that speaks of the profile opens with it.
  const profiling = byId("profiling", HTMLInputElement);
  if (profiling.checked !== /\bprofile\b/.test([...lesson.text, lesson.try].join())) profiling.click();
}

/**
 * @param {Session} session
 * @param {Workspace} workspace
 */
export function initLesson(session, workspace) {
  const next = () => byId("examples", HTMLSelectElement).selectedOptions[0]?.nextElementSibling?.getAttribute("value");
  /** @type {string | undefined} */
  let shown;
  byId("next-lesson").onclick = () => workspace.open(next() ?? workspace.id);
  session.onPaint(() => {
    if (workspace.id === shown) return;
    shown = workspace.id;
    byId("next-lesson").hidden = !next();
    show(workspace.project.lesson);
  });
}
