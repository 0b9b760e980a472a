// The page's copy of the home screen, which takes a tap while the game loads.

import { element } from "./element.js";

const form = element("home", HTMLFormElement);

/**
 * Shows Continue where the game will.
 * @param {import("./store.js").Store} store
 */
export async function offerToContinue(store) {
  if ((await store.read("playing/", "playing0", 1)).length === 0) return;
  element("newcomer", HTMLElement).hidden = true;
  element("continue", HTMLElement).hidden = false;
}

/** The place of what was tapped last, if anything was. */
export function keptTap() {
  const way = new FormData(form).get("way");
  return way === null ? undefined : Number(way);
}

/** From then on, the cover is only for messages. */
export function removeHome() {
  form.hidden = true;
  element("cover", HTMLElement).className = "";
}
