// Offering a text to other apps, and copying it.

/**
 * @param {string} text
 * @returns {Promise<"over" | "copied">}
 */
export async function shareText(text) {
  if (!navigator.share) return copyText(text);
  await navigator.share({ text }).catch((error) => {
    if (error.name !== "AbortError") throw error;
  });
  return "over";
}

/**
 * Plain http has no clipboard, and a chat app's browser may refuse it. Both allow the old command.
 * @param {string} text
 * @returns {Promise<"copied">}
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const asker = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.appendChild(field).select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (asker instanceof HTMLElement) asker.focus();
    if (!isCopied) throw new Error("the browser does not allow copying");
  }
  return "copied";
}
