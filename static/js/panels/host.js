import { setText } from "../dom.js";
import { Panel } from "../panel.js";

/** @import { Host } from "../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Host} host */
function describe({ launch, kernel }) {
  if (!launch) return "The program is running. Its next launch will open here.";
  return `The program waits at launch ${launch}, kernel ${kernel}. It goes on when the kernel ends.`;
}

/** Follows the OpenCL program under `gpuweb exec --debug`, and opens each launch that it waits at. */
export class HostBar extends Panel {
  /**
   * @param {HTMLElement} root
   * @param {Session} session
   * @param {Workspace} workspace
   */
  constructor(root, session, workspace) {
    super(root);
    const [skip, detach] = [this.part("host-skip"), this.part("host-detach")];
    /** The launch that was opened last, and the last whose load has ended. */
    let [opened, shown] = [0, 0];
    skip.onclick = () => session.send({ release: { launch: shown } });
    detach.onclick = () => session.send({ release: { launch: shown, detach: true } });

    // A launch is open in one page at a time, so one that is hidden leaves it to others.
    async function openNext() {
      const launch = session.host?.launch;
      if (!launch || launch === opened || document.hidden) return;
      opened = launch;
      await workspace.open("launch");
      shown = launch;
      session.repaint();
    }
    session.onHost(openNext);
    document.addEventListener("visibilitychange", openNext);
    session.onReconnect((sameDebugger) => {
      if (!sameDebugger) opened = shown = 0;
      session.send({ host: {} });
    });
    session.onPaint(() => {
      const host = session.host?.launch === shown ? session.host : {};
      const lost = session.hostEnded ? "The program has ended." : "This page has lost the program.";
      setText(this.part("host-state"), session.connected ? describe(host) : lost);
      skip.hidden = detach.hidden = !session.connected || !host.launch;
    });
    openNext();
  }
}
