/** The flags that say where and how a job is run. Apart from the seed, none of them changes its figures. */

import { type Command, InvalidArgumentError, Option } from "commander";
import type { Shard } from "../../node/runs/index.js";
import { type RunSettings, requireSlurm, USUAL_RESUBMISSIONS, USUAL_TASKS } from "../../node/runs/index.js";
import { UsageError } from "../../tooling/problems/index.js";
import { seed, wholeNumber } from "../flags.js";

export interface RunFlags extends RunSettings {
  readonly json?: boolean;
}

const SITE_FLAGS = ["tasks", "resubmit", "partition", "time", "account", "mem", "sbatch"] as const;
/** With these, sbatch would not submit the array and return. */
const RESERVED = ["-a", "--array", "-W", "--wait", "--wrap", "--test-only", "-Q", "--quiet"];

function shard(text: string): Shard {
  const [index, count] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give I/N with I from 1 to N, such as 1/4.");
}

/** Makes one argument of `--qos=long`, `qos=long`, `--qos long` or `-q long`. */
function sbatchOption(text: string, earlier: readonly string[] = []): string[] {
  const [, short, long, value] = /^(?:(-[a-z])\s*|(?:--)?([a-z][\w-]+)(?:=|\s+|$))(.*)$/is.exec(text.trim()) ?? [];
  if (!short && !long) throw new InvalidArgumentError("Give one option of sbatch, such as --sbatch=--qos=long.");
  const name = short ?? `--${long}`;
  if (RESERVED.includes(name))
    throw new InvalidArgumentError(`Astragal submits the array and waits for it, so ${name} cannot be given.`);
  return [...earlier, short || value === "" ? name + value : `${name}=${value}`];
}

export function withRunFlags(command: Command, readSeed: (text: string) => RunFlags["seed"] = seed): Command {
  const site = (flags: string, description: string) => new Option(flags, description).helpGroup("On a cluster:");
  return command
    .option("--seed <n>", "the seed of the dice and the agents (default: a new one, or an unfinished run's)", readSeed)
    .option(
      "-t, --threads <n>",
      "how many workers (default: one for each core; one a task on Slurm)",
      wholeNumber(1, 256),
    )
    .option("--results <file>", "keep the results in this file, and go on from what it holds")
    .addOption(site("--shard <i/n>", "run part I of N, for astragal merge").argParser(shard).conflicts("slurm"))
    .addOption(site("--slurm", "submit a job array, wait for it, and report"))
    .addOption(site("--tasks <n>", `the array's size (default: ${USUAL_TASKS})`).argParser(wholeNumber(1, 100_000)))
    .addOption(site("--partition <name>", "the partition"))
    .addOption(site("--time <limit>", "the time limit of a task, such as 2:00:00"))
    .addOption(site("--account <name>", "the account to charge"))
    .addOption(site("--mem <size>", "the memory of a task, such as 2G"))
    .addOption(site("--sbatch <option>", "any other option of sbatch; may be repeated").argParser(sbatchOption))
    .addOption(
      site("--resubmit <n>", `how often lost work is submitted again (default: ${USUAL_RESUBMISSIONS})`).argParser(
        wholeNumber(0, 1000),
      ),
    )
    .hook("preAction", (called) => {
      const flags = called.opts<RunFlags>();
      const stray = SITE_FLAGS.find((name) => flags[name] !== undefined);
      if (stray && !flags.slurm) throw new UsageError(`--${stray} has a meaning only with --slurm.`);
      if (flags.slurm) requireSlurm();
    });
}
