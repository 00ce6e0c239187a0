/** Runs the command in this process, and gives it files to work on. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable, Writable } from "node:stream";
import { afterAll } from "vitest";
import { run } from "./program.js";

export async function call(args: readonly string[], typed = "", program = run) {
  const heard = { out: "", err: "" };
  const sink = (name: keyof typeof heard) =>
    new Writable({
      write(chunk, _, done) {
        heard[name] += chunk;
        done();
      },
    });
  const code = await program(args, { input: Readable.from([typed]), output: sink("out"), errors: sink("err") });
  return { code, ...heard };
}

export async function json(...args: string[]) {
  return JSON.parse((await call([...args, "--json"])).out);
}

/** A folder that lasts for one file of tests. */
export function scratchFolder() {
  const root = mkdtempSync(join(tmpdir(), "astragal-"));
  afterAll(() => rmSync(root, { recursive: true }));
  const path = (name: string) => join(root, name);
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
    return path(name);
  };
  return { path, write };
}
