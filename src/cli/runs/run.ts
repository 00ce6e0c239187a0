/** Runs a job as the flags say: here, as one shard, or on Slurm. */

import { seedOf } from "../../analysis/index.js";
import type { Order, Shard } from "../../node/runs/index.js";
import { OpenRun } from "../../node/runs/index.js";
import { counted, number } from "../../render/words/index.js";
import { withProgress } from "../progress.js";
import { report, say, type Terminal } from "../terminal.js";
import { accountForFailures, conclude } from "./conclude.js";
import type { RunFlags } from "./flags.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** On a signal, `work` is aborted and `onStop` has a last word. The signal then has its usual effect. */
async function interruptibly(work: (signal: AbortSignal) => Promise<void>, onStop: () => void): Promise<void> {
  const controller = new AbortController();
  const stop = (name: NodeJS.Signals) => {
    forget();
    controller.abort(name);
  };
  const forget = () => {
    for (const name of SIGNALS) process.off(name, stop);
  };
  for (const name of SIGNALS) process.on(name, stop);
  try {
    await work(controller.signal);
  } finally {
    forget();
    if (controller.signal.aborted) {
      onStop();
      process.kill(process.pid, controller.signal.reason);
      // A first process of a container is deaf to signals that it does not handle.
      process.exit(130);
    }
  }
}

function reportShard(
  terminal: Terminal,
  flags: RunFlags,
  { ledger, isWanted }: OpenRun,
  { index, count }: Shard,
): void {
  const done = ledger.unitsWhere((unit) => isWanted(unit) && ledger.has(unit)).length;
  const { experiment, units, job } = ledger.header;
  const summary = { results: ledger.path, experiment, seed: seedOf(job), shard: index, shards: count, done, units };
  report(terminal, flags, summary, () =>
    [
      `Shard ${index}/${count}, seed ${summary.seed}: ${number(done)} of ${counted(units, "unit")} are in ${ledger.path}.`,
      "For the report, give the files of all shards to astragal merge.",
    ].join("\n"),
  );
  accountForFailures(terminal, ledger);
}

/** Resumes, runs and shows the job. `flags` also goes to the kind's `Output`. */
export async function runJob(terminal: Terminal, flags: RunFlags, order: Order): Promise<void> {
  const run = await OpenRun.of(order, flags);
  const { ledger } = run;
  let isShown = false;
  try {
    const { job, units } = ledger.header;
    const state = () => `${number(ledger.done)} of ${counted(units, "unit")}`;
    if (ledger.done > 0) say(terminal.errors, `Resuming with seed ${seedOf(job)}: ${ledger.path} has ${state()}.`);

    await withProgress(terminal, (progress) => {
      const tell = (text: string) => {
        progress.clear();
        say(terminal.errors, text);
      };
      return interruptibly(
        (signal) => run.work(signal, progress.update, tell),
        () => tell(`Stopped at ${state()}. The same command goes on from there.${run.farewell()}`),
      );
    });

    if (flags.shard) reportShard(terminal, flags, run, flags.shard);
    else
      await conclude(terminal, flags, ledger, () => {
        isShown = true;
      });
  } finally {
    run.close(isShown);
  }
}
