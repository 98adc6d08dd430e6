/** The plainest of file hosts, for the static studio: under a path, with no compression and no headers of its own. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";

/** What `release/site` has built. */
export const SITE = resolve(process.env.MAPWRIGHT_SITE ?? join(import.meta.dirname, "../../../../target/site"));

const PATH = "/games/my%20tools/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** `sent` gathers the files that were asked for. */
export async function hostSite() {
  const sent = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const name = pathname.startsWith(PATH) ? pathname.slice(PATH.length) || "index.html" : "none";
    const bytes = await readFile(join(SITE, name)).catch(() => null);
    if (bytes) sent.set(name, bytes);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { address: `http://127.0.0.1:${server.address().port}${PATH}`, sent, stop: () => void server.close().closeAllConnections() };
}
