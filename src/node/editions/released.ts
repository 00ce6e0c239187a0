/** The hashes that the bundled games' rules have been released with. Saved matches hold them, so each must resolve. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { hashOf } from "../../engine/index.js";
import { LudError, outline, read } from "../../language/index.js";
import { gamesUnder, LIBRARY, stem } from "../files.js";
import { readGame } from "../load.js";
import { EDITIONS } from "./stored.js";

export const MANIFEST = join(EDITIONS, "released.json");

const schema = z.object({
  format: z.literal("astragal-editions"),
  version: z.literal(1),
  /** By the game's id and then by hash: the options that gave it. */
  games: z.record(z.string(), z.record(z.string(), z.array(z.string()))),
});

export type Manifest = z.infer<typeof schema>;
export type Hashes = Manifest["games"][string];

export const readManifest = (): Manifest => schema.parse(JSON.parse(readFileSync(MANIFEST, "utf8")));

function hashUnder(text: string, options: readonly string[]): string | undefined {
  try {
    return hashOf([read(text, { options, asLudii: true })]);
  } catch (error) {
    if (error instanceof LudError) return undefined;
    throw error;
  }
}

/** Of the defaults and each ruleset, alone and with each item of each option. */
export function hashesOf(text: string): Hashes {
  const { rulesets, options } = outline(text);
  const headings = [undefined, ...rulesets.filter(({ playable }) => playable).map(({ heading }) => heading)];
  const changes = [[], ...options.flatMap(({ items }) => items.map(({ id }) => [id]))];
  const hashes: Hashes = {};
  for (const change of changes)
    for (const ruleset of headings) {
      const { chosen } = outline(text, { ruleset, options: change });
      const hash = hashUnder(text, chosen);
      if (hash !== undefined) hashes[hash] ??= [...chosen];
    }
  return hashes;
}

/** Those that none of the texts gives. */
export const unresolved = (hashes: Hashes, texts: readonly string[]): Hashes =>
  Object.fromEntries(
    Object.entries(hashes).filter(([hash, options]) => !texts.some((text) => hashUnder(text, options) === hash)),
  );

/** A game's rules as they are today, if it is still bundled, and its earlier editions. */
export const editionTexts = (id: string): string[] =>
  [...gamesUnder(join(LIBRARY, id)).filter((file) => stem(file) === id), ...gamesUnder(join(EDITIONS, id))].map(
    readGame,
  );
