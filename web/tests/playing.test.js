// Playing, by mouse at a desktop's size and by touch at a phone's.

import assert from "node:assert/strict";
import { test } from "node:test";

import { codeOf } from "./host.js";
import { DESKTOP, PHONE, SOFTWARE_WEBGL, setUp } from "./player.js";

for (const [name, device] of Object.entries({ mouse: DESKTOP, touch: PHONE })) {
  test(`a level of each game is won by ${name}, and Back goes back a screen at a time`, async (t) => {
    const player = await (await setUp(t, device)).open();
    for (const mode of ["Link Two", "Swap Three"]) {
      await player.press(`Play, ${mode}`);
      await player.win();
      await player.page.goBack();
      await player.control(/You are here/).waitFor();
      await player.page.goBack();
      await player.control(`Map 1/\\d+, ${mode}`).waitFor();
    }
    await player.page.goBack();
    assert.equal(player.page.url(), "about:blank");
  });
}

test("at rest nothing is drawn, and sound waits for the first press", async (t) => {
  const { context, open } = await setUp(t);
  await context.addInitScript(() => {
    window.counts = { draws: 0, sounds: 0 };
    const count = (type, method, what) => {
      const real = type.prototype[method];
      type.prototype[method] = function (...args) {
        counts[what] += 1;
        return real.apply(this, args);
      };
    };
    count(WebGL2RenderingContext, "drawArraysInstanced", "draws");
    count(AudioBufferSourceNode, "start", "sounds");
    // The press that turns the reader's elements on would be the first.
    if (location.protocol === "http:") {
      localStorage.setItem("duilian-screen-reader", "on");
    }
  });
  const player = await open();
  const counts = () => player.page.evaluate(() => window.counts);
  await player.rest();
  assert.equal((await counts()).sounds, 0);

  await player.press("Play");
  await player.board();
  await player.page.waitForTimeout(5000);
  await player.rest();
  const before = await counts();
  assert.ok(before.draws > 0 && before.sounds > 0);
  await player.page.waitForTimeout(3000);
  assert.deepEqual(await counts(), before);
});

test("a screen reader's own clicks make a move, and its focus follows the keys", async (t) => {
  const player = await (await setUp(t)).open();
  await player.control("Play").dispatchEvent("click");
  await player.board();
  for (const column of [1, 2]) {
    await player.control(new RegExp(`row 2, column ${column}`)).dispatchEvent("click");
    await player.rest();
  }
  await player.page.locator("#announcements").getByText("5 pairs left").waitFor();
  await player.page.keyboard.press("ArrowRight");
  await player.page.locator(':focus[aria-label$="row 2, column 3"]').waitFor();
});

test("the game fills what a notch leaves of a phone, whichever way it is held", async (t) => {
  // Chromium gives a canvas twice the pixels only if it is told both ways.
  const args = [...SOFTWARE_WEBGL, "--force-device-scale-factor=2"];
  const { context, open } = await setUp(t, { ...PHONE, deviceScaleFactor: 2 }, args);
  const player = await open();
  const { page } = player;
  const browser = await context.newCDPSession(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await browser.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, bottom: 21 } });
  await player.rest();
  assert.deepEqual(await page.locator("#game").boundingBox(), {
    x: 47,
    y: 0,
    width: 797,
    height: 369,
  });
  await player.press("Play");
  await player.move();

  await browser.send("Input.synthesizePinchGesture", {
    x: 400,
    y: 200,
    scaleFactor: 2,
    gestureSourceType: "touch",
  });
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollY]), [1, 0]);
});

test("a timed game pauses in a hidden tab, and loses none of that time", async (t) => {
  const player = await (
    await setUp(t)
  ).open("#" + codeOf(t, `Link(board: ["1 1 2 2"], seconds: 600)`));
  await player.move();
  const setHidden = (value) =>
    player.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      // An hour passes, in which the game gets no frame.
      const now = performance.now.bind(performance);
      performance.now = () => now() + (value ? 3_600_000 : 0);
    }, value);
  await setHidden(true);
  await setHidden(false);
  await player.press("Resume");
  await player.sees(/^[89]:\d\d left/);
});

test("a browser with no WebGL 2 is told so, and fetches no game", async (t) => {
  const { host, context } = await setUp(t, DESKTOP, ["--disable-webgl2"]);
  const page = await context.newPage();
  await page.goto(host.address);
  await page.getByText("needs WebGL 2").waitFor();
  assert.ok(!host.requests.some((path) => path.includes("wasm")));
});

test("the daily board and free play each take a move, and a bot takes the lead in a race", async (t) => {
  const player = await (await setUp(t, PHONE)).open();
  const ways = [["Daily board"], ["More to play", "Free play", "Play"]];
  for (const presses of ways) {
    for (const name of presses) {
      await player.press(name);
    }
    await player.board();
    await player.move();
    await player.reload();
  }
  for (const name of ["More to play", "Race", "Start"]) {
    await player.press(name);
  }
  await player.sees("bot leads");
});

test("a win is in the records, and its replay plays", async (t) => {
  const player = await (await setUp(t, PHONE)).open("#" + codeOf(t, `Link(board: ["1 1"])`));
  await player.win();
  for (const name of ["Save replay", "Title screen", "More to play", "Records"]) {
    await player.press(name);
  }
  await player.control(/sent/).waitFor();
  for (const name of ["Back", "More to play", "Replays", /sent/]) {
    await player.press(name);
  }
  await player.sees("Move 1 of 1");
});
