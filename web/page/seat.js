// The seat in a room, which outlasts a reload of its tab and even the closing of it.
//
// A tab keeps its seat in `sessionStorage`, and notes in `localStorage` when it took it. A new tab
// calls a roll of the others, and a noted seat that none answers for is abandoned. Web Locks would
// tell the same, but a page on plain http has none. Nor will `pagehide` do, since a phone may close
// a tab without it.

const OWN_SEAT = "duilian seat";
/** The key of a note is this and then the seat. */
const NOTE = "duilian seat taken ";
const ROLL_CALL = "who has a seat?";
/** The game loads meanwhile, and later answers count too. */
const WAIT_FOR_ANSWERS_MS = 1000;
/** A note that is older than this is deleted. */
const NOTE_LASTS_MS = 24 * 60 * 60 * 1000;

/** @typedef {{ seat: string, takenAt: number }} Note */

/** @type {Note | undefined} */
let ownNote;
/**
 * The latest comes first.
 * @type {Note[]}
 */
let abandoned = [];

/** Where a page may store nothing, or cannot ask other tabs, a new tab takes a new seat. */
export async function load() {
  try {
    await callRoll();
  } catch (error) {
    console.info(error);
  }
}

async function callRoll() {
  const tabs = new BroadcastChannel("duilian seats");
  tabs.onmessage = ({ data }) => {
    if (data === ROLL_CALL) {
      tabs.postMessage(sessionStorage.getItem(OWN_SEAT));
    } else {
      abandoned = abandoned.filter(({ seat }) => seat !== data);
    }
  };
  notes()
    .filter(({ takenAt }) => takenAt < Date.now() - NOTE_LASTS_MS)
    .forEach(erase);
  abandoned = notes().sort((one, other) => other.takenAt - one.takenAt);
  if (abandoned.length > 0) {
    tabs.postMessage(ROLL_CALL);
    await new Promise((resolve) => setTimeout(resolve, WAIT_FOR_ANSWERS_MS));
  }
}

function notes() {
  return Object.entries(localStorage)
    .filter(([key]) => key.startsWith(NOTE))
    .map(([key, time]) => ({ seat: key.slice(NOTE.length), takenAt: Number(time) }));
}

/** It no longer is once the seat has been given up, or taken again by any tab. */
function isCurrent(/** @type {Note} */ { seat, takenAt }) {
  return localStorage.getItem(NOTE + seat) === String(takenAt);
}

function erase(/** @type {Note} */ { seat }) {
  localStorage.removeItem(NOTE + seat);
}

export function remember(/** @type {string | undefined} */ seat) {
  try {
    seat ? sessionStorage.setItem(OWN_SEAT, seat) : sessionStorage.removeItem(OWN_SEAT);
    if (ownNote && isCurrent(ownNote)) {
      erase(ownNote);
    }
    if (seat) {
      ownNote = { seat, takenAt: Date.now() };
      localStorage.setItem(NOTE + seat, String(ownNote.takenAt));
    }
  } catch (error) {
    console.info(error);
  }
}

export function remembered() {
  try {
    return sessionStorage.getItem(OWN_SEAT) ?? latestAbandoned();
  } catch {
    return undefined;
  }
}

function latestAbandoned() {
  const note = abandoned.find(isCurrent);
  return note && JSON.stringify({ ...JSON.parse(note.seat), is_abandoned: true });
}
