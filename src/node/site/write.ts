/**
 * Writes a site into a folder. A manifest there tells our files from the user's by their hashes. The files are staged,
 * and their hashes are logged ahead of the renames, so that a run may be killed at any moment.
 */
import { createHash } from "node:crypto";
import { lstatSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { z } from "zod";
import { fileError, InputError } from "../../tooling/problems/index.js";
import { makeFolder, stats, writeAtomically } from "../files.js";
import { type Permission, refusal } from "../outputs/overwrite.js";
import type { Content, Resource } from "./model.js";

const MANIFEST = ".astragal-site.json";
const STAGE = ".astragal-site.tmp";
const FORMAT = { format: "astragal-site", version: 1 } as const;

const staysInside = (path: string) => path.split(/[/\\]/).every((step) => !["", ".", ".."].includes(step));
/** By path. Null vouches for no content. */
const hashes = z.record(z.string().refine(staysInside), z.string().nullable());
const manifestSchema = z.object({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
  files: hashes,
  /** What an unfinished run was putting in their place. */
  pending: hashes.optional(),
});

type Manifest = Pick<z.infer<typeof manifestSchema>, "files" | "pending">;

const hashOf = (content: Content) => createHash("sha256").update(content).digest("base64url").slice(0, 22);
const fileOf = ({ path }: Resource) => (path === "" || path.endsWith("/") ? `${path}index.html` : path);

function readManifest(out: string, { force }: Permission): Manifest {
  const file = join(out, MANIFEST);
  if (!stats(file)) return { files: {} };
  try {
    return manifestSchema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    if (force) return { files: {} };
    const message = "This list of the site's files is damaged, or was written by a newer Astragal.";
    const suggestion = "Choose an empty folder, or add --force to replace whatever is in the site's way.";
    throw InputError.of("bad-ledger", message, { file, suggestion });
  }
}

function writeManifest(out: string, manifest: Manifest): void {
  const draft = join(out, STAGE, MANIFEST);
  writeAtomically(draft, JSON.stringify({ ...FORMAT, ...manifest }));
  attempt(join(out, MANIFEST), () => renameSync(draft, join(out, MANIFEST)));
}

function attempt<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError("write", file, error);
  }
}

const entryAt = (file: string) => attempt(file, () => lstatSync(file, { throwIfNoEntry: false }));

/** The hash of each file that is as a run wrote it. */
function ownFiles(out: string, { files, pending = {} }: Manifest): Map<string, string> {
  const own = new Map<string, string>();
  for (const path of Object.keys({ ...files, ...pending })) {
    const file = join(out, path);
    if (!stats(file) || !entryAt(file)?.isFile()) continue;
    const hash = hashOf(attempt(file, () => readFileSync(file)));
    if (hash === files[path] || hash === pending[path]) own.set(path, hash);
  }
  return own;
}

/** Refuses a folder in which the site would replace a file of the user's. Gives the files that are the site's own. */
export function checkSite(out: string, resources: readonly Resource[], permission: Permission): Map<string, string> {
  if (stats(out)?.isDirectory() === false) throw InputError.of("cannot-write", "This is not a folder.", { file: out });
  const own = ownFiles(out, readManifest(out, permission));
  const foreign = [...new Set(resources.map(fileOf))].flatMap((path) => {
    const file = join(out, path);
    const found = own.has(path) ? undefined : entryAt(file);
    if (found?.isDirectory())
      throw InputError.of("cannot-write", "The site needs a file here, and this is a folder.", { file });
    return found?.size ? file : [];
  });
  if (foreign.length === 0 || permission.force) return own;
  throw refusal(
    foreign[0],
    "This file is in the site's way, and is not as an earlier run wrote it.",
    foreign.length - 1,
  );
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
  permission: Permission,
  onProgress: (done: number, note: () => string) => void,
): Promise<Written> {
  checkSite(out, resources, permission);
  const stage = join(out, STAGE);
  const clearStage = () => attempt(stage, () => rmSync(stage, { recursive: true, force: true }));
  clearStage();
  attempt(out, () => makeFolder(stage));
  try {
    const staged = new Map<string, { draft: string; hash: string }>();
    let bytes = 0;
    for (const [i, resource] of resources.entries()) {
      onProgress(i / resources.length, () => `writing ${resource.path}`);
      const [content, draft] = [await resource.content(), join(stage, `${i}`)];
      attempt(draft, () => writeFileSync(draft, content));
      staged.set(fileOf(resource), { draft, hash: hashOf(content) });
      bytes += Buffer.byteLength(content);
    }

    // Again, since files may have come or changed meanwhile.
    const own = checkSite(out, resources, permission);
    const files = Object.fromEntries(Array.from(staged, ([path, { hash }]) => [path, hash]));
    writeManifest(out, { files: Object.fromEntries(own), pending: files });
    for (const [path, { draft }] of staged) {
      const file = join(out, path);
      attempt(file, () => {
        makeFolder(dirname(file));
        renameSync(draft, file);
      });
    }
    const stale = [...own.keys()].filter((path) => !staged.has(path));
    for (const path of stale) remove(out, path);
    writeManifest(out, { files });
    const pages = [...staged.keys()].filter((path) => path.endsWith(".html")).length;
    return { pages, files: staged.size, bytes, removed: stale.length };
  } finally {
    clearStage();
  }
}
