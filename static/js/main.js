import { initCommands } from "./commands.js";
import { CompareView } from "./compare/view.js";
import { byId } from "./dom.js";
import { loadEditor } from "./editor.js";
import { browserEngine, has, wantsBrowser } from "./engine.js";
import { initFiles } from "./files.js";
import { followHost } from "./host.js";
import { initLayout } from "./layout.js";
import { initBreakpoints } from "./panels/breakpoints.js";
import { initFindings } from "./panels/findings.js";
import { GroupMap } from "./panels/groups.js";
import { LaunchForm } from "./panels/launch.js";
import { initLesson } from "./panels/lesson.js";
import { Listing } from "./panels/listing.js";
import { MemoryPanel } from "./panels/memory.js";
import { OriginPanel } from "./panels/origin.js";
import { initProfile } from "./panels/profile.js";
import { initQueue } from "./panels/queue.js";
import { initScalars } from "./panels/scalars.js";
import { SourcePanel } from "./panels/source.js";
import { TimelinePanel } from "./panels/timeline.js";
import { initVariables } from "./panels/variables.js";
import { VectorPanel } from "./panels/vectors.js";
import { Session } from "./session.js";
import { savedLayout, saveLayout } from "./settings.js";
import { initStatus, showError } from "./status.js";
import { initTheme } from "./theme.js";
import { Values } from "./values.js";
import { Workspace } from "./workspace.js";

function initWelcome() {
  byId("welcome").hidden = Boolean(savedLayout().welcomed);
  byId("welcome-close").onclick = () => {
    saveLayout({ welcomed: true });
    byId("welcome").hidden = true;
  };
}

/**
 * The cursor is in the source or the disassembly, whichever had the focus last.
 * @param {SourcePanel} source
 * @param {Listing} listing
 */
function trackCursor(source, listing) {
  let inSource = false;
  for (const id of ["editor", "listing"]) {
    byId(id).addEventListener("focusin", () => {
      inSource = id === "editor";
    });
  }
  return () => (inSource ? source.cursor : { pc: listing.cursorPC });
}

initTheme();
initLayout();
initWelcome();
if (wantsBrowser && !browserEngine) {
  showError("This gpuweb was built without the browser's engine, which `make` adds. The server's engine is in use.");
}
const session = new Session();
const workspace = new Workspace(session);
const origins = new OriginPanel(session);
const values = new Values(session, (place) => origins.trace(place));
const listing = new Listing(session);
const vectors = new VectorPanel(session, values);
const createEditor = await loadEditor(has("editor") ? "built/codemirror.js" : undefined);
const source = new SourcePanel(session, workspace, createEditor, listing);
new LaunchForm(session, workspace);
new GroupMap(session);
new TimelinePanel(session);
new MemoryPanel(session, values);
initScalars(session, values);
initBreakpoints(session, values);
initFindings(session);
initQueue(session);
initLesson(session, workspace);
initProfile(session, ({ pc, file, line }) => {
  listing.show(pc);
  if (line) source.focus(file, line);
});
initVariables(session, values, vectors, () => {
  const { launch } = workspace;
  if (launch) workspace.build({ ...launch, options: `${launch.options ?? ""} -O0`.trim() });
});
const compare = new CompareView(session, workspace, origins);
initFiles(session, workspace, (file) => compare.openFile(file));
initCommands(session, workspace, trackCursor(source, listing));
initStatus(session, browserEngine ? "browser" : "server");
// A panel that comes to the front may need another part of the state.
addEventListener("show", () => session.repaint(), { capture: true });
if (has("host")) followHost(session, workspace);
else workspace.start();
