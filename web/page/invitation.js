// The page's part in an invitation: it says who invites, and takes a name while the game loads.

import { element } from "./element.js";
import { isVietnamese } from "./look.js";

const MARKER = "#table-";
/** crates/together/src/invitation.rs writes its length, this version, a secret and a key first. */
const VERSION = 2;
const NAME_AT = 2 + 16 + 32;

const form = element("welcome", HTMLFormElement);
const field = element("rider", HTMLInputElement);

/** The invitation in the page's address, if there is one. */
export function invitation() {
  return location.hash.startsWith(MARKER) ? location.hash : undefined;
}

/**
 * Who invites. There is nothing for an invitation that the game will have to explain.
 * @param {string} text
 */
function hostOf(text) {
  const code = /^[\w-]*/.exec(text.slice(MARKER.length))?.[0] ?? "";
  const base64 = `${code}AAA`.replace(/-/g, "+").replace(/_/g, "/");
  const bytes = Uint8Array.from(atob(base64.slice(0, -(base64.length % 4) || undefined)), (c) =>
    c.charCodeAt(0),
  );
  if (bytes[1] !== VERSION || bytes[0] * 4 > code.length * 3) return undefined;
  const name = new TextDecoder().decode(bytes.subarray(NAME_AT + 1, NAME_AT + 1 + bytes[NAME_AT]));
  return name.replace(/\p{C}/gu, "").trim();
}

/**
 * Gives the name with which the person joins, or at once nothing if they have not been asked.
 * @returns {Promise<string | undefined>}
 */
export async function welcome() {
  const host = hostOf(invitation() ?? "");
  if (host === undefined) return undefined;
  const [title, label, join] = isVietnamese()
    ? [host ? `${host} rủ bạn chơi cá ngựa!` : "Mời bạn vào chơi cá ngựa!", "Tên của bạn", "Vào chơi"]
    : [host ? `${host} invites you to play!` : "You are invited to a race!", "Your name", "Join"];
  element("welcome-title", HTMLElement).textContent = title;
  element("rider-label", HTMLElement).textContent = label;
  element("join", HTMLElement).textContent = join;
  offerTheApp();
  form.hidden = false;
  await new Promise((joined) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      joined(undefined);
    };
  });
  form.hidden = true;
  return field.value;
}

/** Only the game's own package is given the link. Without it, Android comes back to this page. */
function offerTheApp() {
  const code = /^#([\w-]*)/.exec(location.hash)?.[1];
  const fallback = encodeURIComponent(location.href);
  Object.assign(element("to-app", HTMLAnchorElement), {
    href: `intent://join/${code}#Intent;scheme=cangua;package=app.cangua.game;S.browser_fallback_url=${fallback};end`,
    textContent: isVietnamese() ? "Mở trong ứng dụng" : "Open in the app",
    hidden: !/Android/.test(navigator.userAgent),
  });
}

export const isWelcoming = () => !form.hidden;

/** @param {string | undefined} name Who last played on this device. */
export function suggestName(name) {
  if (name && field.value === "") field.value = name;
}
