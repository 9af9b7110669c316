// The device's own files: picked or dropped on the way in, and downloaded on the way out.

import { element } from "./elements.js";

/** More than any file that the game reads. Of a larger one it gets just enough to refuse it. */
const MOST_BYTES = (128 << 20) + 1;
/** More than any pack has. */
const MOST_FILES = 5000;

const picker = element("picker", HTMLInputElement);

export function pick() {
  picker.value = "";
  picker.click();
}

/**
 * @param {(name: string) => void} clear
 * @param {(path: string, content: Uint8Array) => void} receive
 * @param {(name: string) => void} open
 */
export function listen(clear, receive, open) {
  /** A file that cannot be read is left out, and the game says that it is missing. */
  async function take(
    /** @type {string} */ name,
    /** @type {AsyncIterable<Placed> | Placed[]} */ files,
  ) {
    clear(name);
    let room = MOST_BYTES;
    let count = 0;
    try {
      for await (const { path, file } of files) {
        const content = new Uint8Array(await file.slice(0, room).arrayBuffer());
        receive(path, content);
        room -= content.length;
        if (room === 0 || ++count === MOST_FILES) {
          break;
        }
      }
    } catch (error) {
      console.info(`${name} cannot be read.`, error);
    }
    open(name);
  }

  picker.addEventListener("change", async () => {
    for (const file of [...(picker.files ?? [])]) {
      await take(file.name, [{ path: file.name, file }]);
    }
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    // The items can be read only until the first wait.
    const items = [...(event.dataTransfer?.items ?? [])];
    const dropped = items.map((item) => ({
      entry: item.webkitGetAsEntry(),
      file: item.getAsFile(),
    }));
    for (const { entry, file } of dropped) {
      if (entry?.isDirectory) {
        await take(entry.name, filesIn(entry));
      } else if (file) {
        await take(file.name, [{ path: file.name, file }]);
      }
    }
  });
}

/** @typedef {{ path: string, file: File }} Placed */

/** @returns {AsyncGenerator<Placed>} */
async function* filesIn(/** @type {FileSystemEntry} */ entry) {
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => fileEntry.file(resolve, reject));
    yield { path: entry.fullPath.slice(1), file };
    return;
  }
  // A folder gives its entries some at a time, and then none.
  const folder = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const next = () => new Promise((resolve, reject) => folder.readEntries(resolve, reject));
  for (let some = await next(); some.length > 0; some = await next()) {
    for (const within of some.filter(({ name }) => !name.startsWith("."))) {
      yield* filesIn(within);
    }
  }
}

export function download(
  /** @type {string} */ name,
  /** @type {Uint8Array<ArrayBuffer>} */ content,
) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // The browser may first ask where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 10 * 60_000);
}
