// The canvas's size and its WebGL context.

import * as cover from "./cover.js";
import { element } from "./element.js";
import { recall, remember } from "./memory.js";

/** How long the browser is given to restore a context, and how soon a second loss is a habit. */
const RESTORING = 1500;
const TOO_SOON = 10_000;

export const canvas = element("canvas", HTMLCanvasElement);

/** The context that the app will be given, so its options are FemtoVG's. */
export const context = canvas.getContext("webgl2", { stencil: true, antialias: false });

/**
 * Under device emulation, Chromium gives an element's size in the real screen's pixels and the
 * ratio of the emulated one. winit would draw at the wrong scale, so the two are made to agree.
 */
export function reconcilePixels() {
  const name = "devicePixelContentBoxSize";
  const told = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  if (!told) return;
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const { width, height } = this.contentRect;
      const [inlineSize, blockSize] = [width, height].map((side) => Math.round(side * devicePixelRatio));
      const exact = told.call(this);
      return Math.abs(exact[0].inlineSize - inlineSize) <= 1 ? exact : [{ inlineSize, blockSize }];
    },
  });
}

/**
 * Slint's event loop ends if it draws while the context is lost, so the page starts afresh.
 * @param {() => string | undefined} halt Stops the app, and returns the id of the game in hand.
 */
export function reloadOnLostContext(halt) {
  /**
   * @param {EventTarget} target
   * @param {string} type
   */
  const next = (target, type) => new Promise((heard) => target.addEventListener(type, heard, { once: true }));
  next(canvas, "webglcontextlost").then(async () => {
    remember("in-hand", halt() ?? "", "sessionStorage");
    cover.lower();
    await Promise.race([
      next(canvas, "webglcontextrestored"),
      new Promise((go) => setTimeout(go, RESTORING)),
    ]);
    if (document.hidden) await next(document, "visibilitychange");
    if (Date.now() - Number(recall("lost", "sessionStorage")) < TOO_SOON) return cover.stop("noPicture");
    remember("lost", String(Date.now()), "sessionStorage");
    location.reload();
  });
}

/** The game that was in hand when the context was lost, once. */
export function takeInterrupted() {
  const id = recall("in-hand", "sessionStorage");
  if (id) remember("in-hand", "", "sessionStorage");
  return id;
}
