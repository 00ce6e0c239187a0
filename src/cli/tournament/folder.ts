/** The folder in which a tournament is kept. Nothing that another tournament or a user put there is written over. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { slug } from "../../catalogue/text.js";
import { makeFolder, readBytes, stats, writeAtomically } from "../files.js";
import { fileNameFor } from "../load.js";
import { fileError, InputError } from "../problems.js";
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

const taken = (file: string) =>
  InputError.of("cannot-write", "Something is here already, so it is left alone.", {
    file,
    suggestion: "Name a new or empty folder.",
  });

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

/** Refuses a folder that holds anything but what this tournament may have left there. */
export function checkFolder(folder: string, games: readonly Entrant[], experiment: string | undefined): void {
  const found = stats(folder);
  if (!found) return;
  if (!found.isDirectory()) throw taken(folder);
  const own = [RESULTS, ...games.map(({ entry }, i) => folderOfGame(i, entry.name))];
  const names = writing(folder, () => readdirSync(folder));
  if (names.some((name) => !own.includes(name) && !OF_A_RUN.test(name))) throw taken(folder);
  if (!isFinished(folder)) return;
  const opening = Buffer.from(readBytes(join(folder, RESULTS), 200)).toString();
  if (!opening.includes(`"version": 1,\n  "experiment": "${experiment}"`)) throw taken(folder);
}

export function addFile(folder: string, name: string, text: string): void {
  const file = join(folder, name);
  if (existsSync(file)) {
    if (writing(file, () => readFileSync(file, "utf8")) !== text) throw taken(file);
    return;
  }
  writing(file, () => makeFolder(dirname(file)));
  writeAtomically(file, text, { flush: false });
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
