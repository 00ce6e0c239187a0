/** From a ledger to the report of its job. */
import type { Job, Run } from "../../analysis/index.js";
import { JOINT } from "../players/secret.js";
import { kindNamed } from "./kinds.js";
import type { Ledger } from "./ledger.js";

export interface StoredRun<Spec = unknown, Report = unknown, Result = unknown> extends Run<Spec, Report> {
  /** A hash of the job and of Astragal's release. */
  readonly experiment: string;
  /** Reads the units' results from disk again, one at a time and in order. */
  results(): Iterable<readonly [unit: number, result: Result]>;
}

/** The job that gives these results in one run. The secrets of shards are joined, in the shortest cycle that fits. */
function jobOf(ledger: Ledger): Job {
  const { job, units, ownSecret } = ledger.header;
  if (!ownSecret) return job;
  const secrets = Array.from({ length: units }, (_, unit) => ledger.sourceOf(unit)?.job.secret);
  for (let length = 1; ; length++) {
    const cycle = new Array<string | undefined>(length);
    const fits = secrets.every((secret, unit) => {
      cycle[unit % length] ??= secret;
      return secret === undefined || secret === cycle[unit % length];
    });
    if (fits) return { ...job, secret: Array.from(cycle, (secret) => secret ?? job.secret).join(JOINT) };
  }
}

export async function foldRun(ledger: Ledger): Promise<StoredRun> {
  const [job, { units, experiment }] = [jobOf(ledger), ledger.header];
  const kind = await kindNamed(job.kind, ledger.path);
  const tally = await kind.start(job);
  for (const [unit, result] of ledger.results()) kind.fold(tally, result, unit);
  const report = await kind.finish(tally, job);
  const results = () => ledger.results();
  return { job, report, units, folded: ledger.done, failures: ledger.failures(), experiment, results };
}
