import { link, make, refill, span } from "../dom.js";
import { Panel } from "../panel.js";
import { languageOf } from "../projects/project.js";

/** @import { Variable } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Values } from "../values.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { VectorPanel } from "./vectors.js" */

/** The source variables in scope, with the selected lane's values. A name shows all lanes among the registers. */
export class VariablesPanel extends Panel {
  /**
   * @param {HTMLElement} root
   * @param {Session} session
   * @param {Workspace} workspace
   * @param {Values} values
   * @param {VectorPanel} vectors
   */
  constructor(root, session, workspace, values, vectors) {
    super(root);
    async function rebuildUnoptimised() {
      const launch = (await workspace.ready()) && workspace.launch;
      if (launch && (await workspace.amend({ ...launch, options: `${launch.options ?? ""} -O0`.trim() })))
        workspace.build();
    }

    /** @param {Variable} variable */
    function row({ name, typeName, values: texts, place }) {
      const text = texts?.[session.lane];
      const showLanes = link(name, () => {
        vectors.variable = name;
        session.repaint();
      });
      showLanes.title = "Show it in every lane";
      const value = make("button", { className: "link", type: "button" }, make("code", {}, text ?? ""));
      const type = `${/float|double|half/.test(typeName) && !typeName.includes("*") ? "f" : "i"}${8 * (place?.bytes ?? 4)}`;
      values.attach(value, () => ({ label: name, bits: 0n, type, text, place }));
      const shown = text === undefined ? span("muted", "not located here") : value;
      return make("div", { className: "line" }, showLanes, span("muted grow", typeName), shown);
    }

    function advice() {
      const { program = "", options = "" } = session.program?.launch ?? {};
      if (languageOf(program) === "opencl" && !/-O0|-cl-opt-disable/.test(options)) {
        return ["Optimised code keeps few variables. ", link("Rebuild with -O0", rebuildUnoptimised)];
      }
      if (!session.program?.hasVariables) return ["This program does not say where its variables are."];
      return session.state.variables?.length ? [] : ["No variable is in scope here. Step on."];
    }

    session.onPaint(() => session.see({ variables: !root.hidden || vectors.variable !== "" }));
    session.onChange(
      () => [
        session.lane,
        session.state.variables?.map(({ name, values, place }) => [name, values?.[session.lane], place]),
      ],
      () => {
        const rows = session.state.variables?.map(row) ?? [];
        refill(this.part("variable-list"), [...rows, make("p", { className: "muted" }, ...advice())]);
      },
    );
  }
}
