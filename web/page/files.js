// Files going out of the page and coming into it.

import { isInApp } from "./browser.js";

/**
 * Whether the person went ahead, or nothing where this browser has no way to save the file.
 * @param {File} file
 * @param {boolean} prefersSharing
 * @returns {Promise<boolean | undefined>}
 */
export async function handOver(file, prefersSharing) {
  // Chromium shares only some kinds of file, and JSON is not among them. The game imports either.
  const forms = [file, new File([file], `${file.name}.txt`, { type: "text/plain" })];
  const shared = (prefersSharing || isInApp) && forms.find((form) => navigator.canShare?.({ files: [form] }));
  if (shared) return share(shared);
  if (isInApp) return undefined;
  const link = Object.assign(document.createElement("a"), {
    download: file.name,
    href: URL.createObjectURL(file),
  });
  link.click();
  // Safari reads the file only once the person has confirmed.
  setTimeout(() => URL.revokeObjectURL(link.href), 10 * 60_000);
  return true;
}

/** @param {File} file */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
    throw error;
  }
}

/**
 * At most `limit + 1` bytes of the chosen file, or nothing if none is chosen.
 * @param {number} limit
 */
export async function upload(limit) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // iPhones send no event to an input outside the document.
  document.body.append(input);
  await new Promise((chosen) => {
    input.onchange = input.oncancel = chosen;
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  return file && new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
