// The fonts for Chinese and other scripts. The first piece has the game's own characters, one
// has all emoji, and each other piece has one block of code points.

import { build } from "./build.js";
import { fetchKept, unpacked } from "./offline.js";

const { folder, firstCharacters, blocks, blockSize } = build.fonts;
/** The first half of a keycap is a digit, and U+20E3 is the second. */
const EMOJI = /[\p{Emoji}\u20e3]/u;

/** @type {Uint8Array} */
let first;
/** @type {(name: string, piece: Uint8Array) => void} */
let receive;
const unfetched = new Set([...blocks.map(String), "emoji"]);
/** @type {Set<string>} */
const failed = new Set();

async function piece(/** @type {Promise<Response>} */ response) {
  return new Uint8Array(await new Response(unpacked((await response).body)).arrayBuffer());
}

export async function load() {
  first = await piece(fetchKept(`${build.app}/first.ttf.xz`));
}

export function firstPiece() {
  return first;
}

export function listen(/** @type {typeof receive} */ taker) {
  receive = taker;
  addEventListener("online", () => [...failed].forEach(fetchPiece));
}

export function fetchFor(/** @type {string} */ characters) {
  for (const character of characters) {
    const block = Math.floor((character.codePointAt(0) ?? 0) / blockSize);
    const name = EMOJI.test(character) ? "emoji" : String(block);
    if (!firstCharacters.includes(character) && unfetched.delete(name)) {
      fetchPiece(name);
    }
  }
}

/** With no network, the piece's characters show as boxes until it is back. */
function fetchPiece(/** @type {string} */ name) {
  failed.delete(name);
  piece(fetchKept(`${folder}/${name}.ttf.xz`, "fonts")).then(
    (content) => receive(`piece ${name}`, content),
    () => failed.add(name),
  );
}
