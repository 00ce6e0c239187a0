/** Serves a portal on loopback. An address is looked up in a table and never becomes a path on the disk. */
import { once } from "node:events";
import type { Server } from "node:http";
import { join } from "node:path";
import { extname } from "node:path/posix";
import etag from "@fastify/etag";
import staticFiles from "@fastify/static";
import fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { contentType } from "mime-types";
import { InputError } from "../../tooling/problems/index.js";
import type { Content, Resource } from "./model.js";
import { type Portal, WEB } from "./open.js";

export const HOST = "127.0.0.1";

type Current = () => Promise<Portal>;

const tables = new WeakMap<Portal, ReadonlyMap<string, Resource>>();

function tableOf(portal: Portal): ReadonlyMap<string, Resource> {
  const table = tables.get(portal) ?? new Map(portal.resources.map((resource) => [resource.path, resource]));
  tables.set(portal, table);
  return table;
}

/** Against DNS rebinding: another name would be a foreign site that points itself here, to read the user's games. */
const isLocal = (host = "localhost") => /^(127\.0\.0\.1|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/i.test(host);

/** Sets the headers of every answer, and answers itself what must be refused. */
async function guard({ method, headers }: FastifyRequest, reply: FastifyReply, current: Current): Promise<void> {
  reply.header("X-Content-Type-Options", "nosniff");
  reply.header("Content-Security-Policy", (await current()).policy);
  if (!isLocal(headers.host)) await reply.code(403).send("This server answers only as localhost.\n");
  else if (method !== "GET" && method !== "HEAD") await reply.code(405).header("Allow", "GET, HEAD").send();
}

const send = (reply: FastifyReply, extension: string, content: Content): FastifyReply =>
  reply.type(contentType(extension) || "text/plain; charset=utf-8").send(Buffer.from(content));

/** The files that are made on request. On loopback, compressing them takes longer than it saves. */
async function resources(app: FastifyInstance, { current }: { current: Current }): Promise<void> {
  await app.register(etag, { weak: true });
  app.get<{ Params: { "*": string } }>("/*", async ({ url, params: { "*": path } }, reply) => {
    const table = tableOf(await current());
    const resource = table.get(path) ?? table.get(path.replace(/(?<=^|\/)index\.html$/, ""));
    if (resource) {
      const content = await resource.content();
      const extension = /(^|\/)$/.test(resource.path) ? ".html" : extname(resource.path);
      return send(reply.header("Cache-Control", "no-cache"), extension, content);
    }
    if (table.has(`${path}/`)) return reply.redirect(`/${encodeURI(path)}/${url.replace(/^[^?]*/, "")}`);
    reply.callNotFound();
    return reply;
  });
}

/** `current` gives the portal as it stands. An error in making a page goes to `onError`, and the server goes on. */
export async function portalServer(current: Current, onError: (error: unknown) => void): Promise<Server> {
  const notFound = async (_: FastifyRequest, reply: FastifyReply) =>
    send(
      reply.code(404),
      ".html",
      (await tableOf(await current())
        .get("404.html")
        ?.content("/")) ?? "",
    );
  const failed = (error: FastifyError, _: FastifyRequest, reply: FastifyReply) => {
    if (error.statusCode !== undefined && error.statusCode < 500) return reply.code(error.statusCode).send();
    onError(error);
    return reply.code(500).send("This page could not be made. The terminal says why.\n");
  };
  const app = fastify({
    // An address that cannot be decoded reaches no hook and no handler.
    frameworkErrors: (_, request, reply) =>
      guard(request, reply, current)
        .then(() => reply.sent || notFound(request, reply))
        .catch((error) => failed(error, request, reply)),
  });
  app.addHook("onRequest", (request, reply) => guard(request, reply, current));
  app.setNotFoundHandler(notFound).setErrorHandler(failed);
  // Without the wildcard, each built file has a route of its own. Their names hold hashes, so they never change.
  const root = join(WEB, "assets");
  app.register(staticFiles, {
    root,
    prefix: "/assets/",
    wildcard: false,
    index: false,
    maxAge: "365d",
    immutable: true,
  });
  await app.register(resources, { current }).ready();
  return app.server;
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
