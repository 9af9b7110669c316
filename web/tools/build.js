// Puts the site together. `scripts/package web` runs it:
//   node build.js FOLDER_FROM_WASM_BINDGEN SITE_FOLDER
// DUILIAN_SITE is the address that links are to lead to.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { Resvg, initWasm } from "@resvg/resvg-wasm";

import { BLOCK_SIZE, blockPieces, emoji, firstPiece, fonts } from "./fonts.js";

const [bound, site] = process.argv.slice(2);
const web = fileURLToPath(new URL("..", import.meta.url));
const ICON_SIDES = [192, 512];

/** The file of an npm package. */
const packaged = (path) => readFileSync(createRequire(import.meta.url).resolve(path));

/** A larger dictionary saves next to nothing, and a browser would need that much more memory. */
function packed(input) {
  const options = ["--check=crc32", "--lzma2=preset=9e,dict=8MiB,pb=0"];
  return execFileSync("xz", options, { input, maxBuffer: Infinity });
}

function hashOf(...contents) {
  const hash = createHash("sha256");
  contents.forEach((content) => hash.update(content));
  return hash.digest("hex").slice(0, 12);
}

function write(path, content) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), content);
}

function filled(template, values) {
  return readFileSync(join(web, template), "utf8").replace(/{{(\w+)}}/g, (_, name) => values[name]);
}

/** This folder keeps its name from one version to the next, so that a browser keeps its pieces. */
async function writeFonts() {
  const folder = `fonts-${hashOf(...fonts, readFileSync(join(web, "tools/fonts.js")))}`;
  const pieces = await blockPieces();
  for (const [name, content] of [...pieces, ["emoji", emoji]]) {
    write(`${folder}/${name}.ttf.xz`, packed(content));
  }
  return { folder, blocks: [...pieces.keys()], blockSize: BLOCK_SIZE };
}

async function icons() {
  await initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm"));
  const svg = readFileSync(join(web, "../assets/package/duilian.svg"));
  const drawn = (value) => new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();
  return [["icon.svg", svg], ...ICON_SIDES.map((side) => [`icon-${side}.png`, drawn(side)])];
}

function manifest(app) {
  return {
    name: "Duilian",
    description: "Link Two (连连看) and Swap Three (对对碰)",
    start_url: ".",
    display: "standalone",
    background_color: "#10162e",
    theme_color: "#10162e",
    icons: ICON_SIDES.map((side) => ({
      src: `${app}/icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: "image/png",
    })),
  };
}

const first = await firstPiece(join(web, "../assets/words"));
const program = packed(readFileSync(join(bound, "duilian_bg.wasm")));
const pageFiles = readdirSync(join(web, "page")).filter((name) => /\.(js|css)$/.test(name));
const files = new Map([
  ...pageFiles.map((name) => [name, readFileSync(join(web, "page", name))]),
  ...(await icons()),
  ["xz-decompress.js", packaged("xz-decompress")],
  ["duilian.js", readFileSync(join(bound, "duilian.js"))],
  ["duilian.wasm.xz", program],
  ["first.ttf.xz", packed(first.content)],
]);
const build = {
  programBytes: program.length,
  fonts: { ...(await writeFonts()), firstCharacters: first.characters },
  site: process.env.DUILIAN_SITE || undefined,
};

const pageSource = readFileSync(join(web, "page/index.html"));
const app = `app-${hashOf(...files.values(), pageSource, JSON.stringify(build))}`;
for (const [name, content] of files) {
  write(`${app}/${name}`, content);
}
const modules = pageFiles.filter((name) => name.endsWith(".js") && name !== "worker.js");
const preloads = modules.map((name) => `<link rel="modulepreload" href="${app}/${name}" />`);
write(
  "index.html",
  filled("page/index.html", {
    app,
    build: JSON.stringify({ app, ...build }).replaceAll("<", "\\u003c"),
    preloads: preloads.join("\n    "),
  }),
);
const version = { app, files: [...files.keys()].map((name) => `${app}/${name}`) };
write("service-worker.js", filled("service-worker.js", { version: JSON.stringify(version) }));
write("manifest.webmanifest", JSON.stringify(manifest(app), null, 2));
