// The game for a screen reader: an unseen element for each of its texts, controls and cells.
//
// A page cannot tell whether a screen reader listens, and keeping the elements costs each frame some
// work. So the page's first button turns them on, and the browser remembers that.

import { canvas, element, place } from "./elements.js";
import { passOnKey } from "./surface.js";
import * as typing from "./typing.js";
import { words } from "./words.js";

/**
 * @typedef {object} TreeNode
 * @property {string} id
 * @property {string | null} role
 * @property {string | null} label
 * @property {string | null} value
 * @property {string | null} language
 * @property {boolean | null} isChecked
 * @property {boolean} isDisabled
 * @property {boolean} isAnnouncement
 * @property {{ now: number, least: number, most: number } | null} slider
 * @property {import("./elements.js").Bounds | null} bounds
 * @property {string[]} children
 */

const CHOICE = "duilian-screen-reader";
/** @type {Record<string, number>} */
const SLIDER_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const root = element("reader", HTMLDivElement);
const announcements = element("announcements", HTMLDivElement);
const readAloud = element("read-aloud", HTMLButtonElement);

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** The ids of what the game last said has the focus, and of what it last announced. */
let focused = "";
let announced = "";

/**
 * @param {() => void} start
 * @param {(id: string, action: "click" | "focus" | "set", value: number) => void} act
 */
export function listen(start, act) {
  const idOf = (/** @type {Event} */ { target }) =>
    (target instanceof HTMLElement && target.dataset.node) || "";
  root.addEventListener("click", (event) => act(idOf(event), "click", 0));
  root.addEventListener("focusin", (event) => {
    if (idOf(event) !== focused) {
      act(idOf(event), "focus", 0);
    }
  });
  root.addEventListener("keydown", (event) => {
    // A phone's screen reader moves a slider by these keys.
    const now = elements.get(idOf(event))?.ariaValueNow;
    if (now && event.key in SLIDER_STEPS) {
      act(idOf(event), "set", Number(now) + SLIDER_STEPS[event.key]);
    } else {
      passOnKey(event);
    }
  });
  root.addEventListener("keyup", passOnKey);

  const turnOn = () => {
    readAloud.textContent = words.stopReadingAloud;
    root.hidden = false;
    canvas.ariaLabel = canvas.role = null;
    start();
  };
  readAloud.textContent = words.readAloud;
  readAloud.hidden = false;
  readAloud.addEventListener("click", () => {
    if (root.hidden) {
      turnOn();
      withLocalStorage((stored) => stored.setItem(CHOICE, "on"));
    } else {
      withLocalStorage((stored) => stored.removeItem(CHOICE));
      location.reload();
    }
  });
  withLocalStorage((stored) => stored.getItem(CHOICE) && turnOn());
}

function withLocalStorage(/** @type {(stored: Storage) => unknown} */ use) {
  try {
    use(localStorage);
  } catch {
    // Where it is forbidden, the button is there at each visit.
  }
}

export function show(/** @type {string} */ json) {
  /** @type {{ nodes: TreeNode[], focus: string }} */
  const { nodes, focus } = JSON.parse(json);
  const [top, ...rest] = nodes;
  document.documentElement.lang = top.language ?? words.language;

  const announcement = rest.find((node) => node.isAnnouncement);
  if (announcement && announcement.id !== announced) {
    announced = announcement.id;
    // A new element is spoken even if it has the words of the last.
    const line = document.createElement("p");
    line.textContent = announcement.value;
    announcements.replaceChildren(line);
  }

  const shown = rest.filter((node) => !node.isAnnouncement);
  elements = new Map(shown.map((node) => [node.id, described(node)]));
  arrange(root, top.children);
  for (const group of shown.filter((node) => node.children.length > 0)) {
    arrange(/** @type {HTMLElement} */ (elements.get(group.id)), group.children);
  }

  const isLost = document.activeElement === document.body || document.activeElement === canvas;
  if ((focus !== focused || isLost) && !typing.isOpen()) {
    focused = focus;
    elements.get(focus)?.focus({ preventScroll: true });
  }
}

/** The node's element, which is the same one for as long as the node is there. */
function described(/** @type {TreeNode} */ node) {
  const shown = elements.get(node.id) ?? document.createElement("div");
  const isControl = node.role !== null && node.role !== "group";
  const attributes = {
    "data-node": node.id,
    role: node.role,
    tabindex: isControl ? -1 : null,
    "aria-label": node.label,
    "aria-checked": node.isChecked,
    "aria-disabled": node.isDisabled || null,
    "aria-valuenow": node.slider?.now ?? null,
    "aria-valuemin": node.slider?.least ?? null,
    "aria-valuemax": node.slider?.most ?? null,
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) {
      shown.removeAttribute(name);
    } else if (shown.getAttribute(name) !== String(value)) {
      shown.setAttribute(name, String(value));
    }
  }
  if (node.role === null && shown.textContent !== node.value) {
    shown.textContent = node.value;
  }
  if (node.bounds) {
    // A group starts at the game's corner, since its cells are placed from there.
    const [left, top, right, bottom] = node.bounds;
    place(shown, node.role === "group" ? [0, 0, right, bottom] : [left, top, right, bottom]);
  }
  return shown;
}

/** Moves as few elements as it can, since one that is moved loses the focus. */
function arrange(/** @type {HTMLElement} */ parent, /** @type {string[]} */ ids) {
  const wanted = new Set(ids.map((id) => elements.get(id)).filter((child) => child !== undefined));
  for (const child of [...parent.children]) {
    if (!wanted.has(/** @type {HTMLElement} */ (child))) {
      child.remove();
    }
  }
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) {
      next = next.nextElementSibling;
    } else {
      parent.insertBefore(child, next);
    }
  }
}
