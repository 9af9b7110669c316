// The sheet over the game, which shows that it is loading or says why it cannot run.

import { element } from "./elements.js";
import { words } from "./words.js";

const cover = element("cover", HTMLDivElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLParagraphElement);
const reload = element("reload", HTMLButtonElement);

document.documentElement.lang = words.language;
message.textContent = words.loading;
reload.textContent = words.reload;
reload.addEventListener("click", () => location.reload());

/** A stream that moves the bar as so many bytes pass through it. */
export function progressOf(/** @type {number} */ bytes) {
  progress.max = bytes;
  return new TransformStream({
    transform(chunk, onward) {
      progress.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
}

export function remove() {
  cover.hidden = true;
}

export function refuse(/** @type {string} */ why) {
  message.textContent = why;
  progress.hidden = true;
  cover.hidden = false;
}

export function offerReload(/** @type {string} */ why) {
  refuse(why);
  reload.hidden = false;
  reload.focus();
}
