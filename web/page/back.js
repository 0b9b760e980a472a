import { element } from "./element.js";
import { invitation } from "./invitation.js";

const IN_GAME = "cangua";

/**
 * Gives the browser's Back to the game, by keeping one entry in the history for it to use up.
 * @param {() => boolean} pressBack Returns whether the game had a use for it.
 */
export function catchBack(pressBack) {
  const arm = () => history.state !== IN_GAME && history.pushState(IN_GAME, "");
  // Browsers skip entries that were added before any gesture.
  for (const event of ["pointerup", "keyup"]) addEventListener(event, arm, { capture: true });

  let seen = invitation();
  addEventListener("popstate", ({ state }) => {
    // Opening an invitation in this tab looks like Back.
    const before = seen;
    seen = invitation();
    if (state === IN_GAME || (seen && seen !== before)) return;
    const dialog = element("question", HTMLDialogElement);
    if (dialog.open) dialog.close();
    else if (!pressBack()) return history.back();
    arm();
  });
}
