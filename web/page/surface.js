// The canvas: which input is the game's, and whether the player is there.

import * as cover from "./cover.js";
import { canvas } from "./elements.js";

/** With Ctrl or Command, these are the game's, and all others are the browser's. */
const COMMAND_LETTERS = ["a", "o", "s", "y", "z"];
const GAMEPAD_POLL_MS = 30;

let hiddenBefore = 0;
/** @type {number | undefined} */
let hiddenSince = document.hidden ? performance.now() : undefined;

export function millisecondsHidden() {
  return hiddenBefore + (hiddenSince === undefined ? 0 : performance.now() - hiddenSince);
}

export function reveal() {
  cover.remove();
}

/** Gives the game a key that was pressed while another element had the focus. */
export function passOnKey(/** @type {KeyboardEvent} */ event) {
  keepFromBrowser(event);
  canvas.dispatchEvent(new KeyboardEvent(event.type, keyOf(event)));
}

function keyOf(/** @type {KeyboardEvent} */ event) {
  const { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey } = event;
  return { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey };
}

/** Shift+Tab stays the browser's, so that the keyboard has a way out of the game. */
function keepFromBrowser(/** @type {KeyboardEvent} */ event) {
  const isBrowsers =
    event.ctrlKey || event.metaKey
      ? !COMMAND_LETTERS.includes(event.key.toLowerCase())
      : event.altKey || /^F\d/.test(event.key) || (event.key === "Tab" && event.shiftKey);
  if (!isBrowsers) {
    event.preventDefault();
  }
}

export function listen(/** @type {() => void} */ wake) {
  canvas.addEventListener("keydown", keepFromBrowser);
  // Without these the page would scroll or zoom, or open a menu of its own.
  for (const type of ["touchstart", "wheel", "contextmenu", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  // Keys go to the body once whatever had the focus is gone.
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    addEventListener(type, (event) => event.target === document.body && passOnKey(event));
  }
  // A phone takes the graphics from a page in the background. Every move is saved by then.
  canvas.addEventListener("webglcontextlost", reloadOnceSeen);
  followFocus();
  watchGamepads(wake);
}

function reloadOnceSeen() {
  if (document.hidden) {
    document.addEventListener("visibilitychange", reloadOnceSeen, { once: true });
  } else {
    location.reload();
  }
}

/**
 * The game pauses and falls silent when its canvas loses the focus. That is to mean that the player
 * has left the page, and not that a text field or a screen reader has the focus within it.
 */
function followFocus() {
  for (const type of ["focus", "blur"]) {
    const holdBack = (/** @type {Event} */ event) => {
      if (event.target === canvas && event.isTrusted) {
        event.stopImmediatePropagation();
      }
    };
    addEventListener(type, holdBack, { capture: true });
  }

  const isPresent = () => document.hasFocus() && !document.hidden;
  const tell = () => canvas.dispatchEvent(new FocusEvent(isPresent() ? "focus" : "blur"));
  // The game first gets a frame in which to learn that the player was away.
  const tellLater = () => requestAnimationFrame(() => requestAnimationFrame(tell));
  addEventListener("blur", tell);
  addEventListener("focus", tellLater);
  document.addEventListener("visibilitychange", () => {
    hiddenBefore = millisecondsHidden();
    hiddenSince = document.hidden ? performance.now() : undefined;
    (document.hidden ? tell : tellLater)();
  });
  // A phone may show a page that it has not given the focus.
  canvas.addEventListener("pointerdown", () => canvas.dispatchEvent(new FocusEvent("focus")));
}

function watchGamepads(/** @type {() => void} */ wake) {
  let lastUse = "";
  const look = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const use = pads.map((pad) => pad.timestamp).join();
    if (use !== lastUse) {
      lastUse = use;
      wake();
    }
    if (pads.length > 0) {
      setTimeout(look, GAMEPAD_POLL_MS);
    } else {
      waitForOne();
    }
  };
  const waitForOne = () => addEventListener("gamepadconnected", look, { once: true });
  waitForOne();
}
