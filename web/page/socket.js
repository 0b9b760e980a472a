// The WebSocket to a broker, and the page's part in invitations.

/** @typedef {[socket: number, news: true | Uint8Array | string]} News Opened, bytes, or why it closed. */

/** A flood cannot fill the memory: what does not fit is lost, and is asked for again. */
const MOST_UNHEARD = 1024;
const INVITATION = /^#table-/;

/** src/host.rs declares the same methods. */
export class WebSocketLink {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {News[]} */
  #unheard = [];
  #wake = () => {};
  #isCut = false;

  /**
   * @param {number} number
   * @param {string} url
   */
  open(number, url) {
    this.close();
    if (this.#isCut) return;
    // From here on the seat is stored, and a reload must return to it.
    if (invitation()) history.replaceState(history.state, "", address());
    try {
      this.#socket = Object.assign(new WebSocket(url, "mqtt"), {
        binaryType: /** @type {const} */ ("arraybuffer"),
        onopen: () => this.#tell([number, true]),
        onmessage: (/** @type {MessageEvent} */ { data }) =>
          data instanceof ArrayBuffer && this.#tell([number, new Uint8Array(data)]),
        // A browser does not say why.
        onclose: () => this.#tell([number, ""]),
      });
    } catch (error) {
      // An https page may not open a ws:// address.
      this.#tell([number, error instanceof Error ? error.message : ""]);
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  send(bytes) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  close() {
    this.#socket?.close();
    this.#socket = undefined;
  }

  /** Closes for good, as another tab has taken over. */
  cut() {
    this.#isCut = true;
    this.close();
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

  address() {
    return address();
  }

  /** @param {News} news */
  #tell(news) {
    if (this.#unheard.length < MOST_UNHEARD) this.#unheard.push(news);
    this.#wake();
  }
}

/** The invitation in the page's address, if there is one. */
export function invitation() {
  return INVITATION.test(location.hash) ? location.hash : undefined;
}

function address() {
  return location.origin + location.pathname;
}

/**
 * Plain http has neither sharing nor a clipboard, and the app then shows the text to be copied.
 * @param {string} text
 * @returns {Promise<"over" | "copied">}
 */
export async function shareText(text) {
  if (!navigator.share) return navigator.clipboard.writeText(text).then(() => "copied");
  await navigator.share({ text }).catch((error) => {
    if (error.name !== "AbortError") throw error;
  });
  return "over";
}
