// The WebSockets to brokers.

import { invitation, isWelcoming } from "./invitation.js";

/**
 * Opened, bytes, why it closed, or `false` if the server is full.
 * @typedef {[socket: number, news: boolean | Uint8Array | string]} News
 */

/** A flood cannot fill the memory: what does not fit is lost, and is asked for again. */
const MOST_UNHEARD = 1024;
const TRY_AGAIN_LATER = 1013;

/** src/host.rs declares the same methods. */
export class WebSocketLink {
  /** @type {Map<number, WebSocket>} */
  #sockets = new Map();
  /** @type {News[]} */
  #unheard = [];
  #wake = () => {};
  #isCut = false;

  /**
   * @param {number} number
   * @param {string} url
   */
  open(number, url) {
    if (this.#isCut) return;
    try {
      const socket = Object.assign(new WebSocket(url, "mqtt"), {
        binaryType: /** @type {const} */ ("arraybuffer"),
        onopen: () => this.#tell([number, true]),
        onmessage: (/** @type {MessageEvent} */ { data }) =>
          data instanceof ArrayBuffer && this.#tell([number, new Uint8Array(data)]),
        // A browser says no more of why.
        onclose: (/** @type {CloseEvent} */ { code }) => this.#tell([number, code !== TRY_AGAIN_LATER && ""]),
      });
      this.#sockets.set(number, socket);
    } catch (error) {
      // An https page may not open a ws:// address.
      this.#tell([number, error instanceof Error ? error.message : ""]);
    }
    // From here on the seat is stored, and a reload must return to it.
    if (invitation() && !isWelcoming()) history.replaceState(history.state, "", address());
  }

  /**
   * @param {number} number
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  send(number, bytes) {
    const socket = this.#sockets.get(number);
    if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
  }

  /** @param {number} number */
  close(number) {
    this.#sockets.get(number)?.close();
    this.#sockets.delete(number);
  }

  /** Closes for good, as another tab has taken over. */
  cut() {
    this.#isCut = true;
    for (const number of this.#sockets.keys()) this.close(number);
  }

  /** @returns {Promise<News>} */
  async next() {
    for (;;) {
      const news = this.#unheard.shift();
      if (news) return news;
      await new Promise((woken) => {
        this.#wake = () => woken(undefined);
      });
    }
  }

  /** A hub marks the page that it serves. */
  isFromHub() {
    return "hub" in document.documentElement.dataset;
  }

  /** scripts/server marks its page with the path of its broker. */
  siteBroker() {
    const path = document.documentElement.dataset.broker;
    return path && location.origin.replace("http", "ws") + path;
  }

  address() {
    return address();
  }

  /** @param {News} news */
  #tell(news) {
    if (this.#unheard.length < MOST_UNHEARD) this.#unheard.push(news);
    this.#wake();
  }
}

function address() {
  return location.origin + location.pathname;
}
