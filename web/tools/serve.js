// Serves the site to this machine only, and prints its address. `scripts/play --web` runs it:
//   node serve.js SITE_FOLDER

import { createServer } from "node:http";

import sirv from "sirv";

/** A browser keeps a player's data by address, so the port is the same each time. */
const PORT = Number(process.env.PORT ?? 8377);

const server = createServer(sirv(process.argv[2], { dev: true }));
server.on("error", (error) => {
  console.error(`The site cannot be served: ${error.message}. Set PORT to use another port.`);
  process.exit(1);
});
server.listen(PORT, "127.0.0.1", () => {
  console.error("Open this in a browser. Ctrl+C stops the server.");
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
