// Lessons, made in the page from a pasted list.

import assert from "node:assert/strict";
import { test } from "node:test";

import { codeOf } from "./host.js";
import { PHONE, setUp } from "./player.js";

test("a list that is pasted on a phone is played by reading its tiles", async (t) => {
  const { open } = await setUp(t, PHONE);
  const teacher = await open();
  for (const button of ["Create", /^New lesson/, /Type or paste a list/]) {
    await teacher.press(button);
  }
  await teacher.page.keyboard.insertText("1. apple 苹果\n2. pear 梨\n3. plum 李子");
  await teacher.sees("plum = 李子");
  await teacher.page.locator("textarea").blur();
  await teacher.press(/^Pairs need no path/);
  await teacher.press("Play");
  for (const face of ["apple", "苹果", "pear", "梨", "plum", "李子"]) {
    await teacher.press(face);
  }
  await teacher.sees("Well played!");
});

test("the fonts for other scripts are fetched once a tile needs them", async (t) => {
  const { open, host } = await setUp(t, PHONE);
  const pairs = `("שלום", "peace"), ("كتاب", "किताब"), ("แมว", "🐈"), ("물", "⏰🇰🇷")`;
  const level = `Link(board: ["? ? ? ?", "? ? ? ?"], pairs: [${pairs}])`;
  const pupil = await open(`#${codeOf(t, level)}`);
  await pupil.control("שלום").waitFor();
  await pupil.rest();
  const pieces = host.requests.flatMap((path) => path.match(/fonts-\w+\/(\w+)\./)?.[1] ?? []);
  const blocks = [0x05, 0x06, 0x09, 0x0e, 0xbb].map(String);
  assert.deepEqual(pieces.sort(), [...blocks, "emoji"].sort());
});
