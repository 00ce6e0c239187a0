/** Finding, reading and writing files. */
import {
  closeSync,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { didYouMean } from "../language/index.js";
import { fileError, InputError } from "../tooling/problems/index.js";
import { archiveOf, gamesInArchive, isArchive } from "./jar.js";

export const PACKAGE_ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const LIBRARY = join(PACKAGE_ROOT, "library");

const EXTENSION = /\.lud$/i;

export const stem = (file: string): string => basename(file).replace(EXTENSION, "");
export const bundledIds = (): string[] => gamesUnder(LIBRARY).map(stem);

export function stats(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}

/** The files in a folder tree whose names fit a pattern. Links to folders are not followed, since they may form a ring. */
export function filesUnder(folder: string, pattern: RegExp, depth = Number.POSITIVE_INFINITY): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.isDirectory()) return depth > 0 ? filesUnder(path, pattern, depth - 1) : [];
    return pattern.test(entry.name) ? [path] : [];
  });
}

export const gamesUnder = (folder: string, depth?: number): string[] => filesUnder(folder, EXTENSION, depth);

/** The games in a folder tree or an archive, or the one that a file is. */
export function gamesAt(path: string): string[] {
  const found = stats(path);
  if (!found) throw InputError.of("not-found", "There is no such folder or jar.", { file: path });
  if (!found.isDirectory() && !isArchive(path)) return [path];
  const [kind, files] = found.isDirectory() ? ["folder", gamesUnder(path)] : ["archive", gamesInArchive(path)];
  if (files.length === 0) throw InputError.of("not-found", `This ${kind} holds no .lud file.`, { file: path });
  return files;
}

/** The file that GAME stands for: a path, or else the id of a bundled game. */
export function findGame(name: string): string {
  const found = stats(name);
  if (archiveOf(name) || (found && !found.isDirectory())) return name;
  const bundled = gamesUnder(LIBRARY).find((file) => stem(file) === name.toLowerCase().replaceAll(" ", "-"));
  if (bundled) return bundled;
  if (found) throw InputError.of("not-a-file", "This is a folder, and one game is needed.", { file: name });
  if (existsSync(`${name}.lud`)) return `${name}.lud`;
  const neighbours = gamesUnder(dirname(name), 0).map((file) => basename(file));
  const suggestion =
    didYouMean(basename(name), neighbours, (near) => join(dirname(name), near)) ??
    didYouMean(stem(name), bundledIds()) ??
    `The bundled games are ${bundledIds().join(", ")}.`;
  throw InputError.of("not-found", "There is no such file or bundled game.", { file: name, suggestion });
}

/** Like `findGame`, and a folder or an archive stands for all the games in it. */
export function findGames(name: string): string[] {
  return stats(name) ? gamesAt(name) : [findGame(name)];
}

/** No more than `limit` bytes and one, so that a huge file or an endless pipe is soon known to be too long. */
export function readBytes(file: string, limit: number): Uint8Array {
  let handle: number | undefined;
  try {
    handle = openSync(file, "r");
    const bytes = Buffer.allocUnsafe(limit + 1);
    let length = 0;
    for (let more = 1; more > 0 && length <= limit; length += more)
      more = readSync(handle, bytes, length, bytes.length - length, null);
    return bytes.subarray(0, length);
  } catch (error) {
    throw fileError("read", file, error);
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/** With its parents. Whether it is new. Given a relative path in a deleted folder, Node would try for ever. */
export const makeFolder = (path: string): boolean => mkdirSync(resolve(path), { recursive: true }) !== undefined;

/** As many as Linux follows. */
const MOST_LINKS = 40;

/** Where a path leads through its symbolic links, also if nothing is there yet. */
export function realPath(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (links > MOST_LINKS || dirname(path) === path) throw fileError("write", path, error);
  }
  const folder = realPath(dirname(path), links);
  let target: string;
  try {
    target = readlinkSync(path);
  } catch {
    return join(folder, basename(path));
  }
  return realPath(resolve(folder, target), links + 1);
}

/**
 * A reader, or a crash, finds either the old content or the new. A link stays a link, and a file keeps its permissions.
 * Whether the file may be replaced is for `outputs/overwrite.ts` to say.
 */
export function writeAtomically(
  file: string,
  text: string | Iterable<string | Uint8Array>,
  { flush = true } = {},
): void {
  const old = stats(file);
  if (old?.isFile() === false)
    throw InputError.of("cannot-write", "Cannot write here: it is not a plain file.", { file });
  const target = realPath(file);
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  try {
    const handle = openSync(draft, "w");
    try {
      if (old && fstatSync(handle).mode !== old.mode) fchmodSync(handle, old.mode);
      for (const piece of typeof text === "string" ? [text] : text) writeFileSync(handle, piece);
      if (flush) fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw fileError("write", file, error);
  }
}
