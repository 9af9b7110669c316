// Cuts the Noto Sans fonts into the pieces that page/fonts.js fetches.

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { create } from "fontkit";
import subsetFont from "subset-font";

export const BLOCK_SIZE = 256;
/** The game's own font has the letters below this code point. */
const FIRST_SIGN = 0x2000;

/** One weight serves all of the game's, so this is the middle one. */
function read(family) {
  const name = family.toLowerCase().replaceAll(" ", "-");
  const path = `@expo-google-fonts/${name}/500Medium/${family.replaceAll(" ", "")}_500Medium.ttf`;
  return readFileSync(createRequire(import.meta.url).resolve(path));
}

const chinese = read("Noto Sans SC");
/** This is one piece, since a flag or a family is made of characters from several blocks. */
export const emoji = read("Noto Emoji");

/** Each of these is cut into a piece for each block of its range. A block goes to the last that has it. */
const CUT = [
  { font: chinese, from: FIRST_SIGN, below: Infinity },
  { font: read("Noto Sans KR"), from: 0xac00, below: 0xd800 },
];

/** Each of these is the piece for one block, whole, since its letters change with their neighbours. */
const WHOLE = new Map([
  [0x05, read("Noto Sans Hebrew")],
  [0x06, read("Noto Sans Arabic")],
  [0x09, read("Noto Sans Devanagari")],
  [0x0e, read("Noto Sans Thai")],
]);

export const fonts = [...CUT.map(({ font }) => font), ...WHOLE.values(), emoji];

function piece(font, characters) {
  // Without this it would keep each character's other forms, which the game never asks for.
  return subsetFont(font, characters, { targetFormat: "sfnt", noLayoutClosure: true });
}

/** Every character that the game's words have, and a font of just those. */
export async function firstPiece(wordsFolder) {
  const words = readdirSync(wordsFolder).map((name) =>
    readFileSync(join(wordsFolder, name), "utf8"),
  );
  const used = new Set(words.join(""));
  const characters = [...used]
    .filter((one) => one.codePointAt(0) >= FIRST_SIGN)
    .sort()
    .join("");
  return { characters, content: await piece(chinese, characters) };
}

/** A font for each block of code points, by the block's number. */
export async function blockPieces() {
  const pieces = new Map(WHOLE);
  const emojiCodes = new Set(create(emoji).characterSet);
  for (const { font, from, below } of CUT) {
    const isWanted = (code) => from <= code && code < below && !emojiCodes.has(code);
    const blocks = new Map();
    for (const code of create(font).characterSet.filter(isWanted)) {
      const block = Math.floor(code / BLOCK_SIZE);
      blocks.set(block, (blocks.get(block) ?? "") + String.fromCodePoint(code));
    }
    for (const [block, characters] of blocks) {
      pieces.set(block, await piece(font, characters));
    }
  }
  return pieces;
}
