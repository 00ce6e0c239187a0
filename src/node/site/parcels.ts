/** Shipped games in the cache. Each has a file of its own, since a large collection's would not fit one record. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../collection/cache.js";
import { makeFolder, writeAtomically } from "../files.js";

export interface Parcel {
  /** The name of its file. A game that is packed again takes the same one, so the cache does not grow. */
  readonly slot: string;
  readonly digest: string;
  /** What it was compiled under, if not the defaults. */
  readonly ruleset?: string;
}

const digestOf = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex").slice(0, 16);
const folder = () => join(cacheFolder(), "shipped");

export function stow(key: string, content: Uint8Array, ruleset?: string): Parcel {
  const slot = digestOf(key);
  try {
    makeFolder(folder());
    writeAtomically(join(folder(), slot), [content], { flush: false });
  } catch {
    // A cache that cannot be written is warned of once, for all its records.
  }
  return { slot, digest: digestOf(content), ruleset };
}

/** Undefined if its file is gone, or holds another game by now. */
export function unstow({ slot, digest }: Parcel): Uint8Array | undefined {
  try {
    const content = readFileSync(join(folder(), slot));
    return digestOf(content) === digest ? content : undefined;
  } catch {
    return undefined;
  }
}
