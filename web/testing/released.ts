/**
 * What the release 96b7e99 left in Chromium: for each visit, its `localStorage` and the link that it offered. The keys
 * hold the base path of the tests' host. Nothing here may be written anew by a later version.
 */
import { readFileSync } from "node:fs";
import type { SavedMatch } from "../../src/engine/saved.js";

interface Visit {
  /** From the site's root. */
  readonly link: string;
  readonly storage: Readonly<Record<string, string>>;
}

export const RELEASED: Readonly<Record<"lesPendus" | "senet" | "loadedDie" | "slip" | "studio", Visit>> = JSON.parse(
  readFileSync(new URL("released-storage.json", import.meta.url), "utf8"),
);

/** The visit's stored match, in version 1, and its rules if they are not the page's. */
export function tableOf({ storage }: Visit): { match: SavedMatch; rules?: { text: string } } {
  const [[, text]] = Object.entries(storage).filter(([key]) => key.startsWith("astragal:match:"));
  return JSON.parse(text);
}
