// The player's files in IndexedDB.
//
// The game works on a copy in its memory. Each piece of work runs within a transaction that first
// fetches what other tabs have changed, and then stores what the work has. The browser runs such
// transactions one at a time, so no tab writes over a change that it has not seen.
//
// What cannot be stored is tried again after later work, unless the database has had that file
// changed in the meantime. The database's version then stays, and this tab's lasts only for the visit.

/**
 * @typedef {object} StoredFile
 * @property {string} path
 * @property {Uint8Array | undefined} content A deleted file has none, by which other tabs learn of it.
 * @property {number} modified
 * @property {number} [revision] It is higher than that of every earlier change.
 */

const DATABASE = "duilian";
const FILES = "files";
const BY_REVISION = "revision";

/** @type {IDBDatabase | undefined} */
let database;
let seenRevision = 0;
/** What the game has yet to take. @type {StoredFile[]} */
let changes = [];
/** What the database has yet to take, by path. @type {Map<string, StoredFile>} */
const unwritten = new Map();
/** Those of them that it has been offered. @type {WeakSet<StoredFile>} */
const tried = new WeakSet();
/** The paths whose file here was written without the changes that the database has. */
const diverged = new Set();
/** @type {(() => void)[]} */
const waiting = [];
let isWorking = false;
let hasAskedToKeep = false;

/** @type {(isFull: boolean) => void} */
let report;
/** Only the first trouble is told. @type {Promise<boolean>} */
const trouble = new Promise((resolve) => (report = resolve));

export function listen(/** @type {(isFull: boolean) => void} */ tell) {
  trouble.then(tell);
}

export function load() {
  return new Promise((resolve) => inTransaction(() => resolve(undefined)));
}

export function takeChanges() {
  return changes.splice(0);
}

/**
 * @param {string} path
 * @param {Uint8Array | undefined} content
 * @param {number} modified
 */
export function put(path, content, modified) {
  if (diverged.has(path)) {
    return;
  }
  // A file that is written outside any transaction needs one.
  if (waiting.length === 0) {
    inTransaction(() => {});
  }
  unwritten.set(path, { path, content, modified });
  if (!hasAskedToKeep) {
    hasAskedToKeep = true;
    // Otherwise the browser may delete the files when the device runs short of room.
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** Runs `work` later, even if there is no database to be had. */
export async function inTransaction(/** @type {() => void} */ work) {
  waiting.push(work);
  if (isWorking) {
    return;
  }
  isWorking = true;
  while (waiting.length > 0) {
    const workAndItsFiles = () => {
      runWaiting();
      return [...unwritten.values()].filter((file) => !tried.has(file));
    };
    if (!(await store(workAndItsFiles))) {
      workAndItsFiles().forEach((file) => tried.add(file));
    }
    await storeLeftovers();
  }
  isWorking = false;
}

/**
 * One at a time and the smallest first, so that a file which does not fit holds up no other.
 * Deletions come last, since one may be of a file that was moved.
 */
async function storeLeftovers() {
  const size = (/** @type {StoredFile} */ file) => file.content?.length ?? Number.MAX_SAFE_INTEGER;
  const leftovers = [...unwritten.values()].sort((one, other) => size(one) - size(other));
  for (const file of leftovers) {
    if (waiting.length > 0 || !(await store(() => (isUnwritten(file) ? [file] : [])))) {
      return;
    }
  }
}

function isUnwritten(/** @type {StoredFile} */ file) {
  return unwritten.get(file.path) === file;
}

/** Stores the files that `choose` gives within the transaction, and says whether that went well. */
async function store(/** @type {() => StoredFile[]} */ choose) {
  try {
    // A phone may have cut the connection while the page was in the background.
    const transaction = await begin().catch(() => ((database = undefined), begin()));
    await transact(transaction, choose);
    return true;
  } catch (error) {
    database?.close();
    database = undefined;
    report(error instanceof DOMException && error.name === "QuotaExceededError");
    return false;
  }
}

async function begin() {
  database ??= await open();
  return database.transaction(FILES, "readwrite");
}

function runWaiting() {
  for (; waiting.length > 0; waiting.shift()) {
    try {
      waiting[0]();
    } catch (error) {
      reportError(error);
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => {
      const files = request.result.createObjectStore(FILES, { keyPath: "path" });
      files.createIndex(BY_REVISION, "revision");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // Otherwise it would hold up a later version's change to the database.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * @param {IDBTransaction} transaction
 * @param {() => StoredFile[]} choose
 */
function transact(transaction, choose) {
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error);
    const files = transaction.objectStore(FILES);
    const newer = files.index(BY_REVISION).getAll(IDBKeyRange.lowerBound(seenRevision, true));
    newer.onsuccess = () => {
      newer.result.forEach(takeIn);
      const chosen = choose();
      // By the clock, revisions go on rising even if the player has cleared the site's data.
      const revision = Math.max(seenRevision + 1, Date.now());
      transaction.oncomplete = () => {
        chosen.filter(isUnwritten).forEach((file) => unwritten.delete(file.path));
        seenRevision = chosen.length > 0 ? revision : seenRevision;
        resolve(undefined);
      };
      for (const file of chosen) {
        tried.add(file);
        files.put({ ...file, revision });
      }
      // It then ends even if the tab is closed at once.
      transaction.commit();
    };
  });
}

/** Notes a change that this tab did not make. */
function takeIn(/** @type {StoredFile} */ file) {
  seenRevision = file.revision ?? seenRevision;
  if (unwritten.delete(file.path)) {
    diverged.add(file.path);
    report(false);
  }
  if (!diverged.has(file.path)) {
    changes.push(file);
  }
}
