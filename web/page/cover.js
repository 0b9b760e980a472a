// What covers the game while it loads or cannot be played.

import { element } from "./element.js";

const english = {
  loading: "Loading",
  tooOld: "This browser is too old for the game. Please update it. iPhones need iOS 16.4 or later.",
  noWebGl:
    "The game is drawn with WebGL 2, which this browser has turned off or lacks. Turn on hardware acceleration, or try another browser.",
  noStorage:
    "This browser does not let the game save. You can play, but all is forgotten when the page closes. To keep games, allow site data for this page.",
  noDownload: "The game could not be downloaded. Check your connection.",
  otherTab: "The game is now open in another tab.",
  crashed: "Something went wrong. What was saved is safe.",
  playAnyway: "Play anyway",
  playHere: "Play here",
  tryAgain: "Try again",
};

/** @type {typeof english} */
const vietnamese = {
  loading: "Đang tải",
  tooOld:
    "Trình duyệt này cũ quá nên không chạy được trò chơi. Bạn hãy cập nhật nhé. iPhone cần iOS 16.4 trở lên.",
  noWebGl:
    "Trò chơi cần WebGL 2, mà trình duyệt này đang tắt hoặc không có. Hãy bật tăng tốc phần cứng hoặc dùng trình duyệt khác.",
  noStorage:
    "Trình duyệt không cho trò chơi lưu dữ liệu. Bạn vẫn chơi được, nhưng đóng trang là mất hết. Muốn giữ ván cờ, hãy cho phép trang này lưu dữ liệu.",
  noDownload: "Không tải được trò chơi. Bạn kiểm tra lại mạng nhé.",
  otherTab: "Trò chơi đang mở ở một thẻ khác.",
  crashed: "Có trục trặc rồi. Những gì đã lưu vẫn còn nguyên.",
  playAnyway: "Cứ chơi",
  playHere: "Chơi ở đây",
  tryAgain: "Thử lại",
};

/** @typedef {keyof typeof english} Phrase */

const isVietnamese = /^vi\b/i.test(navigator.language);
const phrases = isVietnamese ? vietnamese : english;
const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);
const button = element("action", HTMLButtonElement);

document.documentElement.lang = isVietnamese ? "vi" : "en";
progress.setAttribute("aria-label", phrases.loading);

/** @param {number} bytes How many more have arrived. */
export function advance(bytes) {
  progress.value += bytes;
}

/** Shows the game, unless a message is waiting to be read. */
export function lift() {
  cover.hidden = message.textContent === "";
}

/**
 * Shows a message until its button is pressed.
 * @param {Phrase} text
 * @param {Phrase} action
 * @returns {Promise<void>}
 */
export async function tell(text, action) {
  message.textContent = phrases[text];
  button.textContent = phrases[action];
  cover.hidden = button.hidden = false;
  progress.hidden = true;
  button.focus();
  await new Promise((pressed) => {
    button.onclick = pressed;
  });
  message.textContent = "";
  button.hidden = true;
  progress.hidden = false;
}

/**
 * Shows a message whose only way out is to load the page again.
 * @param {Phrase} text
 * @param {Phrase} action
 */
export async function stop(text, action = "tryAgain") {
  await tell(text, action);
  location.reload();
}
