import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openCollection } from "../node/collection/open.js";
import { PACKAGE_ROOT } from "../node/files.js";
import { builtAssets, openPortal } from "../node/site/open.js";
import { call } from "./terminal.test-support.js";

const server = spawn(process.execPath, [join(PACKAGE_ROOT, "dist/cli/main.js"), "serve", "--port", "0", "--json"]);
let address: { url: string; port: number };
beforeAll(async () => {
  address = JSON.parse((await once(server.stdout, "data"))[0]);
}, 120_000);
afterAll(() => server.kill());

/** Sends the path as it is written, which `fetch` would tidy. */
async function ask(path: string, options = {}) {
  const [response] = await once(request({ host: "127.0.0.1", port: address.port, path, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe("serve", () => {
  it("gives pages on loopback, under the policy", async () => {
    const { status, headers, body } = await ask("/games/tablut/");
    expect([address.url, status]).toEqual([`http://127.0.0.1:${address.port}/`, 200]);
    expect(headers["content-security-policy"]).toContain("script-src 'self' 'wasm-unsafe-eval';");
    expect(body).toMatch(/<h1[^>]*>Tablut</);
  });

  it("adds a missing slash, and answers an unchanged file briefly", async () => {
    expect((await ask("/games?q=ur")).headers.location).toBe("/games/?q=ur");
    const { headers, body } = await ask("/games/tablut/tablut.lud");
    expect(body).toContain('(game "Tablut"');
    expect((await ask("/games/tablut/tablut.lud", { headers: { "If-None-Match": headers.etag } })).status).toBe(304);
  });

  it("gives built scripts under the policy too, since a worker takes its own from there", async () => {
    const script = builtAssets().files.find((file) => file.endsWith(".js"));
    expect((await ask(`/${script}`)).headers).toMatchObject({
      "content-type": expect.stringContaining("/javascript"),
      "cache-control": expect.stringContaining("immutable"),
      "content-security-policy": expect.stringContaining("script-src 'self'"),
      "x-content-type-options": "nosniff",
    });
    expect((await ask(`/${script}`, { headers: { Host: "example.org" } })).status).toBe(403);
  });

  it.each([
    "/../package.json",
    "/assets/../../../package.json",
    "/assets/%2e%2e/render.js",
    "/assets/..%2f..%2f..%2fpackage.json",
    "/assets\\..\\render.js",
    "/render.js",
    "//games",
    "/games/%00",
    "/%",
    "/__proto__",
  ])("has nothing at %s", async (path) => {
    const { status, body } = await ask(path);
    expect(status).toBe(404);
    expect(body).toContain('href="/games/"');
  });

  it("refuses another host's name, and any change", async () => {
    expect((await ask("/", { headers: { Host: "example.org" } })).status).toBe(403);
    expect((await ask("/", { method: "PUT" })).status).toBe(405);
  });

  it("has a playable page for a game that it has not compiled yet", async () => {
    const { resources } = await openPortal(await openCollection());
    const page = await resources.find(({ path }) => path === "games/tablut/")?.content();
    expect(page).toMatch(/data-player=.*being compiled for the first time/s);
  });

  it("says that a port is taken", async () => {
    const { code, err } = await call(["serve", "--port", String(address.port)]);
    expect([code, err]).toEqual([1, expect.stringContaining(`port ${address.port}: another program is using it`)]);
  });
});
