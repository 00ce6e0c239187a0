/** Runs the command in this process. */
import { Readable, Writable } from "node:stream";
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
