/** One submission, as it is noted in the folder beside the results file. Tasks read it, and so does a resumed command. */
import { readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../../tooling/problems/index.js";
import { stats, writeAtomically } from "../../files.js";

const batchSchema = z.object({
  format: z.literal("astragal-batch"),
  version: z.literal(1),
  experiment: z.string(),
  /** The job is found by this if sbatch never told its number, or the command was killed before it had noted that. */
  name: z.string(),
  id: z.string().optional(),
  cluster: z.string().optional(),
  tasks: z.int().min(1),
  /** They are dealt to the tasks in turn. */
  units: z.array(z.int()),
});

export type Batch = z.infer<typeof batchSchema>;

export const folderOf = (results: string): string => `${results}.slurm`;
/** Batches count from 1, and tasks from 0. */
export const stemOf = (results: string, batch: number): string => join(folderOf(results), `batch-${batch}`);
export const taskFileOf = (results: string, batch: number, task: number): string =>
  `${stemOf(results, batch)}-${task}.jsonl`;

export function readBatch(results: string, number: number, experiment: string): Batch | undefined {
  const file = `${stemOf(results, number)}.json`;
  if (!stats(file)) return undefined;
  try {
    const batch = batchSchema.parse(JSON.parse(readFileSync(file, "utf8")));
    if (batch.experiment === experiment) return batch;
  } catch {
    // It is no more ours than another experiment's.
  }
  const message = "This is from another experiment or another version of Astragal, so it is left alone.";
  throw InputError.of("other-experiment", message, { file, suggestion: `Move or remove ${folderOf(results)}.` });
}

/** Batches with their tasks' results and logs, and the tasks' scripts. */
const OF_A_BATCH = /^(batch-\d+(-\d+)?\.(json|jsonl|log)|(astragal-[\da-f]{8}|task)\.sh)$/;

/** The folder goes too, unless the user keeps something in it. */
export function removeBatches(results: string): void {
  const folder = folderOf(results);
  try {
    for (const name of readdirSync(folder)) if (OF_A_BATCH.test(name)) rmSync(join(folder, name), { force: true });
    rmdirSync(folder);
  } catch {
    // What stays does no harm.
  }
}

export function writeBatch(results: string, number: number, batch: Batch): void {
  writeAtomically(`${stemOf(results, number)}.json`, `${JSON.stringify(batch)}\n`);
}
