/** One file with all that the portal keeps in a browser: matches, notes, drafts and an unfinished contribution. */
import * as z from "zod/mini";
import { freshId } from "./shelf.js";
import { parseJson } from "./table.js";

const FORMAT = "astragal-backup";
const VERSION = 1;
const OURS = "astragal:";
/** These end in an id, so a copy can stand beside one that differs. */
const HAS_ID = /^(astragal:(?:match:[^:]*|draft):)[^:]+$/;

type Store = Pick<Storage, "getItem" | "setItem">;

const schema = z.object({ format: z.literal(FORMAT), version: z.int(), entries: z.record(z.string(), z.string()) });

const entriesOf = (storage: Store) => Object.entries(storage).filter(([key]) => key.startsWith(OURS));

export const backUp = (storage: Store): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, entries: Object.fromEntries(entriesOf(storage)) }, null, 2)}\n`;

/** Adds what the browser lacks, and writes over nothing. Says in words what it did. */
export function restore(storage: Store, text: string): string {
  const { version } = Object(parseJson(text));
  if (version > VERSION)
    throw new Error(`This backup is in format ${version}, and this Astragal reads format ${VERSION}.`);
  const backup = schema.safeParse(parseJson(text)).data;
  if (!backup) throw new Error("This is not a backup of Astragal's, or it is damaged.");
  const placeOf = (key: string) => HAS_ID.exec(key)?.[1] ?? key;
  const known = new Set(entriesOf(storage).map(([key, value]) => placeOf(key) + value));
  const missing = Object.entries(backup.entries).filter(
    ([key, value]) => key.startsWith(OURS) && !known.has(placeOf(key) + value),
  );
  let [added, leftOut] = [0, 0];
  for (const [key, value] of missing) {
    const isTaken = storage.getItem(key) !== null;
    if (isTaken && !HAS_ID.test(key)) leftOut++;
    else
      try {
        storage.setItem(isTaken ? placeOf(key) + freshId() : key, value);
        added++;
      } catch {
        throw new Error(`The browser's storage is full or blocked, after ${added} of ${missing.length} entries.`);
      }
  }
  const told =
    added > 0 ? `Added ${added} to this browser's matches and drafts.` : "No match or draft was missing here.";
  return leftOut > 0 ? `${told} Your unfinished contribution was kept, and not the file's.` : told;
}

let hasAsked = false;

/** Safari clears a site that is not used for seven days, unless its storage is persistent. */
export function askToPersist(): void {
  if (!hasAsked) globalThis.navigator?.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}
