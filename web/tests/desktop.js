// The desktop game on a display of its own, with a mouse, a keyboard and a camera pointed at it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BETWEEN_TAPS, until } from "./phone.js";
import { BUILT } from "./site.js";

const PROGRAMS = process.env.PROGRAMS ?? "../target/debug";
const SIZE = [1040, 680];

/**
 * Starts a program that ends with the test.
 * @param {import("node:test").TestContext} test
 * @param {string} program
 * @param {string[]} options
 */
function start(test, program, options, env = process.env) {
  const child = spawn(program, options, { env, stdio: ["ignore", "pipe", "inherit"] });
  test.after(() => child.kill("SIGKILL"));
  return child;
}

/** @param {import("node:stream").Readable} output */
async function firstLine(output) {
  return String((await once(output, "data"))[0]).trim();
}

/**
 * The address of a `cangua-lab hub` that serves the build.
 * @param {import("node:test").TestContext} test
 */
export async function hub(test) {
  const { stdout } = start(test, join(PROGRAMS, "cangua-lab"), ["hub", "--listen", "0", "--site", BUILT]);
  return (await firstLine(stdout)).replace("ws:", "http:");
}

/**
 * A `cangua-lab host` that waits at a hub for one guest. It gives its link, and then the result.
 * @param {import("node:test").TestContext} test
 * @param {string} address
 * @param {object} rules
 */
export async function labHost(test, address, rules) {
  const state = mkdtempSync(join(tmpdir(), "cangua-"));
  const table = [
    "--broker",
    address.replace("http:", "ws:"),
    "--devices",
    "2",
    "--rules",
    JSON.stringify(rules),
  ];
  const { stdout } = start(test, join(PROGRAMS, "cangua-lab"), ["host", ...table, "--state", state]);
  test.after(() => rmSync(state, { recursive: true, maxRetries: 5 }));
  return { link: await firstLine(stdout), result: firstLine(stdout) };
}

/**
 * @param {import("node:test").TestContext} test
 * @param {Record<string, unknown>} documents What its storage begins with.
 */
export async function newDesktop(test, documents) {
  const screen = start(test, "Xvfb", [
    "-displayfd",
    "1",
    "-nolisten",
    "tcp",
    "-screen",
    "0",
    `${SIZE.join("x")}x24`,
  ]);
  const display = { DISPLAY: `:${await firstLine(screen.stdout)}`, WAYLAND_DISPLAY: "" };
  const env = { ...process.env, ...display, SLINT_BACKEND: "winit-software", WINIT_X11_SCALE_FACTOR: "1" };
  const run = (/** @type {string} */ line) => execFileSync("sh", ["-c", line], { env, encoding: "utf8" });

  const data = mkdtempSync(join(tmpdir(), "cangua-"));
  const entries = Object.entries(documents).map(([name, document]) => [name, JSON.stringify(document)]);
  for (const [name, text] of entries) writeFileSync(join(data, name), text);
  start(
    test,
    join(PROGRAMS, "cangua"),
    ["--data-dir", data, "--listen", "127.0.0.1:0", "--site", BUILT],
    env,
  );
  test.after(() => rmSync(data, { recursive: true, maxRetries: 5 }));
  const window = run("timeout 120 xdotool search --sync --onlyvisible --class cangua").trim();
  run(`xdotool windowfocus --sync ${window}`);
  await sleep(5 * BETWEEN_TAPS);

  /** @param {string} command */
  const xdotool = async (command) => {
    run(`xdotool ${command}`);
    await sleep(2 * BETWEEN_TAPS);
  };
  return {
    /**
     * Where these controls are, found by making the same taps on a headless twin.
     * @param {string[]} taps
     */
    locate(...taps) {
      const input = JSON.stringify({
        size: SIZE,
        locale: "en",
        entries: Object.fromEntries(entries),
        name: "Twin",
        taps,
      });
      return String(execFileSync(join(PROGRAMS, "examples/locate"), { input }))
        .trim()
        .split("\n");
    },
    click: (/** @type {string} */ point) => xdotool(`mousemove --window ${window} ${point} click 1`),
    type: (/** @type {string} */ text) => xdotool(`type ${text} && xdotool key Return`),
    key: (/** @type {string} */ key) => run(`xdotool key ${key}`),
    scan: () =>
      until("a QR code", () => run("import -window root png:- | zbarimg -q --raw png:- || true").trim()),
    picture(/** @type {string} */ name) {
      if (process.env.SCREENSHOTS) run(`import -window root "$SCREENSHOTS/${name}.png"`);
    },
    /** @returns {import("./phone.js").SavedGame[]} */
    ended() {
      const folder = join(data, "ended");
      const names = existsSync(folder) ? readdirSync(folder) : [];
      return names.map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
    },
  };
}
