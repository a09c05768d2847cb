import { make, span } from "../dom.js";
import { Panel } from "../panel.js";

/** @import { BitField } from "../protocol.js" */
/** @import { Session } from "../session.js" */

/**
 * One field as a line, or as a line that opens into its parts.
 * @param {BitField} field
 * @returns {HTMLLIElement}
 */
function fieldRow({ name, bits, value, meaning, help = "", since, parts }) {
  const notes = [meaning, since && `not on SI: ${since}`].flatMap((note) => (note ? span("muted", note) : []));
  const line = span("field", make("code", {}, name), make("code", { className: "value" }, value), ...notes);
  line.title = [bits && `Bits ${bits}.`, help].filter(Boolean).join(" ");
  if (!parts) return make("li", {}, line);
  return make("li", {}, make("details", {}, make("summary", {}, line), make("ul", {}, ...parts.map(fieldRow))));
}

/** The launch as an AQL packet, as PM4 and as registers. */
export class QueuePanel extends Panel {
  /**
   * @param {HTMLElement} root
   * @param {Session} session
   */
  constructor(root, session) {
    super(root);
    let stale = false;
    session.onProgram(() => {
      stale = true;
    });
    session.onPaint(async () => {
      if (!stale || root.hidden) return;
      stale = false;
      const { queue } = await session.send({ queue: {} });
      for (const layer of /** @type {const} */ (["packet", "commands", "registers"])) {
        this.part(`queue-${layer}`).replaceChildren(...(queue?.[layer] ?? []).map(fieldRow));
      }
    });
  }
}
