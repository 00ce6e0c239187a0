/** How each kind of output is told from a user's file: by its signature, or by a receipt if it has none. */
import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheFolder } from "../collection/cache.js";
import { makeFolder } from "../files.js";
import type { OutputKind } from "./overwrite.js";

/** Each pattern takes in the exact layout, so that a file which another program has saved again counts as the user's. */
const signed = (name: string, ...patterns: readonly RegExp[]): OutputKind => ({
  name,
  isOwn(content) {
    const text = content.toString();
    return patterns.every((pattern) => pattern.test(text));
  },
});

export const DRAWING = signed(
  "a drawing as render writes it",
  /^<svg xmlns="http:\/\/www\.w3\.org\/2000\/svg" viewBox="[^"]*" role="img" aria-label="[^"]*">[^\n]*<\/svg>\n$/,
  / stroke-linejoin="round" stroke-linecap="round"/,
  /^(?![^\n]*<(?!\/?(?:svg|g|path|circle|ellipse|rect|text)[ >/]))/,
);

export const SHAPES = signed(
  "a drawing as render --json writes it",
  /^\{\n {2}"title": .*,\n {2}"board": \{\n {4}"key": /,
  /\n {2}"overlay": \[/,
  /\n\}\n$/,
);

export const REPORT = signed(
  "a report as --html writes it",
  /^<!doctype html>\n<html lang="en"><head>/,
  /\n<body><main><h1>[^<]*<\/h1><div class="astragal-report">/,
  /<\/div><\/main><\/body><\/html>\n$/,
);

export const FIGURES = signed(
  "a table as --csv writes it",
  /^\ufeffgame,label,agent,measure,item,value,[\w,]*,rules,seed,astragal(,asLudii)?\r\n/,
  // Every row ends in the rules' hash, the seed, the release and perhaps the mode.
  /^(?!.*(?<!,astragal|,asLudii|,#[\da-f]+,\d+,[\w.+-]+(?:,true|,false)?)\r\n)/s,
  /\r\n$/,
);

export const MODULE: OutputKind = {
  name: "a module as build writes it",
  isOwn: (content) => content.toString("latin1", 0, 4) === "\0asm" && content.includes('"astragal-module"'),
};

/** For files that their source gives again byte for byte, so that any difference may be a user's work. */
export const unchanging = (name: string): OutputKind => ({ name, isOwn: () => false });

/**
 * For formats such as BibTeX, in which a user's file looks just like ours. The hash of what was written is kept in the
 * cache. If that is lost, the file only needs `--force`.
 */
export function receipted(id: string, name: string): OutputKind {
  const receiptOf = (content: Buffer) =>
    join(cacheFolder(), "written", createHash("sha256").update(`${id}\n`).update(content).digest("hex"));
  return {
    name,
    isOwn: (content) => existsSync(receiptOf(content)),
    remember(content) {
      const receipt = receiptOf(content);
      try {
        makeFolder(dirname(receipt));
        writeFileSync(receipt, "");
      } catch {
        // A cache that cannot be written must not fail the command.
      }
    },
  };
}
