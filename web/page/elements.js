// Finding the elements of index.html, and laying others over the game.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`The page has no ${type.name} with the id ${id}`);
  }
  return found;
}

export const canvas = element("game", HTMLCanvasElement);

/** @typedef {[left: number, top: number, right: number, bottom: number]} Bounds */

/**
 * @param {HTMLElement} overlay
 * @param {Bounds} bounds In the screen's own pixels.
 */
export function place(overlay, [left, top, right, bottom]) {
  const pixels = (/** @type {number} */ length) => `${length / devicePixelRatio}px`;
  overlay.style.left = pixels(left);
  overlay.style.top = pixels(top);
  overlay.style.width = pixels(right - left);
  overlay.style.height = pixels(bottom - top);
}
