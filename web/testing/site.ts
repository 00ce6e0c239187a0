/** Built sites for the tests, and a static host for them. */
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, relative, sep } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import sirv from "sirv";
import { inject } from "vitest";
import { filesUnder, PACKAGE_ROOT } from "../../src/node/files.js";

export const MAIN = join(PACKAGE_ROOT, "dist/cli/main.js");

/** What the built command prints. Rejects unless it succeeds. */
export const astragal = async (...args: readonly string[]): Promise<string> =>
  (await promisify(execFile)(process.execPath, [MAIN, ...args], { maxBuffer: Number.POSITIVE_INFINITY })).stdout;

/** The folder that `astragal site` writes with these flags. The first test file that asks builds it for all. */
export async function builtSite(...flags: readonly string[]): Promise<string> {
  const folder = join(inject("scratch"), createHash("sha1").update(flags.join("\n")).digest("hex"));
  const [out, outcome] = [join(folder, "site"), join(folder, "outcome")];
  if (mkdirSync(folder, { recursive: true })) {
    const building = astragal("site", "--out", out, ...flags);
    writeFileSync(`${outcome}.tmp`, await building.then(() => "", String));
    renameSync(`${outcome}.tmp`, outcome);
  }
  while (!existsSync(outcome)) await delay(100);
  const failure = readFileSync(outcome, "utf8");
  if (failure) throw new Error(failure);
  return out;
}

/** The pages of a written site, each by its path from the root, as its file is named. */
export function pagesOf(folder: string): Map<string, string> {
  const files = filesUnder(folder, /\.html$/);
  return new Map(files.map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file, "utf8")]));
}

/** Not the root, so that every test also shows that the site works under a base path. */
const BASE = "/some/base/";

export interface Host {
  /** Of the site's root, with a `/` at the end. */
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a folder on loopback as a plain static host does, with no headers of ours. */
export async function host(folder: string): Promise<Host> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(BASE)) return response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`,
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
