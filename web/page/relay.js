// The mirror takes touches, so that a screen reader finds what is under a finger. What a finger,
// a mouse or a key does there is passed on to the canvas, and the app judges it as ever.

import { canvas } from "./canvas.js";

/**
 * @param {HTMLElement} mirror
 * @param {(target: HTMLElement, key: string) => (() => void) | undefined} actionOf
 *   What a key does to an element of the mirror, if that element has a use for it.
 */
export function relayInput(mirror, actionOf) {
  let isRelaying = false;

  mirror.addEventListener("pointerdown", (event) => {
    // A screen reader's pretended press may be for something scrolled out of sight.
    isRelaying = document.elementFromPoint(event.clientX, event.clientY) === event.target;
    if (!isRelaying) return;
    event.preventDefault();
    relayPointer(event);
    // The rest of a real touch then goes straight to the canvas.
    if (event.pointerType === "touch" && event.pointerId >= 0) canvas.setPointerCapture(event.pointerId);
  });
  mirror.addEventListener("pointermove", relayPointer);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    mirror.addEventListener(type, relayPointer);
    addEventListener(type, () => setTimeout(() => (isRelaying = false)), { capture: true });
  }
  mirror.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  mirror.addEventListener("wheel", (event) => relay(event, new WheelEvent("wheel", event)), {
    passive: false,
  });

  mirror.addEventListener("click", ({ target }) => {
    if (isRelaying || !(target instanceof HTMLElement)) return;
    target.focus({ preventScroll: true });
    actionOf(target, "Enter")?.();
  });
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    mirror.addEventListener(type, (event) => {
      const action = event.target instanceof HTMLElement && actionOf(event.target, event.key);
      if (!action) return relay(event, new KeyboardEvent(type, event));
      event.preventDefault();
      if (type === "keydown" && !event.repeat) action();
    });
  }
}

/**
 * @param {Event} event
 * @param {Event} copy
 */
function relay(event, copy) {
  event.preventDefault();
  canvas.dispatchEvent(copy);
}

/** @param {PointerEvent} event */
function relayPointer(event) {
  const copy = new PointerEvent(event.type, event);
  // winit reads a move from the events that it stands for.
  Object.defineProperty(copy, "getCoalescedEvents", { value: () => [copy] });
  canvas.dispatchEvent(copy);
}
