// Keeping the screen on. A page on plain http has no wake lock, but a video that plays does as well.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined>} */
let lock = Promise.resolve(undefined);
/** @type {HTMLVideoElement | undefined} */
let video;

// The browser drops the lock, and pauses the video, whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepScreenOn(isWanted));

/** @param {boolean} on */
export function keepScreenOn(on) {
  isWanted = on;
  const isDue = on && !document.hidden;
  if (navigator.wakeLock) {
    lock = lock
      .then(async (held) => {
        await held?.release();
        return isDue ? navigator.wakeLock.request("screen") : undefined;
      })
      // A phone that is saving its battery refuses, and its screen dims as usual.
      .catch(() => undefined);
  } else if (isDue) {
    video ??= endlessVideo();
    video.play().catch(() => undefined);
  } else video?.pause();
}

/** It is silent, has one pixel, and must be in view to count. */
function endlessVideo() {
  const picture = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const srcObject = picture.captureStream();
  picture.getContext("2d")?.fillRect(0, 0, 1, 1);
  const video = Object.assign(document.createElement("video"), {
    id: "awake",
    muted: true,
    playsInline: true,
  });
  video.setAttribute("aria-hidden", "true");
  return document.body.appendChild(Object.assign(video, { srcObject }));
}
