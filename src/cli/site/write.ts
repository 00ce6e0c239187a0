/** Writes a site into a folder. A ledger there tells our files from the user's, which are never replaced or removed. */
import { createHash } from "node:crypto";
import { lstatSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { z } from "zod";
import { makeFolder, stats, writeAtomically } from "../files.js";
import { fileError, InputError } from "../problems.js";
import { counted } from "../words.js";
import type { Content, Resource } from "./model.js";

const LEDGER = ".astragal-site.json";
const FORMAT = { format: "astragal-site", version: 1 } as const;

/** The hash of each file as it was written. Null stands for one that a run was about to write. */
type Ledger = Map<string, string | null>;

const staysInside = (path: string) => path.split(/[/\\]/).every((step) => !["", ".", ".."].includes(step));
const ledgerSchema = z.object({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
  files: z.record(z.string().refine(staysInside), z.string().nullable()),
});

const hashOf = (content: Content) => createHash("sha256").update(content).digest("base64url").slice(0, 22);
const fileOf = ({ path }: Resource) => (path === "" || path.endsWith("/") ? `${path}index.html` : path);

function readLedger(file: string): Ledger {
  if (!stats(file)) return new Map();
  try {
    return new Map(Object.entries(ledgerSchema.parse(JSON.parse(readFileSync(file, "utf8"))).files));
  } catch {
    const message = "This list of the site's files is damaged, or was written by a newer Astragal.";
    throw InputError.of("bad-ledger", message, { file, suggestion: "Choose an empty folder." });
  }
}

const writeLedger = (file: string, ledger: Ledger) =>
  writeAtomically(file, JSON.stringify({ ...FORMAT, files: Object.fromEntries(ledger) }));

function attempt<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError("write", file, error);
  }
}

function ownerOf(out: string, path: string, ledger: Ledger): "nobody" | "us" | "user" {
  const file = join(out, path);
  const found = attempt(file, () => lstatSync(file, { throwIfNoEntry: false }));
  if (!found) return "nobody";
  const hash = ledger.get(path);
  if (hash === undefined || !found.isFile()) return "user";
  return hash === null || hash === hashOf(attempt(file, () => readFileSync(file))) ? "us" : "user";
}

/** With the folders that this leaves empty. */
function remove(out: string, path: string): void {
  attempt(join(out, path), () => rmSync(join(out, path)));
  try {
    for (let folder = posix.dirname(path); folder !== "."; folder = posix.dirname(folder)) rmdirSync(join(out, folder));
  } catch {
    // The first folder that holds something else ends the climb.
  }
}

export interface Written {
  readonly pages: number;
  readonly files: number;
  readonly bytes: number;
  /** Files of an earlier run that the site no longer has. */
  readonly removed: number;
}

export async function writeSite(
  out: string,
  resources: readonly Resource[],
  onProgress: (done: number, note: () => string) => void,
): Promise<Written> {
  const ledgerFile = join(out, LEDGER);
  const ledger = readLedger(ledgerFile);
  const paths = new Set(resources.map(fileOf));
  const foreign = [...paths].filter((path) => ownerOf(out, path, ledger) === "user");
  if (foreign.length > 0) {
    const others = foreign.length > 1 ? `, and ${counted(foreign.length - 1, "other")} like it` : "";
    const message = `The site would replace this file, which Astragal did not write or which was changed since${others}.`;
    const suggestion = "Nothing was written. Move it away, or choose another folder.";
    throw InputError.of("would-overwrite", message, { file: join(out, foreign[0]), suggestion });
  }

  attempt(out, () => makeFolder(out));
  // The files are claimed first, so that an interrupted run can be repeated.
  writeLedger(ledgerFile, new Map([...ledger, ...Array.from(paths, (path) => [path, null] as const)]));
  const written: Ledger = new Map();
  let bytes = 0;
  for (const resource of resources) {
    onProgress(written.size / resources.length, () => `writing ${resource.path}`);
    const [content, file] = [await resource.content(), join(out, fileOf(resource))];
    attempt(file, () => {
      makeFolder(dirname(file));
      writeFileSync(file, content);
    });
    written.set(fileOf(resource), hashOf(content));
    bytes += Buffer.byteLength(content);
  }
  const stale = [...ledger.keys()].filter((path) => !paths.has(path) && ownerOf(out, path, ledger) === "us");
  for (const path of stale) remove(out, path);
  writeLedger(ledgerFile, written);
  const pages = [...paths].filter((path) => path.endsWith(".html")).length;
  return { pages, files: paths.size, bytes, removed: stale.length };
}
