import assert from "node:assert/strict";
import test from "node:test";
import {
  AT_A_CHOICE,
  asked,
  control,
  newPhone,
  open,
  picture,
  ready,
  savedGame,
  store,
  takeAStep,
  tap,
  UPRIGHT,
  until,
} from "./phone.js";
import { serve } from "./site.js";

/**
 * @param {Map<string, Buffer<ArrayBuffer>>} files
 * @param {string} old The folder of their build.
 */
function nextBuild(files, old) {
  return new Map(
    [...files].map(([path, file]) => [
      path.replace(old, "build-next"),
      path.includes("/") || /\.(png|br)$/.test(path)
        ? file
        : Buffer.from(String(file).replaceAll(old, "build-next")),
    ]),
  );
}

test("loading shows its progress, and a broken download can be tried again", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  const whole = site.send;
  let cut = () => {};
  site.send = (path, file, response) => {
    if (!path.endsWith(".wasm")) return whole(path, file, response);
    response.write(file.subarray(0, file.length / 2));
    cut = () => response.destroy();
  };
  const page = await phone.newPage();
  await page.goto(site.url);
  const position = () =>
    page.locator("progress").evaluate((/** @type {HTMLProgressElement} */ bar) => bar.position);
  await until("half of the download", async () => Math.abs((await position()) - 0.5) < 0.01);
  await picture(page, "loading");

  cut();
  await page.getByText("could not be downloaded").waitFor();
  site.send = whole;
  await page.getByRole("button", { name: "Try again" }).tap();
  await ready(page);
});

test("a new build replaces the old one whole, and one that is half there does not", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  const page = await open(phone, site.url);
  const build = () =>
    page.locator("script[src]").evaluate((script) => script.getAttribute("src")?.split("/")[0]);
  const cached = () => page.evaluate(() => caches.keys());
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready)
        .update()
        .then(() => navigator.serviceWorker.ready);
      while (installing && !["activated", "redundant"].includes(installing.state)) {
        await new Promise((changed) => installing.addEventListener("statechange", changed));
      }
      return installing?.state;
    });
  await until("the offline copy", () => page.evaluate(() => navigator.serviceWorker.controller !== null));
  assert.equal(site.requests.filter((path) => path.endsWith(".wasm")).length, 1);
  await page.evaluate(() => caches.open("another site's").then(() => {}));
  await page.reload();
  await ready(page);
  const [old, before] = [(await build()) ?? assert.fail(), await cached()];

  const next = nextBuild(site.files, old);
  site.files = new Map([...next].filter(([path]) => !path.endsWith(".wasm")));
  assert.equal(await update(), "redundant");
  assert.deepEqual(await cached(), before);

  site.files = next;
  assert.equal(await update(), "activated");
  site.stop();
  assert.ok(await page.evaluate(async (font) => (await fetch(font)).ok, `${old}/emoji.ttf`));
  await page.goto(`${site.url}index.html?from=a-friend`);
  await ready(page);
  assert.equal(await build(), "build-next");
  assert.deepEqual((await cached()).sort(), before.map((name) => name.replace(old, "build-next")).sort());
});

test("an app that is never closed finds a new build, and offers it once the game is left", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  await store(phone, AT_A_CHOICE);
  const page = await open(phone, site.url);
  const script = () => page.locator("script[src]").getAttribute("src");
  await until("the offline copy", () => page.evaluate(() => navigator.serviceWorker.controller !== null));
  await tap(page, "Continue");
  site.files = nextBuild(site.files, String(await script()).split("/")[0]);
  await page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return new Promise((changed) =>
      navigator.serviceWorker.addEventListener("controllerchange", () => changed(0)),
    );
  });
  await takeAStep(page);
  const game = await savedGame(page);
  await tap(page, "Pause", "Home");
  await picture(page, "update");
  await Promise.all([page.waitForEvent("load"), control(page, "Update").tap()]);
  await ready(page);
  assert.equal(await script(), "build-next/main.js");
  assert.deepEqual(await savedGame(page), game);
  assert.ok(!site.requests.some((path) => path.includes("-scalar")));
});

test("a tap that is made while the game loads is kept, and is acted on", async (t) => {
  for (const [name, entries, viewport] of /** @type {const} */ ([
    ["First time?", {}, UPRIGHT],
    ["Today's puzzles", {}, { width: 1280, height: 800 }],
    ["Continue", AT_A_CHOICE, { width: 412, height: 915 }],
  ])) {
    const [site, phone] = [await serve(t), await newPhone(t, { viewport, serviceWorkers: "block" })];
    await store(phone, entries);
    const page = await (name === "Continue" ? open(phone, site.url) : phone.newPage());
    await (await phone.newCDPSession(page)).send("Network.clearBrowserCache");
    let resolve = () => {};
    const tapped = new Promise((done) => {
      resolve = () => done(0);
    });
    // A newcomer does not wait even for the page's script.
    const held = name === "Continue" ? /\.wasm$/ : /\.(wasm|js)$/;
    const whole = site.send;
    site.send = (path, file, response) =>
      void (held.test(path) ? tapped : Promise.resolve()).then(() => whole(path, file, response));
    await page.goto(site.url, { waitUntil: "commit" });
    await page.getByRole("radio", { name }).tap();
    await picture(page, `kept-tap-${viewport.width}`);
    resolve();
    await page.getByRole("img", { name: "Board" }).waitFor();
    await phone.close();
  }
});

test("the privacy policy is on the site, in both languages", async (t) => {
  const [site, page] = [await serve(t), await (await newPhone(t)).newPage()];
  await page.goto(`${site.url}privacy.html`);
  assert.deepEqual(await page.locator("h1").allTextContents(), ["Quyền riêng tư", "Privacy"]);
  const [vietnamese, english] = await Promise.all(
    ["vi", "en"].map((id) => page.locator(`#${id} h2 + p`).count()),
  );
  assert.ok(vietnamese > 5 && vietnamese === english);
  await picture(page, "privacy");
});

test("Chromium finds nothing wrong with the manifest, and every icon is there", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  const page = await open(phone, site.url);
  const browser = await phone.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src } of JSON.parse(String(data)).icons) assert.ok(site.files.has(src), src);
  // The test's own browser is a private one.
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

test("without WebGL, the page says so and gives up the download", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t, { flags: ["--disable-3d-apis"] })];
  const whole = site.send;
  /** @type {import("node:http").ServerResponse[]} */
  const begun = [];
  site.send = (path, file, response) =>
    path.endsWith(".wasm") ? void begun.push(response) : whole(path, file, response);
  const page = await phone.newPage();
  await page.goto(site.url);
  await page.getByText("WebGL 2").waitFor();
  await picture(page, "no-webgl");
  await until("the download to end", () => begun.every((response) => response.destroyed));
});

test("where storage is refused, the page says so and the game can still be played", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t, { locale: "vi-VN" })];
  await phone.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  const page = await phone.newPage();
  await page.goto(site.url);
  await page.getByText("không cho trò chơi lưu").waitFor();
  await page.getByRole("button", { name: "Cứ chơi" }).tap();
  await ready(page);
  await tap(page, "English", "Play here", "Start");
  await asked(page).tap();
  await page.locator("[aria-live]").getByText("You rolled").first().waitFor({ state: "attached" });
});

test("a script that is missing, or too new to parse, is not a bar that loads for ever", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  const [path, script] = [...site.files].find(([path]) => path.endsWith("/main.js")) ?? assert.fail();
  const page = await phone.newPage();
  for (const spoil of [() => site.files.delete(path), () => site.files.set(path, Buffer.from("a ?! b"))]) {
    spoil();
    await page.goto(site.url);
    assert.ok(await page.getByText("has not started").isVisible());
  }
  await picture(page, "stuck");
  site.files.set(path, script);
  await (await phone.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.getByRole("link", { name: "Try again" }).tap();
  await ready(page);
});

test("a browser that runs no modules, or cannot compile the app, is told to update", async (t) => {
  const site = await serve(t);
  const scriptless = await (await newPhone(t, { javaScriptEnabled: false })).newPage();
  await scriptless.goto(site.url);
  await scriptless.getByText("update this browser").waitFor();

  const whole = site.send;
  site.send = (path, file, response) =>
    whole(path, path.endsWith(".wasm") ? file.subarray(1) : file, response);
  const page = await (await newPhone(t)).newPage();
  await page.goto(site.url);
  await page.getByText("too old").waitFor();
});

test("a game that is started before the weights have come waits for them", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  const whole = site.send;
  let deliver = () => {};
  site.send = (path, file, response) => {
    if (path.endsWith("weights.bin")) deliver = () => whole(path, file, response);
    else whole(path, file, response);
  };
  const page = await open(phone, site.url);
  await tap(page, "Play here", "Red seat", "Master computer", "Quick", "Start");
  await page.getByRole("dialog", { name: "Still downloading" }).waitFor();
  await picture(page, "downloading");
  deliver();
  await page.getByRole("img", { name: "Board" }).waitFor();
  await until("a move", async () => /[a-x]/.test((await savedGame(page)).turns));
});

test("a game can be played without the late art, which is asked for again until it comes", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  const whole = site.send;
  site.send = (path, file, response) =>
    path.endsWith("art.json") ? void response.destroy() : whole(path, file, response);
  await store(phone, AT_A_CHOICE);
  const page = await open(phone, site.url);
  await tap(page, "Continue");
  await takeAStep(page);
  const board = page.getByRole("img", { name: "Board" });
  await asked(page).waitFor();
  await picture(page, "without-art");
  // A picture with the homes and the mascots in it takes far more bytes.
  const bare = (await board.screenshot()).length;
  site.send = whole;
  await until("the mascots", async () => (await board.screenshot()).length > 1.5 * bare);
  await picture(page, "with-art");
});

test("the puzzles come with the weights, and an answer outlasts a reload", async (t) => {
  const [site, phone] = [await serve(t), await newPhone(t)];
  await phone.clock.setFixedTime("2027-02-06T12:00:00");
  const page = await open(phone, site.url);
  await tap(page, /^Today's puzzles/, /^A\. /);
  await page.locator("[aria-live]").getByText("is best. It").waitFor({ state: "attached" });
  await picture(page, "puzzle");
  await page.reload();
  await ready(page);
  await tap(page, /^Today's puzzles/);
  await page.getByText("Puzzle 2 of 5").waitFor();
});
