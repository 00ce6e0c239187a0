/**
 * Shares units among workers. They are processes and not threads: a process may run out of memory alone, and it notices
 * when the command is killed, and can then stop the agents that it started.
 */
import { join } from "node:path";
import workerpool, { type Pool } from "workerpool";
import type { Job } from "../../analysis/runs/job.js";
import { clipped } from "../../render/text/words.js";
import { InputError } from "../../tooling/problems.js";
import { PACKAGE_ROOT } from "../files.js";
import { failureLine, resultLine } from "./format.js";
import { type Ledger, TRIES } from "./ledger.js";

const WORKER = join(PACKAGE_ROOT, "dist/node/runs/worker.js");
/** So many failed tries in a row mean that the fault is not in the units. */
const PATIENCE = 10 * TRIES;

function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : `${error}`;
  const [, code, signal] = /exitCode: `(\w+)`\s+signalCode: `(\w+)`/.exec(message) ?? [];
  if (code === undefined) return clipped(message, 1000);
  return signal === "null" ? `Its worker exited with code ${code}.` : `Its worker was ended by ${signal}.`;
}

/** One worker, which is started when it is needed and replaced after a failure. */
class Lane {
  private pool: Pool | undefined;

  constructor(private readonly job: Job) {}

  async run(unit: number): Promise<{ json: string } | { reason: string }> {
    try {
      const isNew = !this.pool;
      const pool =
        this.pool ?? workerpool.pool(WORKER, { maxWorkers: 1, workerType: "process", workerTerminateTimeout: 20 });
      this.pool = pool;
      if (isNew) await pool.exec("open", [this.job]);
      return { json: await pool.exec("run", [unit]) };
    } catch (error) {
      await this.close();
      return { reason: reasonOf(error) };
    }
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.terminate(true);
  }
}

/** Runs the units that are due among those wanted, until each has a result or has been given up. */
export async function runUnits(
  ledger: Ledger,
  isWanted: (unit: number) => boolean,
  threads: number,
  signal?: AbortSignal,
): Promise<void> {
  const { header } = ledger;
  const lanes = Array.from({ length: threads }, () => new Lane(header.job));
  const closeAll = () => Promise.all(lanes.map((lane) => lane.close()));
  let [next, failuresInRow, isOver] = [0, 0, false];

  const work = async (lane: Lane) => {
    while (next < header.units && !isOver) {
      const unit = next++;
      while (isWanted(unit) && ledger.isDue(unit)) {
        const outcome = await lane.run(unit);
        if (isOver || signal?.aborted) return;
        ledger.add(
          "json" in outcome ? resultLine(header, unit, outcome.json) : failureLine(header, unit, outcome.reason),
        );
        failuresInRow = "json" in outcome ? 0 : failuresInRow + 1;
        if ("reason" in outcome && failuresInRow >= PATIENCE)
          throw InputError.of("run-failed", `Unit after unit fails. The last was ${unit}: ${outcome.reason}`, {
            file: ledger.path,
          });
      }
    }
  };

  signal?.addEventListener("abort", closeAll);
  try {
    await Promise.all(lanes.map(work));
  } finally {
    isOver = true;
    signal?.removeEventListener("abort", closeAll);
    await closeAll();
  }
}
