/** From a ledger to the report. */
import type { Job } from "../../analysis/runs/job.js";
import { JOINT } from "../../node/players/secret.js";
import { kindNamed } from "../../node/runs/kinds.js";
import type { Ledger } from "../../node/runs/ledger.js";
import { counted } from "../../render/text/words.js";
import { formatProblem, InputError } from "../../tooling/problems.js";
import { say, type Terminal } from "../terminal.js";

const RANGES_SHOWN = 12;

/** As in `0-3, 7, 9-11`. The numbers are in rising order. */
export function ranges(numbers: readonly number[]): string {
  const spans: [number, number][] = [];
  for (const number of numbers) {
    const last = spans.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else if (spans.push([number, number]) > RANGES_SHOWN) break;
  }
  const shown = spans.slice(0, RANGES_SHOWN).map(([from, to]) => (from === to ? from : `${from}-${to}`));
  return `${shown.join(", ")}${spans.length > RANGES_SHOWN ? " and more" : ""}`;
}

/** Says what went wrong on the way. Units that never gave a result end the command with code 1. */
export function accountForFailures(terminal: Terminal, ledger: Ledger): void {
  const [failures, setbacks] = [ledger.failures(), ledger.setbacks()];
  if (setbacks > 0)
    say(terminal.errors, `${counted(setbacks, "try", "tries")} at a unit failed, and a later try succeeded.`);
  if (failures.length === 0) return;
  const [{ unit, reason }] = failures;
  const lost = `${counted(failures.length, "unit")} of ${ledger.header.units} gave no result`;
  const message = `${lost} (${ranges(failures.map((failure) => failure.unit))}). Unit ${unit}: ${reason}`;
  const suggestion = "The figures leave them out. The command that ran them tries them again.";
  say(
    terminal.errors,
    formatProblem({ severity: "error", code: "failed-units", file: ledger.path, message, suggestion }),
  );
  throw new InputError([]);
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

/** `onShown` is called once the report is out and lacks no unit, even if it ends the command for faults that it tells of. */
export async function conclude(
  terminal: Terminal,
  flags: unknown,
  ledger: Ledger,
  onShown?: () => void,
): Promise<void> {
  const [job, { units, experiment }] = [jobOf(ledger), ledger.header];
  const named = kindNamed(job.kind, ledger.path);
  const [kind, output] = await Promise.all([named.work(), named.output()]);
  const tally = await kind.start(job);
  for (const [unit, result] of ledger.results()) kind.fold(tally, result, unit);
  const run = { job, report: await kind.finish(tally, job), units, folded: ledger.done, failures: ledger.failures() };
  let isShown = true;
  try {
    await output.show({ ...run, experiment, results: () => ledger.results() }, flags, terminal);
  } catch (error) {
    isShown = error instanceof InputError && error.problems.length === 0;
    throw error;
  } finally {
    accountForFailures(terminal, ledger);
    if (isShown) onShown?.();
  }
}
