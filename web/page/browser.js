// Which kind of browser this is, where that decides what becomes of the history. No feature
// can be asked about instead.

const agent = navigator.userAgent;
// An iPad calls itself a Mac.
const isIos = /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Inside a chat app, which has storage of its own and ignores downloads. */
export const isInApp =
  !isInstalled &&
  (/FBAN|FBAV|FB_IAB|Instagram|Zalo|Line\/|MicroMessenger|; wv\)/.test(agent) ||
    (isIos && !/Safari\//.test(agent)));

/** Outside the home screen, iOS erases a site's storage after seven days without a visit. */
export const isForgetful = isIos && !isInstalled;
