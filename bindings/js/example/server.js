// node example/server.js [PORT]: a game server that never sends its cave, only the recipe and the seed.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { text } from "node:stream/consumers";

import { generate, init, Recipe } from "mapwright";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

await init();
const recipe = Recipe.load("caves", { set: { width: 160, height: 100 } });
const cave = generate(recipe);

/** The page's own files, and the package's. */
function fileFor(path) {
  const inPackage = /^\/mapwright\/(\w+\.(?:js|wasm))$/.exec(path);
  if (inPackage) return new URL(inPackage[1], import.meta.resolve("mapwright"));
  const own = { "/": "index.html", "/client.js": "client.js" }[path];
  return own && new URL(own, import.meta.url);
}

async function answer(request, response) {
  const send = (type, body) => response.writeHead(200, { "content-type": type }).end(body);
  if (request.url === "/game") {
    return send("application/json", JSON.stringify({ recipe: recipe.toJson(), seed: cave.seed }));
  }
  if (request.url === "/join" && request.method === "POST") {
    const agreed = (await text(request)) === cave.digest();
    console.log(agreed ? `a player has the cave ${cave.digest()}` : "a player has another cave");
    return response.writeHead(agreed ? 204 : 409).end();
  }
  const file = fileFor(request.url);
  if (!file) return response.writeHead(404).end();
  return send(TYPES[extname(file.pathname)], await readFile(file));
}

const server = createServer((request, response) => {
  answer(request, response).catch((error) =>
    response.writeHead(error.code === "ENOENT" ? 404 : 500).end(),
  );
});
server.listen(Number(process.argv[2] ?? 8080), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
