// The canvas says nothing to a screen reader, so all that it shows is laid over it as clear
// elements, each with its role, name and place.

import { element } from "./element.js";
import { relayInput } from "./relay.js";

/**
 * What the app's src/outline.rs describes.
 * @typedef {object} Node
 * @property {number} id
 * @property {string} role
 * @property {number[]} area
 * @property {string[]} words
 * @property {boolean} enabled
 * @property {boolean | null} checked
 * @property {(number | null)[]} range
 * @property {[number, number] | null} scroll
 * @property {Node[]} children
 */

/** At most this often, in milliseconds, while something moves. */
const INTERVAL = 120;
const CONTROLS = ["button", "radio", "slider"];
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowDown: -1, ArrowLeft: -1, ArrowRight: 1, ArrowUp: 1 };

export class Mirror {
  #game;
  #root = element("mirror", HTMLElement);
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #isDue = false;

  /** @param {import("./cangua_web.js").Game} game */
  constructor(game) {
    this.#game = game;
    relayInput(this.#root, (target, key) => {
      const steps = target.getAttribute("role") === "slider" ? STEPS[key] : undefined;
      if (target.tabIndex < 0 || (steps === undefined && key !== "Enter" && key !== " ")) return undefined;
      return () => game.act(Number(target.dataset.id), steps ?? 0);
    });
  }

  refreshSoon() {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => this.#refresh(), INTERVAL);
  }

  #refresh() {
    this.#isDue = false;
    const before = this.#elements;
    const order = [...before.values()];
    // A scroll is told of only at the next frame, and the app's older place would undo it.
    for (const own of order) if (own.onscroll) this.#reportScrolling(own);
    const focused = order.findIndex((old) => old.isSameNode(document.activeElement));
    this.#elements = new Map();
    this.#fill(this.#root, JSON.parse(this.#game.outline()), [0, 0], before);
    if (focused < 0 || order[focused].isConnected) return;
    // What had the focus has gone, so the reader goes on from the control before it, or the top.
    const earlier = order.slice(0, focused).findLast((old) => old.isConnected && old.tabIndex === 0);
    (earlier ?? this.#elements.values().next().value)?.focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement} parent
   * @param {Node[]} nodes
   * @param {number[]} origin Where the parent's content begins, in the window.
   * @param {Map<string, HTMLElement>} before
   */
  #fill(parent, nodes, origin, before) {
    const wanted = nodes.map((node) => {
      const key = `${node.role} ${node.id}`;
      const own = before.get(key) ?? this.#create(node);
      this.#elements.set(key, own);
      describe(own, node);
      const [left, top, width, height] = node.area;
      const box = `left:${left - origin[0]}px;top:${top - origin[1]}px;width:${width}px;height:${height}px`;
      set(own, "style", node.scroll ? `${box};--content-height:${node.scroll[1]}px` : box);
      const inner = [left, top - (node.scroll?.[0] ?? 0)];
      this.#fill(own, node.children, inner, before);
      return own;
    });
    // An element that is moved loses the focus, so those that stay are left where they are.
    for (const old of [...parent.children]) if (!wanted.some((own) => own === old)) old.remove();
    for (const [index, own] of wanted.entries()) {
      if (parent.children[index] !== own) parent.insertBefore(own, parent.children[index] ?? null);
    }
    if (parent === this.#root) this.#followScrolling();
  }

  /** @param {HTMLElement} list */
  #reportScrolling({ scrollTop, dataset }) {
    if (String(scrollTop) !== dataset.shown) this.#game.scroll(Number(dataset.id), scrollTop);
    dataset.shown = String(scrollTop);
  }

  #followScrolling() {
    for (const list of this.#elements.values()) {
      const { place, followed } = list.dataset;
      if (place === followed) continue;
      list.scrollTop = Number(place);
      Object.assign(list.dataset, { followed: place, shown: list.scrollTop });
    }
  }

  /** @param {Node} node */
  #create({ id, role, scroll }) {
    const own = document.createElement(role === "text" ? "p" : "div");
    own.dataset.id = String(id);
    own.tabIndex = CONTROLS.includes(role) ? 0 : -1;
    if (role !== "text" && !scroll) set(own, "role", role);
    if (scroll) {
      own.className = "list";
      // The browser scrolls it to show what a screen reader or Tab has reached.
      own.onscroll = () => this.#reportScrolling(own);
    }
    return own;
  }
}

/**
 * @param {HTMLElement} own
 * @param {Node} node
 */
function describe(own, { role, words, enabled, checked, range, scroll }) {
  if (scroll) return set(own, "data-place", String(Math.round(scroll[0])));
  if (role === "text") {
    const text = words.join(". ");
    if (own.textContent !== text) own.textContent = text;
    return;
  }
  set(own, "aria-label", words[0]);
  set(own, "aria-description", words.slice(1).join(". "));
  set(own, "aria-disabled", enabled ? "" : "true");
  set(own, role === "radio" ? "aria-checked" : "aria-pressed", checked?.toString());
  for (const [at, name] of ["now", "min", "max"].entries())
    set(own, `aria-value${name}`, range[at]?.toString());
}

/**
 * Touches the page only where something has changed, as a screen reader may repeat what has.
 * @param {HTMLElement} own
 * @param {string} name
 * @param {string | undefined} value
 */
function set(own, name, value) {
  if (!value) own.removeAttribute(name);
  else if (own.getAttribute(name) !== value) own.setAttribute(name, value);
}
