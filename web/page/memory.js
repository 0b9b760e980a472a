// The page's own small notes. Where storage is refused or full, they are simply not kept.

/** @typedef {"localStorage" | "sessionStorage"} Place */

/**
 * @param {string} name
 * @param {Place} place
 */
export function recall(name, place = "localStorage") {
  try {
    return window[place].getItem(`cangua-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @param {Place} place
 */
export function remember(name, text, place = "localStorage") {
  try {
    window[place].setItem(`cangua-${name}`, text);
  } catch (error) {
    console.warn(error);
  }
}
