// Loads the game, gives it the page's interfaces, and starts it.

import { build } from "./build.js";
import * as clipboard from "./clipboard.js";
import * as cover from "./cover.js";
import * as files from "./files.js";
import * as fonts from "./fonts.js";
import * as history from "./history.js";
import { fallBackToKept, fetchKept, keepForOfflineUse, unpacked } from "./offline.js";
import * as reader from "./reader.js";
import * as seat from "./seat.js";
import * as socket from "./socket.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import * as surface from "./surface.js";
import * as typing from "./typing.js";
import { words } from "./words.js";
import * as workers from "./workers.js";

/** What the program fetches is held in memory, since a new version may replace it on the host. */
async function script(/** @type {string} */ name) {
  const text = await (await fetchKept(`${build.app}/${name}`)).text();
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

async function compile() {
  const response = await fetchKept(`${build.app}/duilian.wasm.xz`);
  const counted = response.body?.pipeThrough(cover.progressOf(build.programBytes));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(unpacked(counted), { headers }));
}

async function load() {
  const [module, glue, workerScript] = await Promise.all([
    compile(),
    script("duilian.js"),
    script("worker.js"),
    fonts.load(),
    storage.load(),
    seat.load(),
  ]);
  return { module, glue, workerScript };
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return cover.refuse(words.noWebGL);
  }
  if (!globalThis.WebAssembly || !globalThis.TransformStream) {
    return cover.refuse(words.tooOld);
  }
  let program;
  try {
    program = await load();
  } catch (error) {
    console.error(error);
    fallBackToKept();
    const isTooOld = error instanceof WebAssembly.CompileError;
    return isTooOld ? cover.refuse(words.tooOld) : cover.offerReload(words.notLoaded);
  }

  workers.start(program);
  const ofPage = { clipboard, files, fonts, history, reader, sound, surface, typing };
  const duilian = { ...ofPage, seat, socket, storage, workers, isWorker: () => false };
  Object.assign(globalThis, { duilian });
  addEventListener("error", ({ error }) => {
    // That is what a panic ends in. An extension's errors come this way too.
    if (error instanceof WebAssembly.RuntimeError) {
      cover.offerReload(words.stopped);
    }
  });
  try {
    const { default: run } = await import(program.glue);
    await run({ module_or_path: program.module });
  } catch (error) {
    console.error(error);
    return cover.offerReload(words.stopped);
  }
  keepForOfflineUse();
}

start();
