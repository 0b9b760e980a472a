// The page's language and look, which follow the game's, and are remembered for the next load.

import { recall, remember } from "./memory.js";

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

const [language, look = ""] = recall("look")?.split(" ") ?? [];
page.lang = language ?? (/^vi\b/i.test(navigator.language) ? "vi" : "en");
page.dataset.look = look;

export const isVietnamese = () => page.lang === "vi";
