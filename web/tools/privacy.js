// Prints the site's privacy policy, from the texts that the app shows.

import { readFileSync } from "node:fs";

/** @type {(line: string) => string} */
function element(line) {
  const [, marks, text] = /^(#*) ?(.*)/.exec(line) ?? [];
  const tag = marks ? `h${marks.length}` : "p";
  return `<${tag}>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</${tag}>`;
}

const sections = ["vi", "en"].map((language) => {
  const text = readFileSync(new URL(`../../assets/privacy/${language}.txt`, import.meta.url), "utf8");
  const lines = text.split(/\r?\n/).filter(Boolean);
  return `<section id="${language}" lang="${language}">\n${lines.map(element).join("\n")}\n</section>`;
});
console.log(`<!doctype html>
<html lang="vi">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Cờ Cá Ngựa: Quyền riêng tư · Privacy</title>
<body style="max-width: 40rem; margin: auto; padding: 1rem; font: 1.1rem/1.5 system-ui, sans-serif">
<a href="./">Cờ Cá Ngựa</a> · <a href="#en" lang="en">English</a>
${sections.join("\n<hr>\n")}`);
