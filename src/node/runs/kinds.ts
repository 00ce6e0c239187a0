/** The kinds of job, by the names that results files hold. */
import type { Command } from "commander";
import type { JobKind, Run } from "../../analysis/runs/job.js";
import type { Terminal } from "../../cli/terminal.js";
import { InputError } from "../../tooling/problems.js";

export interface StoredRun<Spec = unknown, Report = unknown, Result = unknown> extends Run<Spec, Report> {
  /** A hash of the job and of Astragal's release. */
  readonly experiment: string;
  /** Reads the units' results from disk again, one at a time and in order. */
  results(): Iterable<readonly [unit: number, result: Result]>;
}

/** How a finished run is shown, by its own command and by `merge` alike. */
export interface Output<Spec = unknown, Report = unknown, Flags = unknown, Result = unknown> {
  /** `--json` and the like. The kind's own command calls this too. */
  addFlags(command: Command): unknown;
  /** Refuses what `show` would, before the results are read. */
  check?(flags: Flags): void;
  show(run: StoredRun<Spec, Report, Result>, flags: Flags, terminal: Terminal): void | Promise<void>;
}

/** Loaded apart, so that a worker does without plots and tables. */
interface Kind {
  work(): Promise<JobKind>;
  output(): Promise<Output>;
}

export const KINDS: Readonly<Record<string, Kind>> = {
  analysis: {
    work: async () => (await import("../analysis/job.js")).analysis,
    output: async () => (await import("../../cli/analysis/output.js")).output,
  },
  tournament: {
    work: async () => (await import("../tournament/job.js")).tournament,
    output: async () => (await import("../../cli/tournament/output.js")).output,
  },
};

export function kindNamed(name: string, file?: string): Kind {
  if (Object.hasOwn(KINDS, name)) return KINDS[name];
  const suggestion = "Update Astragal.";
  throw InputError.of("unknown-kind", `This Astragal has no kind of run called "${name}".`, { file, suggestion });
}
