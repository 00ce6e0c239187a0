/** Runs a job as the flags say: here, as one shard, or on Slurm. */
import { rmSync } from "node:fs";
import { seedOf } from "../../analysis/runs/job.js";
import { usableCores } from "../../node/cores.js";
import type { Shard } from "../../node/runs/format.js";
import { kindNamed } from "../../node/runs/kinds.js";
import { Ledger } from "../../node/runs/ledger.js";
import { Meter } from "../../node/runs/meter.js";
import { type Order, openRun, placeOf } from "../../node/runs/place.js";
import { runUnits } from "../../node/runs/pool.js";
import { Submitter } from "../../node/runs/slurm/submitter.js";
import { counted, number } from "../../render/text/words.js";
import { withProgress } from "../progress.js";
import { report, say, type Terminal } from "../terminal.js";
import { accountForFailures, conclude } from "./conclude.js";
import type { RunFlags } from "./flags.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Dealt like cards, so that each shard gets its share of the costly units. */
export const shardOf = (unit: number, count: number): number => (unit % count) + 1;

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

function reportShard(terminal: Terminal, flags: RunFlags, ledger: Ledger, { index, count }: Shard): void {
  const done = ledger.unitsWhere((unit) => shardOf(unit, count) === index && ledger.has(unit)).length;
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
  const { shard, slurm, threads = usableCores() } = flags;
  const kind = await kindNamed(order.kind).work();
  const { path, isTemporary } = placeOf(order, flags);
  const file = openRun(path, order, kind, flags);
  let isSpent = false;
  const onShown = () => {
    isSpent = isTemporary;
  };
  try {
    const ledger = new Ledger([file]);
    const isWanted = (unit: number) => !shard || shardOf(unit, shard.count) === shard.index;
    const state = () => `${number(ledger.done)} of ${counted(file.header.units, "unit")}`;
    if (ledger.done > 0) say(terminal.errors, `Resuming with seed ${seedOf(file.header.job)}: ${path} has ${state()}.`);

    await withProgress(terminal, (progress) => {
      const meter = new Meter(ledger, kind, isWanted, progress);
      const tell = (text: string) => {
        progress.clear();
        say(terminal.errors, text);
      };
      const submitter = slurm ? new Submitter(ledger, flags, tell) : undefined;
      const ticks = setInterval(() => meter.show(), 1000);
      return interruptibly(
        (signal) => (submitter ? submitter.run(signal) : runUnits(ledger, isWanted, threads, signal)),
        () => tell(`Stopped at ${state()}. The same command goes on from there.${submitter?.farewell() ?? ""}`),
      ).finally(() => clearInterval(ticks));
    });

    if (shard) reportShard(terminal, flags, ledger, shard);
    else await conclude(terminal, flags, ledger, onShown);
  } finally {
    file.close();
    if (isSpent) rmSync(path, { force: true });
  }
}
