// What covers the game while it loads or cannot be played.

import { element } from "./element.js";
import { removeHome } from "./home.js";
import { isWelcoming } from "./invitation.js";
import { isVietnamese } from "./look.js";

const english = {
  loading: "Loading",
  tooOld: "This browser is too old for the game. Please update it. iPhones need iOS 15.4 or later.",
  noWebGl:
    "The game is drawn with WebGL 2, which this browser has turned off or lacks. Turn on hardware acceleration, or try another browser.",
  noStorage:
    "This browser does not let the game save. You can play, but all is forgotten when the page closes. To keep games, allow site data for this page.",
  noDownload: "The game could not be downloaded. Check your connection.",
  inApp:
    "This is the browser inside another app. Games played here stay here, cannot always be exported, and may be erased. To keep them, first open this link in Chrome or Safari, from this app's ⋯ menu.",
  forgetful:
    "An iPhone or iPad erases this game's history after a week without a visit. To keep it, tap Share, then Add to Home Screen, and play from there. That copy starts empty: bring any games over with Export and Import, under Games.",
  noPicture: "The browser keeps taking away the game's picture. Your game is saved.",
  otherTab: "The game is now open in another tab.",
  crashed: "Something went wrong. What was saved is safe.",
  playAnyway: "Play anyway",
  playHere: "Play in this tab",
  close: "Close",
  tryAgain: "Try again",
};

/** @type {typeof english} */
const vietnamese = {
  loading: "Đang tải",
  tooOld:
    "Trình duyệt này cũ quá nên không chạy được trò chơi. Bạn hãy cập nhật nhé. iPhone cần iOS 15.4 trở lên.",
  noWebGl:
    "Trò chơi cần WebGL 2, mà trình duyệt này đang tắt hoặc không có. Hãy bật tăng tốc phần cứng hoặc dùng trình duyệt khác.",
  noStorage:
    "Trình duyệt không cho trò chơi lưu dữ liệu. Bạn vẫn chơi được, nhưng đóng trang là mất hết. Muốn giữ ván cờ, hãy cho phép trang này lưu dữ liệu.",
  noDownload: "Không tải được trò chơi. Bạn kiểm tra lại mạng nhé.",
  inApp:
    "Đây là trình duyệt bên trong một ứng dụng khác. Ván chơi ở đây chỉ nằm ở đây, có khi không xuất ra được và có thể bị xoá. Muốn giữ lại, hãy mở đường dẫn này bằng Chrome hoặc Safari từ nút ⋯ của ứng dụng trước khi chơi.",
  forgetful:
    "iPhone và iPad sẽ xoá lịch sử trò chơi nếu một tuần bạn không mở. Muốn giữ lại, hãy chạm Chia sẻ, chọn Thêm vào Màn hình chính rồi chơi ở đó. Bản đó lúc đầu trống: bạn dùng Xuất tệp và Nhập tệp trong mục Ván đã lưu để chuyển các ván sang.",
  noPicture: "Trình duyệt cứ làm mất hình của trò chơi. Ván cờ của bạn vẫn được lưu.",
  otherTab: "Trò chơi đang mở ở một thẻ khác.",
  crashed: "Có trục trặc rồi. Những gì đã lưu vẫn còn nguyên.",
  playAnyway: "Cứ chơi",
  playHere: "Chơi trong thẻ này",
  close: "Đóng",
  tryAgain: "Thử lại",
};

/** @typedef {keyof typeof english} Phrase */

const phrases = () => (isVietnamese() ? vietnamese : english);
const game = element("game", HTMLElement);
const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);
const button = element("action", HTMLButtonElement);

element("stuck", HTMLElement).remove();
progress.setAttribute("aria-label", phrases().loading);

/** @param {number} bytes How many more have arrived. */
export function advance(bytes) {
  progress.value += bytes;
}

/** Shows the game, unless a message is waiting to be read, or a name to be given. */
export function lift() {
  if (message.textContent !== "" || isWelcoming()) return;
  removeHome();
  cover.hidden = true;
  game.inert = false;
  element("canvas", HTMLElement).focus();
}

export function lower() {
  removeHome();
  cover.hidden = false;
  game.inert = true;
}

/**
 * Shows a message until its button is pressed.
 * @param {Phrase} text
 * @param {Phrase} action
 * @returns {Promise<void>}
 */
export async function tell(text, action) {
  message.textContent = phrases()[text];
  button.textContent = phrases()[action];
  lower();
  button.hidden = false;
  progress.hidden = true;
  button.focus({ preventScroll: true });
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
