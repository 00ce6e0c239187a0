/**
 * Shares matches among workers. They are processes and not threads, because a process notices when the command is
 * killed, and can then stop the agents that it started.
 */
import { join } from "node:path";
import workerpool from "workerpool";
import type { Outcome } from "../../analysis/tournament/referee.js";
import type { Fixture } from "../../analysis/tournament/schedule.js";
import type { SavedMatch } from "../../index.js";
import { PACKAGE_ROOT } from "../files.js";
import type { Recipe } from "../load.js";
import type { Allowance } from "../players/seat.js";
import type { AgentSpec } from "../players/spec.js";

export interface Job {
  readonly fixture: Fixture;
  readonly recipe: Recipe;
  readonly agents: readonly AgentSpec[];
  readonly allowance: Allowance;
}

export interface Finished {
  readonly outcome: Outcome;
  /** Missing if the match could not even begin. */
  readonly saved?: SavedMatch;
}

const WORKER = join(PACKAGE_ROOT, "dist/cli/tournament/worker.js");

export async function playJobs(
  jobs: readonly Job[],
  workers: number,
  onFinished: (fixture: Fixture, finished: Finished) => void,
): Promise<void> {
  const pool = workerpool.pool(WORKER, { maxWorkers: workers, workerType: "process" });
  let next = 0;
  const work = async () => {
    while (next < jobs.length) {
      const job = jobs[next++];
      onFinished(job.fixture, await pool.exec("play", [job]));
    }
  };
  try {
    await Promise.all(Array.from({ length: workers }, work));
  } finally {
    next = jobs.length;
    await pool.terminate(true);
  }
}
