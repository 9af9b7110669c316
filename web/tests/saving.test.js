// Nothing is lost: not by a reload, a second tab, a browser that refuses, or a move to the desktop.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { codeOf, desktop, project, scratch } from "./host.js";
import { PHONE, setUp } from "./player.js";

test("a game goes on after a reload, and after its tab was closed", async (t) => {
  const { open } = await setUp(t, PHONE);
  let player = await open();
  await player.press("Play");
  const goOn = async (leave) => {
    await player.move();
    const board = await player.board();
    await leave();
    await player.press("Continue");
    assert.deepEqual(await player.board(), board);
  };
  await goOn(() => player.reload());
  await goOn(async () => {
    await player.page.close();
    player = await open();
  });
});

test("what two open tabs each win is all there in a third", async (t) => {
  const { open } = await setUp(t, PHONE);
  const tabs = { "Link Two": await open(), "Swap Three": await open() };
  for (const [mode, player] of Object.entries(tabs)) {
    await player.page.bringToFront();
    await player.press(`Play, ${mode}`);
    await player.win();
  }
  const third = await open();
  for (const mode of Object.keys(tabs)) {
    await third.control(`Map 1/\\d+, ${mode}`).waitFor();
  }
});

/** Dismisses the message, and checks that the next move does not bring it back. */
async function assertToldOnce(player, message) {
  await player.sees(message);
  await player.press("OK");
  await player.move();
  assert.equal(await player.screen.getByText(message).count(), 0);
}

test("where saving is forbidden, that is said once and the game plays on", async (t) => {
  const { context, open } = await setUp(t, PHONE);
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const player = await open("#" + codeOf(t, `Link(board: ["1 1 2 2"])`));
  await assertToldOnce(player, "does not let the game save");
});

test("where there is no room, that is said once, and all is saved when there is", async (t) => {
  const { context, open } = await setUp(t, PHONE);
  await context.addInitScript(() => {
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      if (window.isFull) {
        Object.defineProperty(this, "error", { value: new DOMException("", "QuotaExceededError") });
        return this.abort();
      }
      commit.call(this);
    };
  });
  const player = await open();
  await player.page.evaluate(() => (window.isFull = true));
  await player.press("Play");
  await player.move();
  await assertToldOnce(player, "has no room");

  await player.page.evaluate(() => (window.isFull = false));
  await player.move();
  await player.reload();
  await player.press("Continue");
  await player.sees("3 pairs left");
});

test("a file that does not fit keeps no move from being saved", async (t) => {
  const { open } = await setUp(t, PHONE);
  const player = await open();
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    const { commit } = IDBTransaction.prototype;
    IDBObjectStore.prototype.put = function (file) {
      this.transaction.isTooLarge ||= file.content?.length > 100_000;
      return put.call(this, file);
    };
    IDBTransaction.prototype.commit = function () {
      (this.isTooLarge ? this.abort : commit).call(this);
    };
    duilian.storage.put("/tiles/large.png", new Uint8Array(200_000), 0);
  });
  await player.press("OK");
  await player.press("Play");
  await player.move();
  await player.reload();
  await player.press("Continue");
  await player.sees("5 pairs left");
});

test("a tab that started without its database writes over nothing when that comes back", async (t) => {
  const { context, open } = await setUp(t, PHONE);
  const first = await open();
  await first.press("Play");
  await first.win();
  await first.page.close();

  await context.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    window.isBroken = location.hash !== "";
    IDBFactory.prototype.open = function (...args) {
      if (window.isBroken) {
        throw new DOMException("", "UnknownError");
      }
      return open.apply(this, args);
    };
  });
  const second = await open("#" + codeOf(t, `Link(board: ["1 1"])`));
  await second.press("OK");
  await second.win();
  await second.page.evaluate(() => (window.isBroken = false));
  await second.press("Retry this deal");
  await second.win();

  await (await open()).control(/^Map 1\/\d+, Link Two/).waitFor();
});

test("a backup moves from the browser to the desktop, and back with what was there", async (t) => {
  const { open } = await setUp(t, PHONE);
  const player = await open();
  await player.press("Play");
  await player.move();
  const board = await player.board();
  await player.page.goBack();
  await player.control(/You are here/).waitFor();
  await player.page.goBack();
  await player.press("Settings");
  await player.press("Backup");
  const download = await player.download("Save a backup");
  assert.match(download.suggestedFilename(), /^backup-.*\.duilian$/);

  const home = scratch(t);
  desktop(["backup", "--restore", await download.path()], { home });
  const games = join(home, "duilian/games");
  const game = JSON.parse(
    desktop([
      "replay",
      join(
        games,
        readdirSync(games).find((name) => name.endsWith(".ron")),
      ),
      "--json",
    ]),
  );
  assert.deepEqual([game.name, game.moves], ["First Pairs", 1]);
  desktop(["backup", "--restore", project("tests/stored/3/backup.duilian")], { home });

  const elsewhere = await (await setUp(t, PHONE)).open();
  await elsewhere.press("Settings");
  await elsewhere.press("Backup");
  await elsewhere.pick("Restore a backup…", desktop(["backup"], { home }));
  await elsewhere.sees("The backup has been added");
  // Closing a menu goes back in the browser's history, which would call off a reload under way.
  await elsewhere.rest();
  await elsewhere.reload();
  await elsewhere.press("More to play");
  await elsewhere.press("Packs");
  await elsewhere.control("Winter Tales").waitFor();
  await elsewhere.press("Back");
  await elsewhere.press(/^Map/);
  await elsewhere.press(/First Pairs/);
  assert.deepEqual(await elsewhere.board(), board);
});

test("a dropped pack is installed, and a replay is saved as a download", async (t) => {
  const player = await (await setUp(t, PHONE)).open();
  await player.page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "pack.zip"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...readFileSync(project("tests/stored/3/pack.zip"))],
  );
  await player.press(/You are here/);
  await player.win();
  const replay = await player.download("Save replay");
  assert.equal(JSON.parse(desktop(["replay", await replay.path(), "--json"])).status, "won");
});
