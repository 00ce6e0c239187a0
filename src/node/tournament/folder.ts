/** The folder in which a tournament is kept. Its own earlier output is that of the same experiment. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { slug } from "../../catalogue/index.js";
import { fileError, InputError } from "../../tooling/problems/index.js";
import { makeFolder, readBytes, stats, writeAtomically } from "../files.js";
import { fileNameFor } from "../load.js";
import { unchanging } from "../outputs/kinds.js";
import { type Permission, writeOutputs } from "../outputs/overwrite.js";
import type { Entrant } from "./job.js";

const RESULTS = "results.json";
/** Results files with Slurm's folder, and drafts that a kill left behind. */
const OF_A_RUN = /\.jsonl(\.slurm)?$|^\.results\.json\.\d+\.tmp$/;

function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError("write", path, error);
  }
}

const KIND = unchanging("part of this tournament");

export const isFinished = (folder: string): boolean => existsSync(join(folder, RESULTS));

/** The first of `tournament-1`, `tournament-2`... that is free. */
export function newFolder(): string {
  for (let n = 1; ; n++) {
    const name = `tournament-${n}`;
    // Only the call that makes a folder gets its name back, so two commands never share one.
    if (!existsSync(name) && writing(name, () => makeFolder(name))) return name;
  }
}

export const unfinishedFolders = (): string[] =>
  writing(".", () => readdirSync(".")).filter((name) => /^tournament-\d+$/.test(name) && !isFinished(name));

/**
 * Refuses a folder that holds anything but what this tournament may have left there. Without an `experiment`, the
 * tournament has not begun.
 */
export function checkFolder(
  folder: string,
  games: readonly Entrant[],
  experiment: string | undefined,
  { force }: Permission,
): void {
  const found = stats(folder);
  if (found?.isDirectory() === false) throw InputError.of("cannot-write", "This is not a folder.", { file: folder });
  if (!found || force) return;
  const own = experiment === undefined ? [] : games.map(({ entry }, i) => folderOfGame(i, entry.name));
  const isOwn = (name: string) =>
    name === RESULTS ? experimentOfResults(folder) === (experiment ?? "") : own.includes(name);
  const other = writing(folder, () => readdirSync(folder)).find((name) => !isOwn(name) && !OF_A_RUN.test(name));
  if (other === undefined) return;
  const suggestion = "Name a new or empty folder, or add --force to replace the files that are in the way.";
  const message = `This folder holds ${other}, which is not part of this tournament.`;
  throw InputError.of("would-overwrite", message, { file: folder, suggestion });
}

function experimentOfResults(folder: string): string | undefined {
  const opening = Buffer.from(readBytes(join(folder, RESULTS), 200)).toString();
  return /^\{\n {2}"format": "astragal-tournament",\n {2}"version": \d+,\n {2}"experiment": "(\w+)"/.exec(opening)?.[1];
}

export const resultsIn = (folder: string): string => join(folder, RESULTS);

export function addFile(folder: string, name: string, content: string, permission: Permission): void {
  writeOutputs([{ file: join(folder, name), content, kind: KIND, isInTree: true }], permission);
}

/** It replaces that of the same tournament, which may have lacked some matches. */
export const writeResults = (folder: string, pieces: Iterable<string>): void =>
  writeAtomically(join(folder, RESULTS), pieces);

export const folderOfGame = (index: number, name: string): string =>
  `${index + 1}-${slug(name).slice(0, 60) || "game"}`;

/** A game's rules by file name, as `replay` looks for them beside a match. */
export function rulesFiles({ entry, texts: { rules, subgames } }: Entrant): Map<string, string> {
  return new Map([...Object.entries(subgames), [entry.name, rules]].map(([name, text]) => [fileNameFor(name), text]));
}
