/** Where a command reads and writes. Tests supply their own. */

import type { Readable, Writable } from "node:stream";
import { harmless } from "../render/words/index.js";

export interface Terminal {
  readonly input: Readable & { readonly isTTY?: boolean };
  readonly output: Writable & { readonly isTTY?: boolean; hasColors?(): boolean };
  readonly errors: Writable & { readonly isTTY?: boolean };
}

export const processTerminal = (): Terminal => ({
  // Merely touching standard input opens it, which few commands have reason to do.
  get input() {
    return process.stdin;
  },
  output: process.stdout,
  errors: process.stderr,
});

export function say(stream: Writable, text: string): void {
  stream.write(`${harmless(text)}\n`);
}

/** Prints a result as JSON if that was asked for, and otherwise in words. */
export function report<T>({ output }: Terminal, flags: { json?: boolean }, result: T, words: (result: T) => string) {
  if (flags.json) output.write(`${JSON.stringify(result, null, 2)}\n`);
  else say(output, words(result));
}
