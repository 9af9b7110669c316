// The player's files in IndexedDB.
//
// The game works on a copy in its memory. Each piece of work runs within a transaction that first
// fetches what other tabs have changed, and then stores what the work has. The browser runs such
// transactions one at a time, so no tab writes over a change that it has not seen.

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
    try {
      database ??= await open();
      await transact(database);
    } catch (error) {
      database?.close();
      database = undefined;
      report(error instanceof DOMException && error.name === "QuotaExceededError");
      // The caller may be in the middle of a frame.
      await Promise.resolve();
      runWaiting();
    }
  }
  isWorking = false;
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
      const opened = request.result;
      // A phone may close it while the page is in the background.
      opened.onclose = opened.onversionchange = () => {
        opened.close();
        database = undefined;
      };
      resolve(opened);
    };
  });
}

/** What it fails to write stays unwritten, and is tried again with the next. */
function transact(/** @type {IDBDatabase} */ database) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(FILES, "readwrite");
    transaction.onabort = () => reject(transaction.error);
    const files = transaction.objectStore(FILES);
    const newer = files.index(BY_REVISION).getAll(IDBKeyRange.lowerBound(seenRevision, true));
    newer.onsuccess = () => {
      /** @type {StoredFile[]} */
      const found = newer.result;
      seenRevision = found.at(-1)?.revision ?? seenRevision;
      changes = changes.concat(found.filter((file) => !unwritten.has(file.path)));
      runWaiting();

      // By the clock, revisions go on rising even if the player has cleared the site's data.
      const revision = Math.max(seenRevision + 1, Date.now());
      const written = [...unwritten.values()];
      transaction.oncomplete = () => {
        for (const file of written.filter((file) => unwritten.get(file.path) === file)) {
          unwritten.delete(file.path);
        }
        seenRevision = written.length > 0 ? revision : seenRevision;
        resolve(undefined);
      };
      for (const file of written) {
        files.put({ ...file, revision });
      }
      // It then ends even if the tab is closed at once.
      transaction.commit();
    };
  });
}
