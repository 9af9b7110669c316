// The browser, where `usize` has 32 bits, gives the desktop's answers to the same requests.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { desktop, project } from "./host.js";
import { PHONE, setUp } from "./player.js";

/** Past 32 bits, and past what a JavaScript number holds. */
const LARGE_SEED = "18446744073709551557";
/** The bits of the number 1.0. */
const USUAL_SPEED = "4607182418800017408";

function filesIn(folder, pattern) {
  const names = readdirSync(project(folder), { recursive: true }).filter((name) =>
    pattern.test(name),
  );
  return names.map((name) => ({ name, text: readFileSync(project(`${folder}/${name}`), "utf8") }));
}

/** Each request is `{ about, name, json }`. Gives the answers, which are the same on both. */
async function compare(t, requests) {
  const { page } = await (await setUp(t, PHONE)).open();
  const input = requests.map(({ name, json }) => `${name}\t${json}\n`).join("");
  const expected = desktop(["answer"], { input }).split("\n");
  const answers = await page.evaluate((requests) => {
    const waiting = new Map();
    duilian.workers.listen((ticket, answer) => waiting.get(ticket)?.(answer));
    const ask = ({ name, json }) =>
      new Promise((resolve) => waiting.set(duilian.workers.send(name, json), resolve));
    return Promise.all(requests.map(ask));
  }, requests);
  requests.forEach(({ about }, index) => assert.equal(answers[index], expected[index], about));
  t.diagnostic(`${requests.length} answers are the same`);
  return answers;
}

test("every campaign level is dealt the same, and bots' games of it end the same", async (t) => {
  const levels = filesIn("levels", /(?<!pack)\.ron$/);
  assert.ok(levels.length > 130);
  const requests = levels.flatMap(({ name, text }) => {
    const level = JSON.stringify({ file: name, name, text });
    const deals = [1, 2, 999_999, LARGE_SEED].map((seed) => ({
      about: `${name}, seed ${seed}`,
      name: "PreviewDeal",
      json: `{"level":${level},"seed":${seed}}`,
    }));
    const trial = `{"level":${level},"seed":7,"speed":${USUAL_SPEED}}`;
    const games = ["Random", "Typical"].map((player) => ({
      about: `${name}, ${player}`,
      name: "PlayGames",
      json: `{"trial":${trial},"player":"${player}","games":{"start":0,"end":1},"detail":"Full","time":{"secs":9999,"nanos":0}}`,
    }));
    return [...deals, ...games];
  });
  await compare(t, requests);
});

test("every stored game plays back to its result", async (t) => {
  const pinned = filesIn("tests/stored", /pinned-games/).flatMap(({ name, text }) =>
    text
      .trimEnd()
      .split("\n")
      .map((line) => ({ name, text: line.slice(line.indexOf(" ") + 1) })),
  );
  const games = [...pinned, ...filesIn("tests/stored", /(game-|replay-|games.).*\.ron$/)];
  assert.ok(games.length > 110);
  const answers = await compare(
    t,
    games.map(({ name, text }) => ({
      about: name,
      name: `RestoreGame ${/\bLink\(/.test(text) ? "Link" : "Swap"}`,
      json: JSON.stringify({ record: text, game: null }),
    })),
  );
  assert.ok(answers.every((answer) => answer.startsWith('{"Ok"')));
});

test("a week of daily boards, and the first endless levels, are generated the same", async (t) => {
  const requests = ["Link", "Swap"].flatMap((mode) => [
    ...[0, 1, 2, 3, 4, 5, 6].map((day) => ["MakeDaily", { mode, day: 20_822 + day, name: "a" }]),
    ...[1, 2].map((number) => ["MakeEndless", { mode, number }]),
  ]);
  const answers = await compare(
    t,
    requests.map(([name, request]) => ({
      about: JSON.stringify(request),
      name,
      json: JSON.stringify(request),
    })),
  );
  assert.ok(!answers.includes("null"));
});
