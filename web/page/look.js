// The page's language and look, which follow the game's, and are remembered for index.html.

import { remember } from "./memory.js";

const page = document.documentElement;

/**
 * @param {string} language
 * @param {string} look "light", "dark", or anything else for the system's.
 */
export function setLocaleAndTheme(language, look) {
  page.lang = language;
  page.dataset.look = look;
  remember("look", `${language} ${look}`);
}

export const isVietnamese = () => page.lang === "vi";
