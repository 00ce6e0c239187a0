/** Serves a portal on loopback. An address is looked up in a table and never becomes a path on the disk. */
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, type Server } from "node:http";
import { extname } from "node:path/posix";
import { InputError } from "../../tooling/problems.js";
import type { Content, Resource } from "./model.js";
import type { Portal } from "./open.js";

export const HOST = "127.0.0.1";

const TEXT = "text/plain; charset=utf-8";
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".csv": "text/csv; charset=utf-8",
  ".json": "application/json",
  ".geojson": "application/geo+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};

interface Reply {
  readonly status: number;
  readonly body?: Content;
  readonly headers?: OutgoingHttpHeaders;
}

const tables = new WeakMap<Portal, ReadonlyMap<string, Resource>>();

function tableOf(portal: Portal): ReadonlyMap<string, Resource> {
  const table = tables.get(portal) ?? new Map(portal.resources.map((resource) => [`/${resource.path}`, resource]));
  tables.set(portal, table);
  return table;
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return "";
  }
}

/** Another name would be a foreign site that points itself at this machine, to read the user's games. */
const isLocal = (host = "localhost") => /^(127\.0\.0\.1|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/i.test(host);

async function answer({ method, url = "/", headers }: IncomingMessage, portal: Portal): Promise<Reply> {
  if (!isLocal(headers.host)) return { status: 403, body: "This server answers only as localhost.\n" };
  if (method !== "GET" && method !== "HEAD") return { status: 405, headers: { Allow: "GET, HEAD" } };
  const [address, query = ""] = url.split(/(?=\?)(.*)/s);
  const [table, path] = [tableOf(portal), decoded(address)];
  const resource = table.get(path) ?? table.get(path.replace(/(?<=\/)index\.html$/, ""));
  if (!resource && path && table.has(`${path}/`))
    return { status: 302, headers: { Location: `${encodeURI(path)}/${query}` } };
  if (!resource) {
    const body = (await table.get("/404.html")?.content("/")) ?? "";
    return { status: 404, body, headers: { "Content-Type": TYPES[".html"] } };
  }

  const body = await resource.content();
  const described = {
    "Content-Type": TYPES[path.endsWith("/") ? ".html" : extname(path)] ?? TEXT,
    "Cache-Control": path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
    ETag: `W/"${createHash("sha1").update(body).digest("base64url")}"`,
  };
  if (headers["if-none-match"] === described.ETag) return { status: 304, headers: described };
  // On loopback, compressing takes longer than it saves.
  return { status: 200, body, headers: described };
}

/** `current` gives the portal as it stands. An error in making a page goes to `onError`, and the server goes on. */
export function portalServer(current: () => Promise<Portal>, onError: (error: unknown) => void): Server {
  return createServer(async (request, response) => {
    response.setHeader("Content-Type", TEXT).setHeader("X-Content-Type-Options", "nosniff");
    try {
      const portal = await current();
      const { status, body, headers } = await answer(request, portal);
      response.writeHead(status, { "Content-Security-Policy": portal.policy, ...headers }).end(body);
    } catch (error) {
      onError(error);
      response.writeHead(500).end("This page could not be made. The terminal says why.\n");
    }
  });
}

/** Listens on the first of `ports` that is free. */
export async function listen(server: Server, ports: readonly number[]): Promise<void> {
  let reason = "";
  for (const port of ports) {
    try {
      await once(server.listen(port, HOST), "listening");
      return;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      reason = { EADDRINUSE: "another program is using it", EACCES: "permission is denied" }[code ?? ""] ?? message;
    }
  }
  const suggestion = "Choose another with --port, or take any free one with --port 0.";
  throw InputError.of("cannot-listen", `Cannot serve on port ${ports[0]}: ${reason}.`, { suggestion });
}
