// The canvas says nothing to a screen reader, so all that it shows is laid over it as clear
// elements, each with its role, name and place.

import { element } from "./element.js";
import { relayInput } from "./relay.js";

/**
 * What src/outline.rs describes.
 * @typedef {object} Node
 * @property {string} id
 * @property {string} role
 * @property {number[]} area
 * @property {[string, string][]} facts
 * @property {[number, number] | null} scroll
 * @property {Node[]} children
 */

/** At most this often, in milliseconds, while something moves. */
const INTERVAL = 120;
/** @type {Record<string, string | undefined>} Slint's roles. Any other is plain text. */
const ROLES = {
  button: "button",
  dialog: "dialog",
  image: "img",
  "progress-indicator": "progressbar",
  "radio-button": "radio",
  "radio-group": "radiogroup",
  slider: "slider",
};
const CONTROLS = ["button", "radio", "slider"];
const HOLDERS = ["dialog", "list", "radio-group"];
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
      return () => game.act(target.dataset.id ?? "", steps ?? 0);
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
    const wanted = nodes.flatMap((node) => {
      const facts = Object.fromEntries(node.facts);
      // The page has a live region of its own.
      if (facts["live-region"] || !(HOLDERS.includes(node.role) || words(node).length)) return [];
      const key = `${node.role} ${node.id}`;
      const own = before.get(key) ?? this.#create(node);
      this.#elements.set(key, own);
      describe(own, node, facts);
      const [left, top, width, height] = node.area;
      const box = `left:${left - origin[0]}px;top:${top - origin[1]}px;width:${width}px;height:${height}px`;
      set(own, "style", node.scroll ? `${box};--content-height:${node.scroll[1]}px` : box);
      const inner = [left, top - (node.scroll?.[0] ?? 0)];
      if (HOLDERS.includes(node.role)) this.#fill(own, node.children, inner, before);
      return [own];
    });
    // An element that is moved loses the focus, so those that stay are left where they are.
    for (const old of [...parent.children]) if (!wanted.some((own) => own === old)) old.remove();
    for (const [index, own] of wanted.entries()) {
      if (parent.children[index] !== own) parent.insertBefore(own, parent.children[index] ?? null);
    }
    if (parent === this.#root) this.#followScrolling();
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
    const own = document.createElement(ROLES[role] || scroll ? "div" : "p");
    own.dataset.id = id;
    own.tabIndex = CONTROLS.includes(ROLES[role] ?? "") ? 0 : -1;
    set(own, "role", ROLES[role]);
    if (scroll) {
      own.className = "list";
      // The browser scrolls it to show what a screen reader or Tab has reached.
      own.onscroll = () => {
        if (String(own.scrollTop) !== own.dataset.shown) this.#game.scroll(id, own.scrollTop);
        own.dataset.shown = String(own.scrollTop);
      };
    }
    return own;
  }
}

/**
 * All that a node and those in it say, each thing once.
 * @param {Node} node
 * @returns {string[]}
 */
function words(node) {
  const { label, description } = Object.fromEntries(node.facts);
  const all = [label, description, ...node.children.flatMap(words)].map((text) => text?.trim());
  return all.filter((text, index) => text && !all.slice(0, index).some((said) => said?.includes(text)));
}

/**
 * @param {HTMLElement} own
 * @param {Node} node
 * @param {Record<string, string | undefined>} facts
 */
function describe(own, node, facts) {
  if (node.scroll) return set(own, "data-place", String(Math.round(node.scroll[0])));
  const role = ROLES[node.role];
  if (!role) {
    const text = words(node).join(". ");
    if (own.textContent !== text) own.textContent = text;
    return;
  }
  set(own, "aria-label", facts.label);
  set(own, "aria-description", HOLDERS.includes(node.role) ? "" : words(node).slice(1).join(". "));
  set(own, "aria-disabled", facts.enabled === "false" ? "true" : "");
  set(
    own,
    role === "radio" ? "aria-checked" : "aria-pressed",
    facts.checkable === "true" ? facts.checked : "",
  );
  set(own, "aria-valuenow", facts.value?.replace("%", ""));
  set(own, "aria-valuemin", facts["value-minimum"]);
  set(own, "aria-valuemax", facts["value-maximum"]);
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
