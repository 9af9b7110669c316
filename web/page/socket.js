// WebSockets.

const CHECK_EVERY_MS = 1000;

/** @type {Map<number, { socket: WebSocket, unsent: string[], watch: number }>} */
const sockets = new Map();
let lastNumber = 0;
/** @type {(number: number, text: string) => boolean} */
let tellHeard = () => false;
/** @type {(number: number) => void} */
let tellClosed = () => {};

/**
 * @param {typeof tellHeard} heard
 * @param {typeof tellClosed} closed
 */
export function listen(heard, closed) {
  tellHeard = heard;
  tellClosed = closed;
}

/**
 * @param {string} url
 * @param {number} secondsToConnect
 * @param {number} secondsOfSilence
 */
export function open(url, secondsToConnect, secondsOfSilence) {
  const number = ++lastNumber;
  const giveUp = () => {
    close(number);
    tellClosed(number);
  };
  let socket;
  try {
    socket = new WebSocket(url);
  } catch (error) {
    // A page that came by https may open no plain socket.
    console.info(error);
    setTimeout(giveUp);
    return number;
  }
  // A timer stands still while a phone sleeps, and the date does not.
  let deadline = Date.now() + 1000 * secondsToConnect;
  const watch = setInterval(() => Date.now() > deadline && giveUp(), CHECK_EVERY_MS);
  /** @type {string[]} */
  const unsent = [];
  sockets.set(number, { socket, unsent, watch });
  socket.onopen = () => unsent.splice(0).forEach((text) => send(number, text));
  socket.onmessage = ({ data }) => {
    deadline = Date.now() + 1000 * secondsOfSilence;
    if (typeof data === "string" && !tellHeard(number, data)) {
      giveUp();
    }
  };
  socket.onclose = giveUp;
  return number;
}

export function send(/** @type {number} */ number, /** @type {string} */ text) {
  const open = sockets.get(number);
  if (open?.socket.readyState === WebSocket.OPEN) {
    open.socket.send(text);
  } else {
    open?.unsent.push(text);
  }
}

export function close(/** @type {number} */ number) {
  const open = sockets.get(number);
  if (open) {
    sockets.delete(number);
    clearInterval(open.watch);
    open.socket.onmessage = open.socket.onclose = null;
    open.socket.close();
  }
}
