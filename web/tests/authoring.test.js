// The editors.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { desktop, scratch } from "./host.js";
import { setUp } from "./player.js";

test("the workbench rates a new level, keeps it, and gives it as a download", async (t) => {
  const player = await (await setUp(t)).open();
  await player.press("Create");
  await player.press("Level editor");
  await player.press("Link Two");
  await player.sees(/after 1,?000 games/);
  await player.sees("This deal can be won");
  const level = await player.download("Download");
  assert.equal(JSON.parse(desktop(["solve", await level.path(), "--json"])).result, "solved");

  await player.reload();
  await player.press("Create");
  await player.press("My levels, Link Two");
  await player.control(/my-level-1/).waitFor();
});

test("a new pack is exported as a download that the desktop accepts", async (t) => {
  const player = await (await setUp(t)).open();
  await player.press("Create");
  await player.press("New pack");
  await player.page.keyboard.press("3");
  await player.rest();
  const zip = await player.download("Export");
  const file = join(scratch(t), zip.suggestedFilename());
  await zip.saveAs(file);
  assert.equal(JSON.parse(desktop(["check", file, "--json"])).ok, true);
});

test("a pack that was made here can be deleted, and stays so after a reload", async (t) => {
  const player = await (await setUp(t)).open();
  const showPacks = async () => {
    await player.reload();
    await player.press("More to play");
    await player.press("Packs");
  };
  const assertListsNone = async () => {
    await player.control("New pack").waitFor();
    await player.rest();
    assert.equal(await player.control("Edit").count(), 0);
  };
  await player.press("Create");
  await player.press("New pack");
  await player.page.keyboard.press("3");
  await player.rest();
  await player.download("Export");

  await showPacks();
  await player.press("Delete");
  await player.sees("Delete this pack?");
  await player.press("Delete");
  await player.control("Delete").waitFor({ state: "detached" });
  await assertListsNone();
  await showPacks();
  await assertListsNone();
});
