// A player at a real Chromium. They press the canvas as anyone would, and learn what is on it, and
// where, from the elements that the page makes for a screen reader.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";

import { chromium } from "playwright-core";

import { Host } from "./host.js";

export const DESKTOP = { viewport: { width: 1100, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** With no GPU, a frame can take seconds on a busy machine. */
const PATIENCE_MS = 60_000;
export const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export function launch(args = SOFTWARE_WEBGL) {
  const executablePath =
    process.env.BROWSER_PATH ?? execSync("command -v chromium").toString().trim();
  return chromium.launch({ executablePath, args });
}

/**
 * A browser of its own and a host, for one test. The test fails if the console has shown an error, or
 * if anything was asked of another host.
 */
export async function setUp(test, device = DESKTOP, args = undefined, host = undefined) {
  host ??= await Host.start();
  const browser = await launch(args);
  const context = await browser.newContext({ locale: "en-GB", ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, "")
        .startsWith(new URL(host.address).origin)
    ) {
      faults.push(`It asked for ${request.url()}`);
    }
  });
  test.after(async () => {
    await browser.close();
    host.stop();
    assert.deepEqual(faults, []);
  });
  const open = async (fragment = "") => {
    const player = new Player(await context.newPage(), device);
    await player.page.goto(host.address + fragment);
    await player.waitForGame();
    return player;
  };
  return { host, context, open };
}

export class Player {
  constructor(page, device) {
    this.page = page;
    this.hasTouch = device.hasTouch;
    this.screen = page.locator("#reader");
  }

  async waitForGame() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    if (await this.screen.evaluate((reader) => reader.hidden)) {
      await this.page.locator("#read-aloud").press("Enter");
    }
    await this.screen.locator("*").first().waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.waitForGame();
  }

  /** A text is the whole name, or all of it up to a comma. */
  control(name) {
    const start = typeof name === "string" ? new RegExp(`^${name}(,|$)`) : name;
    return this.screen.getByLabel(start).first();
  }

  async press(name) {
    await this.pressAt(this.control(name));
  }

  async pressAt(element) {
    await element.waitFor();
    await this.frames(3);
    const { x, y, width, height } = await element.boundingBox();
    const middle = [x + width / 2, y + height / 2];
    await (this.hasTouch ? this.page.touchscreen.tap(...middle) : this.page.mouse.click(...middle));
    await this.frames(4);
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async sees(text) {
    await this.screen.getByText(text).first().waitFor();
  }

  /** What each cell holds, in reading order. */
  async board() {
    const cells = this.screen.getByRole("group").getByLabel(/row \d+, column/);
    await cells.first().waitFor();
    return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  }

  /** Asks for a hint, and makes that move. */
  async move() {
    const news = this.page.locator("#announcements");
    await this.press(/^Hint/);
    const hint = await news.getByText(/Hint: /).textContent();
    for (const [place] of [...hint.split("Hint: ")[1].matchAll(/row \d+, column \d+/g)].slice(
      0,
      2,
    )) {
      await this.press(new RegExp(`${place}(,|$)`));
    }
    await news.getByText(/Hint: /).waitFor({ state: "detached" });
    await this.rest();
  }

  /** Waits until the game has drawn nothing for a moment. */
  async rest() {
    await this.page.evaluate(async () => {
      const request = window.requestAnimationFrame;
      let hasAsked = true;
      window.requestAnimationFrame = (callback) => ((hasAsked = true), request(callback));
      while (hasAsked) {
        await new Promise(request);
        hasAsked = false;
        await new Promise((resolve) => setTimeout(resolve, 300));
        await new Promise(request);
      }
      window.requestAnimationFrame = request;
    });
  }

  async win() {
    while ((await this.screen.getByText("Well played!").count()) === 0) {
      await this.move();
    }
  }

  /** Presses a button that downloads a file, and gives that download. */
  async download(name) {
    const download = this.page.waitForEvent("download");
    await this.press(name);
    return download;
  }

  async pick(name, files) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(name);
    await (await chooser).setFiles(files);
  }

  /** Presses a button that copies, and gives the clipboard's text. */
  async copy(name) {
    await this.page.context().grantPermissions(["clipboard-read"]);
    await this.press(name);
    await this.control("Copied ✓").waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
