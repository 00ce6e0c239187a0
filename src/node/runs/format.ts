/** The lines of a results file: a header that holds the job, then one record for each try at a unit. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { type Job, MOST_UNITS, seedOf } from "../../analysis/index.js";
import { InputError } from "../../tooling/problems/index.js";
import { PACKAGE_ROOT } from "../files.js";

const FORMAT = "astragal-run";
/** Version 2 adds the secret, and version 3 the method. */
const VERSION = 3;
/**
 * Raise it whenever a unit would come out differently from the same job within one release: when the built-in agents
 * play otherwise, or matches are set up or counted otherwise. A file without it has method 1.
 */
export const METHOD = 2;

/** Every header begins so. */
export const OPENING = `{"format":"${FORMAT}","version":`;
export const RELEASE: string = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")).version;

/** `index` counts from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export interface Header {
  readonly format: typeof FORMAT;
  readonly version: 1 | 2 | typeof VERSION;
  /** Another release may play other matches from the same seed, so it is part of the experiment. */
  readonly astragal: string;
  readonly method?: number;
  readonly experiment: string;
  readonly units: number;
  readonly shard?: Shard;
  /** The secret is this shard's alone, and so is no part of the experiment. */
  readonly ownSecret?: true;
  readonly job: Job;
}

const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal([1, 2, VERSION]),
  astragal: z.string(),
  method: z.int().optional(),
  experiment: z.string(),
  units: z.int().min(0).max(MOST_UNITS),
  shard: z.object({ index: z.int().min(1), count: z.int().min(1) }).optional(),
  ownSecret: z.literal(true).optional(),
  job: z.object({ kind: z.string(), seed: z.number(), secret: z.string().optional(), spec: z.unknown() }),
});

export const digest = (...parts: readonly unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);

function experimentOf({ astragal, method, job, ownSecret }: Omit<Header, "experiment">): string {
  const { kind, seed, spec, secret } = job;
  const release = method === undefined ? astragal : [astragal, method];
  return digest(release, kind, seed, spec, ...(secret === undefined ? [] : [ownSecret ?? secret]));
}

export function headerOf(job: Job, units: number, { shard, ownSecret }: Pick<Header, "shard" | "ownSecret">): Header {
  const [opening, rest] = [
    { format: FORMAT, version: VERSION, astragal: RELEASE, method: METHOD },
    { units, shard, ownSecret, job },
  ] as const;
  return { ...opening, experiment: experimentOf({ ...opening, ...rest }), ...rest };
}

export const notResults = (file: string): InputError =>
  InputError.of("not-results", "This is not a results file of Astragal, so it is left alone.", { file });

/** Judges a file by its first bytes, before a line of any length is read. */
export function checkOpening(text: string, file: string): void {
  const [, version] = /^\{\s*"format":\s*"astragal-run",\s*"version":\s*(\d+)/.exec(text) ?? [];
  if (version === undefined) throw notResults(file);
  if (Number(version) <= VERSION) return;
  const message = `This results file has version ${version}, and this Astragal reads up to ${VERSION}.`;
  throw InputError.of("newer-version", message, { file, suggestion: "Update Astragal." });
}

export function parseHeader(line: string, file: string): Header {
  try {
    const header = headerSchema.parse(JSON.parse(line));
    if (header.experiment === experimentOf(header)) return header;
  } catch {
    // It is damaged in one way or another.
  }
  throw InputError.of("bad-results", "The first line of this results file is damaged.", { file, line: 1 });
}

/** In a few words that follow "another experiment". */
export function difference(one: Header, other: Header): string {
  if (one.astragal !== other.astragal) return `it was run by Astragal ${one.astragal}, not ${other.astragal}`;
  if (one.method !== other.method)
    return "it was begun by another build of Astragal, whose agents and method give other matches";
  if (one.job.kind !== other.job.kind) return `its kind is ${one.job.kind}, not ${other.job.kind}`;
  if (digest(one.job.spec) !== digest(other.job.spec)) return "its rules or settings differ";
  const [seed, otherSeed] = [one, other].map(({ job, ownSecret }) => (ownSecret ? "one for each shard" : seedOf(job)));
  return seed === otherSeed ? "only one of them keeps its seed secret" : `its seed is ${seed}, not ${otherSeed}`;
}

export interface UnitRecord {
  readonly unit: number;
  readonly isResult: boolean;
  /** Without its line break. */
  readonly line: string;
}

const TAIL_LENGTH = ',"check":"0123456789abcdef"}'.length;

/** The check tells a whole line of this experiment from one that is torn, overwritten or another's. */
const sealed = ({ experiment }: Header, body: string) => `${body},"check":"${digest(experiment, body)}"}`;

export const resultLine = (header: Header, unit: number, json: string): string =>
  sealed(header, `{"unit":${unit},"result":${json}`);

export const failureLine = (header: Header, unit: number, reason: string): string =>
  sealed(header, `{"unit":${unit},"failure":${JSON.stringify(reason)},"time":"${new Date().toISOString()}"`);

export function parseRecord(header: Header, text: string): UnitRecord | undefined {
  const line = text.trimEnd();
  const [, unit, field] = /^\{"unit":(\d+),"(result|failure)":/.exec(line) ?? [];
  if (!(Number(unit) < header.units) || line !== sealed(header, line.slice(0, -TAIL_LENGTH))) return undefined;
  return { unit: Number(unit), isResult: field === "result", line };
}
