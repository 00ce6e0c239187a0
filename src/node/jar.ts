/** Games inside a jar or zip archive, which are named like `Ludii.jar!/lud/board/hunt/Adugo.lud`. */
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { LIMITS } from "../language/index.js";
import { fileError, InputError } from "../tooling/problems/index.js";

const MEMBER = /^(.*?\.(?:jar|zip))![/\\](.*)$/i;
const LARGEST_GAME = 3 * LIMITS.source;
const LARGEST_TOTAL = 500e6;

/** What Ludii itself keeps out of its menu: tests of its language, drafts, and games with gaps in their rules. */
const UNFINISHED = /^lud\/(bad|bad_playout|test|wip|wishlist|wishlistdlp|reconstruction)\//i;

export const isArchive = (path: string): boolean => /\.(jar|zip)$/i.test(path);
export const archiveOf = (path: string): string | undefined => MEMBER.exec(path)?.[1];

const opened = new Map<string, { stamp: number; games: ReadonlyMap<string, Uint8Array> }>();

function open(archive: string): ReadonlyMap<string, Uint8Array> {
  let bytes: Uint8Array;
  let stamp: number;
  try {
    stamp = statSync(archive).ctimeMs;
    const known = opened.get(archive);
    if (known?.stamp === stamp) return known.games;
    bytes = readFileSync(archive);
  } catch (error) {
    throw fileError("read", archive, error);
  }
  const games = new Map(Object.entries(unzip(archive, bytes)));
  opened.set(archive, { stamp, games });
  return games;
}

function unzip(file: string, bytes: Uint8Array): Record<string, Uint8Array> {
  // Loaded only here, as most commands never meet an archive.
  const { unzipSync }: typeof import("fflate") = createRequire(import.meta.url)("fflate");
  let total = 0;
  try {
    return unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        if (!/(^|\/)[^./][^/]*\.lud$/i.test(name) || UNFINISHED.test(name)) return false;
        total += originalSize;
        if (originalSize > LARGEST_GAME) throw new Error(`${name} is too large for a game`);
        if (total > LARGEST_TOTAL) throw new Error(`its games take more than ${LARGEST_TOTAL / 1e6} MB`);
        return true;
      },
    });
  } catch (error) {
    throw InputError.of("bad-archive", `Cannot read this as a jar or zip file: ${(error as Error).message}.`, { file });
  }
}

export const gamesInArchive = (archive: string): string[] =>
  [...open(archive).keys()].sort().map((member) => `${archive}!/${member}`);

/** Nothing if `path` leads into no archive. */
export function readMember(path: string): Uint8Array | undefined {
  const [, archive, member] = MEMBER.exec(path) ?? [];
  if (!archive) return undefined;
  const bytes = open(archive).get(member.replaceAll("\\", "/"));
  if (!bytes) throw InputError.of("not-found", "The archive holds no such game.", { file: path });
  return bytes;
}
