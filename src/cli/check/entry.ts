/** The check of catalogue files. */
import { basename, dirname, resolve } from "node:path";
import {
  entryBeside,
  entryId,
  isSharedSources,
  locateGames,
  readCatalogueFile,
  yamlUnder,
} from "../../node/collection/index.js";
import { gamesUnder, stats } from "../../node/index.js";
import type { Verdict } from "./file.js";

export async function checkCatalogueFile(file: string): Promise<Verdict> {
  const { problems } = await readCatalogueFile(file);
  return { file, ok: problems.every(({ severity }) => severity !== "error"), variants: [], problems };
}

const liesAsEntry = (file: string) => isSharedSources(file) || entryId(file) === basename(dirname(resolve(file)));

/**
 * The files that a name stands for. An entry beside a game is checked with that game.
 * Among games, other YAML may serve other ends, and counts only if it lies where a catalogue file would.
 */
export function checkedFiles(name: string, paths?: readonly string[]): string[] {
  const yaml = stats(name)?.isDirectory() ? yamlUnder(name) : [];
  if (yaml.length === 0) return locateGames(name, paths);
  const games = gamesUnder(name);
  const taken = new Set(games.map(entryBeside));
  return [...games, ...yaml.filter((file) => !taken.has(file) && (games.length === 0 || liesAsEntry(file)))];
}
