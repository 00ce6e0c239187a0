/** A small tournament to run in every way, and the command as a process that can be killed. */
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../node/files.js";

export function start(args: readonly string[], options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  const child = spawn(process.execPath, [join(PACKAGE_ROOT, "dist/cli/main.js"), ...args], options);
  const heard = { out: "", err: "" };
  child.stdout.on("data", (text) => (heard.out += text));
  child.stderr.on("data", (text) => (heard.err += text));
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = new Promise<typeof heard & { code: number | null; signal: string | null }>((resolve) =>
    child.on("close", (code, signal) => resolve({ ...heard, code, signal })),
  );
  return { child, heard, ended };
}

export const until = (holds: () => unknown) =>
  expect.poll(() => Boolean(holds()), { timeout: 100_000, interval: 20 }).toBe(true);

export const linesOf = (file: string) => (existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : []);

/** The units of a file's whole results, as often as each is there. */
export const unitsIn = (file: string) =>
  linesOf(file)
    .flatMap((line) => /^\{"unit":(\d+),"result".*"check":"\w{16}"\}$/.exec(line)?.[1] ?? [])
    .map(Number)
    .sort((a, b) => a - b);

export const upTo = (length: number) => Array.from({ length }, (_, i) => i);

/** A tournament's report without the folder's name. */
export function figures(json: string) {
  const { folder, ...rest } = JSON.parse(json);
  return rest;
}

/** An agent that plays the first move, and in the second seat waits for as long as the file `gate` is there. */
export const gatedAgent = (gate: string) => `
  import { existsSync } from "node:fs";
  export async function choose(view, { seat }) {
    while (seat === 2 && existsSync(${JSON.stringify(gate)})) await new Promise((wake) => setTimeout(wake, 50));
    return view.legalMoves()[0];
  }`;
