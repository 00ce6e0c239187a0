/** Which file a job's results go to, and which seed it has, when the user may have named neither. */
import { accessSync, constants } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type JobKind, MOST_UNITS } from "../../analysis/runs/job.js";
import { slug } from "../../catalogue/text.js";
import { cacheFolder } from "../collection/cache.js";
import { makeFolder } from "../files.js";
import { freshSeed } from "../flags.js";
import { InputError, isInputFault, UsageError } from "../problems.js";
import { number } from "../words.js";
import { RunFile } from "./file.js";
import type { RunFlags } from "./flags.js";
import { difference, digest, type Header, headerOf, RELEASE } from "./format.js";

export interface Order {
  readonly kind: string;
  /** The game's name or the like, for the name of the results file. */
  readonly title: string;
  readonly spec: unknown;
  /** Where the results file goes if the user names none. */
  readonly folder?: string;
}

export interface Place {
  readonly path: string;
  /** It is there only for resuming, and is removed once the report has been shown. */
  readonly isTemporary: boolean;
}

function scratchPath(name: string): string {
  const folder = join(cacheFolder(), "runs");
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
    return join(folder, name);
  } catch {
    return join(tmpdir(), `astragal-${process.getuid?.() ?? 0}-${name}`);
  }
}

export function placeOf({ kind, title, spec, folder }: Order, { results, seed, shard, slurm }: RunFlags): Place {
  const ending = `${shard ? `-${shard.index}-of-${shard.count}` : ""}.jsonl`;
  const named = results ?? (folder === undefined ? undefined : join(folder, `run${ending}`));
  if (named !== undefined) return { path: named, isTemporary: false };
  const name = `${slug(title).slice(0, 40) || kind}-${digest(RELEASE, kind, spec, seed).slice(0, 8)}${ending}`;
  return shard || slurm ? { path: name, isTemporary: false } : { path: scratchPath(name), isTemporary: true };
}

/** What the header would be if it were this order's. Without `--seed`, any seed will do. */
const expected = ({ job, units }: Header, { kind, spec }: Order, seed = job.seed) =>
  headerOf({ kind, seed, spec }, units);

/** The experiment in a results file, if there is such a file and this order would go on with it. */
export function experimentIn(path: string, order: Order, seed: number | undefined): string | undefined {
  try {
    const header = RunFile.toRead(path)?.header;
    return header && header.experiment === expected(header, order, seed).experiment ? header.experiment : undefined;
  } catch (error) {
    if (isInputFault(error)) return undefined;
    throw error;
  }
}

export function openRun(path: string, order: Order, kind: JobKind, { seed, shard }: RunFlags): RunFile {
  // Shards never meet before the merge, so they must come to one seed by themselves.
  const ownSeed = () => (shard ? Number.parseInt(digest(order.kind, order.spec).slice(0, 8), 16) : freshSeed());
  const job = { kind: order.kind, seed: seed ?? ownSeed(), spec: order.spec };
  const units = kind.units(job);
  if (units > MOST_UNITS)
    throw new UsageError(`This is ${number(units)} units of work, and a run has at most ${number(MOST_UNITS)}.`);
  const file = RunFile.toAppend(path, headerOf(job, units, shard));
  const wanted = expected(file.header, order, seed);
  if (file.header.experiment === wanted.experiment) return file;
  file.close();
  const message = `This file holds another experiment, so it is left alone: ${difference(file.header, wanted)}.`;
  const suggestion = "Repeat the command that began it, or keep these results elsewhere.";
  throw InputError.of("other-experiment", message, { file: path, suggestion });
}
