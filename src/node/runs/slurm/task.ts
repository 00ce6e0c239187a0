/** One task of a job array. It writes a file of its own, since appends from several machines can overwrite each other. */
import { InputError } from "../../../tooling/problems/index.js";
import { RunFile } from "../file.js";
import { METHOD, RELEASE } from "../format.js";
import { Ledger } from "../ledger.js";
import { runUnits } from "../units.js";
import { readBatch, taskFileOf } from "./batch.js";

async function runTask(results: string, number: number, task: number, threads: number): Promise<void> {
  const header = RunFile.toRead(results)?.header;
  const batch = header && readBatch(results, number, header.experiment);
  if (!header || !batch) throw InputError.of("not-found", "This run's batch is gone.", { file: results });
  if (header.astragal !== RELEASE)
    throw InputError.of("other-experiment", `The run needs Astragal ${header.astragal}, and this is ${RELEASE}.`);
  if (header.method !== METHOD)
    throw InputError.of("other-experiment", "The run was begun by another build of Astragal, whose agents differ.");
  // This array turned up after it had been taken for lost, and a later one has its units.
  if (batch.id === undefined && readBatch(results, number + 1, header.experiment)) return;
  const own = new Set(batch.units.filter((_, i) => i % batch.tasks === task));
  const file = RunFile.toAppend(taskFileOf(results, number, task), header);
  await runUnits(new Ledger([file]), (unit) => own.has(unit), threads);
  file.close();
}

const { SLURM_ARRAY_TASK_ID, SLURM_CPUS_PER_TASK = 1 } = process.env;
try {
  await runTask(process.argv[2], Number(process.argv[3]), Number(SLURM_ARRAY_TASK_ID), Number(SLURM_CPUS_PER_TASK));
} catch (error) {
  console.error(error instanceof InputError ? error.message : error);
  process.exitCode = 1;
}
