/** Shows the report of a run, and says what it lacks. */

import type { Ledger } from "../../node/runs/index.js";
import { foldRun, ranges } from "../../node/runs/index.js";
import { counted } from "../../render/words/index.js";
import { formatProblem, InputError } from "../../tooling/problems/index.js";
import { say, type Terminal } from "../terminal.js";
import { outputOf } from "./outputs.js";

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

/** `onShown` is called once the report is out and lacks no unit, even if it ends the command for faults that it tells of. */
export async function conclude(
  terminal: Terminal,
  flags: unknown,
  ledger: Ledger,
  onShown?: () => void,
): Promise<void> {
  const [output, run] = await Promise.all([outputOf(ledger), foldRun(ledger)]);
  let isShown = true;
  try {
    await output.show(run, flags, terminal);
  } catch (error) {
    isShown = error instanceof InputError && error.problems.length === 0;
    throw error;
  } finally {
    accountForFailures(terminal, ledger);
    if (isShown) onShown?.();
  }
}
