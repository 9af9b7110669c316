// The workers that run the game's searches and ratings, so that no frame waits for one.

import { offerReload } from "./cover.js";
import { words } from "./words.js";

/** @typedef {{ ticket: number, name: string, request: string }} Errand */
/** @typedef {{ module: WebAssembly.Module, glue: string, workerScript: string }} Program */

/** Each has a copy of the program's data, so more would cost a phone too much memory. */
const MOST_WORKERS = Math.min(Math.max((navigator.hardwareConcurrency ?? 2) - 1, 2), 4);
/** A search can be stopped only by ending its worker. Most end by themselves sooner than this. */
const GRACE_MS = 250;

/** @type {Program} */
let program;
/** @type {(ticket: number, answer: string) => void} */
let answered;
let lastTicket = 0;
/** @type {Errand[]} */
let queue = [];
/** @type {Worker[]} */
const idle = [];
/** @type {Map<Worker, Errand>} */
const busy = new Map();

/** The first is made at once, so that it is ready for the first deal. */
export function start(/** @type {Program} */ loaded) {
  program = loaded;
  idle.push(newWorker());
}

export function listen(/** @type {typeof answered} */ taker) {
  answered = taker;
}

export function send(/** @type {string} */ name, /** @type {string} */ request) {
  lastTicket += 1;
  queue.push({ ticket: lastTicket, name, request });
  handOut();
  return lastTicket;
}

export function callOff(/** @type {number} */ ticket) {
  queue = queue.filter((errand) => errand.ticket !== ticket);
  const running = [...busy].find(([, errand]) => errand.ticket === ticket);
  if (running) {
    const [worker, errand] = running;
    setTimeout(() => {
      if (busy.get(worker) === errand) {
        worker.terminate();
        busy.delete(worker);
        handOut();
      }
    }, GRACE_MS);
  }
}

function handOut() {
  for (const errand of queue.splice(0, MOST_WORKERS - busy.size)) {
    const worker = idle.pop() ?? newWorker();
    busy.set(worker, errand);
    worker.postMessage(errand);
  }
}

function newWorker() {
  const worker = new Worker(program.workerScript, { type: "module" });
  worker.postMessage({ module: program.module, glue: program.glue });
  worker.onerror = () => offerReload(words.stopped);
  worker.onmessage = ({ data }) => {
    const errand = busy.get(worker);
    if (errand) {
      busy.delete(worker);
      idle.push(worker);
      handOut();
      answered(errand.ticket, data);
    }
  };
  return worker;
}
