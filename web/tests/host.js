// A plain file host on this machine, with the site under a path, and the desktop's command line.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import sirv from "sirv";

const PATH = "/some/path";

/** The path of one of the project's files. */
export const project = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export class Host {
  /** The paths that were asked for, and the bytes that were sent. */
  requests = [];
  bytes = 0;

  static async start(folder = process.env.SITE) {
    const host = new Host();
    host.publish(folder);
    host.server = createServer((request, response) => host.#answer(request, response));
    await new Promise((resolve) => host.server.listen(0, "127.0.0.1", resolve));
    host.address = `http://127.0.0.1:${host.server.address().port}${PATH}/`;
    return host;
  }

  publish(folder) {
    this.files = sirv(folder, { dev: true });
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  #answer(request, response) {
    this.requests.push(request.url);
    const { socket } = request;
    const before = socket.bytesWritten;
    response.on("finish", () => (this.bytes += socket.bytesWritten - before));
    request.url = request.url.startsWith(PATH) ? request.url.slice(PATH.length) : "/outside";
    this.files(request, response);
  }
}

/** `duilian serve` with the site, on loopback. */
export class RoomServer {
  /** A browser trusts a page from loopback, but not one from this name, which it is told is loopback. */
  static NAME = "classroom.test";

  static async start() {
    const server = new RoomServer();
    const args = ["serve", "--listen", "127.0.0.1:0", "--json", "--web", process.env.SITE];
    server.process = spawn(process.env.DESKTOP, args);
    const [line] = await once(createInterface(server.process.stdout), "line");
    server.address = `http://${JSON.parse(line).listening.replace("127.0.0.1", this.NAME)}/`;
    return server;
  }

  stop() {
    this.process.kill("SIGKILL");
  }
}

/** A folder that is deleted after the test. */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "duilian-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the desktop's program, and gives what it prints. `home` has its player's files. */
export function desktop(args, { home, input } = {}) {
  const places = home && { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const options = { input, env: { ...process.env, ...places }, maxBuffer: 1 << 28 };
  return execFileSync(process.env.DESKTOP, args, options).toString().trimEnd();
}

/** The code that the desktop shares for a level with this text. */
export function codeOf(test, level) {
  const file = join(scratch(test), "sent.ron");
  writeFileSync(file, level);
  return desktop(["share", file]);
}
