// Calling a person to their turn while the page is out of their sight.

const TITLE = document.title;
const TAG = "turn";

/** @type {string | undefined} */
let words;

document.addEventListener("visibilitychange", show);
addEventListener("focus", show);
addEventListener("blur", show);

const isElsewhere = () => document.hidden || !document.hasFocus();

/** @param {string | undefined} text Nothing ends the call. */
export function call(text) {
  words = text;
  show();
  if (text && isElsewhere()) notify(text).catch(console.warn);
}

function show() {
  const isCalling = words !== undefined && isElsewhere();
  document.title = isCalling ? `● ${words}` : TITLE;
  if (!isCalling) withdraw().catch(console.warn);
}

/** Android shows only those of a service worker, which a page on plain http cannot have. */
const notifier = async () =>
  window.Notification?.permission === "granted" ? navigator.serviceWorker?.getRegistration() : undefined;

/** @param {string} text */
async function notify(text) {
  await withdraw();
  await (await notifier())?.showNotification(TITLE, { body: text, tag: TAG, icon: "icon-192.png" });
}

async function withdraw() {
  for (const shown of (await (await notifier())?.getNotifications({ tag: TAG })) ?? []) shown.close();
}

export const canAskToNotify = () => isSecureContext && window.Notification?.permission === "default";

export function askToNotify() {
  Notification.requestPermission().catch(console.warn);
}
