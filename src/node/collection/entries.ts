/** Finding and reading catalogue files. */
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Entry, SourceRecord } from "../../catalogue/index.js";
import { isInputFault, type Problem, problemsOf } from "../../tooling/problems/index.js";
import { filesUnder } from "../files.js";
import { readGame } from "../load.js";
import { stampOf } from "./cache.js";

/** An entry, or the content of a file of shared sources. With neither, `problems` say why. */
export interface CatalogueFile {
  readonly entry?: Entry;
  readonly sources?: readonly SourceRecord[];
  readonly problems: readonly Problem[];
}

const EXTENSION = /\.ya?ml$/i;

export const isYaml = (file: string): boolean => EXTENSION.test(file);
export const entryId = (file: string): string => basename(file).replace(EXTENSION, "");
export const yamlUnder = (folder: string): string[] => filesUnder(folder, EXTENSION);

export const isSharedSources = (file: string): boolean => entryId(file) === "sources";
const yamlAt = (base: string) => [`${base}.yaml`, `${base}.yml`].find((file) => existsSync(file));

export const entryBeside = (game: string): string | undefined => yamlAt(game.replace(/\.lud$/i, ""));
export const gameBeside = (entry: string): string => entry.replace(EXTENSION, ".lud");
const sourcesFor = (entry: string) =>
  yamlAt(join(dirname(entry), "sources")) ?? yamlAt(resolve(dirname(entry), "..", "sources"));

/** Changes whenever the reading of the file may. */
export const catalogueStamp = (file: string): string => stampOf(file, gameBeside(file), sourcesFor(file) ?? "");

/** A folder's entries all cite from one file, which is read once for them all. */
let lastShared: { key: string; content: CatalogueFile } | undefined;

async function sharedSources(entry: string): Promise<CatalogueFile> {
  const file = sourcesFor(entry);
  if (!file) return { sources: [], problems: [] };
  const key = `${file} ${stampOf(file)}`;
  if (lastShared?.key !== key) lastShared = { key, content: await readCatalogueFile(file) };
  return lastShared.content;
}

/** Nothing if there are no readable rules, which is for the check of the rules to report. */
async function rulesetsBeside(entry: string): Promise<string[] | undefined> {
  const { outline } = await import("../../language/index.js");
  try {
    return outline(readGame(gameBeside(entry)), { asLudii: true }).rulesets.map(({ heading }) => heading);
  } catch (error) {
    if (isInputFault(error)) return undefined;
    throw error;
  }
}

export async function readCatalogueFile(file: string): Promise<CatalogueFile> {
  // The parser and the schema are slow to load, and a warm cache needs neither.
  const { parseEntry, parseSources } = await import("../../catalogue/entries/read.js");
  try {
    const text = readGame(file);
    if (isSharedSources(file)) {
      const { value, findings } = parseSources(text);
      return { sources: value, problems: findings.map((finding) => ({ ...finding, file })) };
    }
    const shared = await sharedSources(file);
    const { value, findings } = parseEntry(text, { sources: shared.sources, rulesets: await rulesetsBeside(file) });
    const problems = findings.map((finding): Problem => ({ ...finding, file }));
    // If the shared sources cannot be read, that is the fault, and not each citation of them.
    const own = problems.filter(({ code }) => shared.sources || code !== "unknown-source");
    return { entry: value, problems: own.length < problems.length ? [...own, ...shared.problems] : own };
  } catch (error) {
    return { problems: problemsOf(error, file) };
  }
}
