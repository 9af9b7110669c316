// Rooms, on the desktop's `duilian serve`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { RoomServer, codeOf } from "./host.js";
import { PHONE, SOFTWARE_WEBGL, setUp } from "./player.js";

const LEVEL = `Link(name: "Rows", board: ["1 1", "2 2", "3 3"])`;

async function takeRow(player, row) {
  await player.page.bringToFront();
  for (const column of [1, 2]) {
    await player.press(new RegExp(`row ${row}, column ${column}(,|$)`));
  }
}

/** A host in a new room. `link` is the path of that room. */
async function openRoom(t) {
  const args = [...SOFTWARE_WEBGL, `--host-resolver-rules=MAP ${RoomServer.NAME} 127.0.0.1`];
  const server = await RoomServer.start();
  const { open } = await setUp(t, PHONE, args, server);
  const host = await open(`#${codeOf(t, LEVEL)}`);
  assert.equal(await host.page.evaluate(() => isSecureContext), false);
  for (const button of ["Pause", "Race on this level", /^Race in a room/, "Host a room"]) {
    await host.press(button);
  }
  const link = await host.screen.getByText(/\/rooms\/\w{6}$/).textContent();
  return { open, host, link: link.slice(server.address.length) };
}

test("two phones race on a classroom's plain http, and a reloaded one keeps its place", async (t) => {
  const { open, host, link } = await openRoom(t);
  const guest = await open(link);
  await guest.sees("2 players");
  await host.page.bringToFront();
  await host.press("Start");
  await takeRow(guest, 1);
  await host.page.bringToFront();
  await host.sees("Player 2, 33%");

  await guest.rest();
  const board = await guest.board();
  await guest.reload();
  assert.deepEqual(await guest.board(), board);
  await takeRow(guest, 2);
  await takeRow(guest, 3);
  await host.page.bringToFront();
  await host.sees("Player 2 wins");
  await guest.page.bringToFront();
  await guest.sees("You win!");
});

test("a closed tab's seat goes to the next tab that opens the room's link, and to no other", async (t) => {
  const { open, host, link } = await openRoom(t);
  const closed = await open(link);
  await closed.sees("2 players");
  await host.page.bringToFront();
  await host.press("Start");
  await takeRow(closed, 1);
  await host.page.bringToFront();
  await host.sees("Player 2, 33%");
  await closed.page.close();

  const withoutLink = await open();
  await withoutLink.press("More to play");
  await withoutLink.control("Free play").waitFor();
  await withoutLink.page.close();

  const reopened = await open(link);
  await takeRow(reopened, 2);
  await takeRow(reopened, 3);
  await reopened.sees("You win!");
});

test("where a closed tab's seat is gone, the link gives a new one", async (t) => {
  const { open, host, link } = await openRoom(t);
  const closed = await open(link);
  await closed.sees("2 players");
  await closed.page.close();
  await host.page.bringToFront();
  await host.press(/^Player 2/);
  await host.press("Remove from the room");
  await host.sees("One player");

  await (await open(link)).sees("2 players");
});
