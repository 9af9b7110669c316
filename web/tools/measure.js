// Measures the site in Chromium, for docs/figures.md. It needs Linux.
//   SITE=target/dist/web node web/tools/measure.js

import { readFileSync } from "node:fs";

import { Host } from "../tests/host.js";
import { PHONE, Player, launch } from "../tests/player.js";

const RUNS = 3;
const MIB = 1 << 20;
/** 10 Mbit/s with 50 ms of delay. */
const MOBILE_NETWORK = {
  offline: false,
  latency: 50,
  downloadThroughput: 1.25e6,
  uploadThroughput: -1,
};

/** The seconds from asking for the page until the first level's board can be played. */
async function secondsToBoard(player, address) {
  const start = performance.now();
  await player.page.goto(address);
  await player.waitForGame();
  await player.control("Play").dispatchEvent("click");
  await player.board();
  return (performance.now() - start) / 1000;
}

/** The memory of the largest of the browser's processes for pages, which has the workers too. */
async function residentMib(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const kib = ({ id }) =>
    Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(kib)) / 1024;
}

async function run(network) {
  const host = await Host.start();
  const browser = await launch();
  const context = await browser.newContext({ locale: "en-GB", ...PHONE });
  await context.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => (window.program = await instantiate(...args));
  });
  const player = new Player(await context.newPage(), PHONE);
  if (network) {
    await (
      await context.newCDPSession(player.page)
    ).send("Network.emulateNetworkConditions", network);
  }
  const firstVisit = await secondsToBoard(player, host.address);
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await player.rest();
  const figures = {
    "MB sent": host.bytes / 1e6,
    "seconds to a board, first visit": firstVisit,
    "MiB in the game's own heap":
      (await player.page.evaluate(() => program.exports.memory.buffer.byteLength)) / MIB,
    "MiB resident in the page's process": await residentMib(browser),
    "seconds to a board, next visit": await secondsToBoard(player, host.address),
  };
  await browser.close();
  host.stop();
  return figures;
}

for (const [name, network] of Object.entries({
  "On loopback": undefined,
  "At 10 Mbit/s": MOBILE_NETWORK,
})) {
  const runs = [];
  while (runs.length < RUNS) {
    runs.push(await run(network));
  }
  console.log(`${name}, the median of ${RUNS} runs:`);
  for (const figure of Object.keys(runs[0])) {
    const sorted = runs.map((figures) => figures[figure]).sort((one, other) => one - other);
    console.log(`  ${sorted[RUNS >> 1].toFixed(1)} ${figure}`);
  }
}
