/** A job that may stop early, round by round. */
import { kindNamed } from "./kinds.js";
import type { Ledger } from "./ledger.js";

/**
 * Marks the units that each round can do without, and has `play` run the rest up to the round's end. It goes no further
 * than a round that still lacks a result, since what is needed after that is not known.
 */
export async function walkRounds(
  ledger: Ledger,
  play?: (end: number) => Promise<void>,
  onSpared?: (unit: number) => void,
): Promise<void> {
  const { job, units } = ledger.header;
  const kind = await kindNamed(job.kind, ledger.path);
  const { rounds } = kind;
  const ends = rounds?.ends(job) ?? [];
  if (!rounds || ends.length < 2) return play?.(units);
  const tally = await kind.start(job);
  for (const [round, end] of ends.entries()) {
    const from = ends[round - 1] ?? 0;
    const lacking = () =>
      ledger.unitsWhere((unit) => unit >= from && unit < end && !ledger.has(unit) && !ledger.spared.has(unit));
    for (const unit of lacking().filter((one) => !rounds.needs(tally, one))) {
      ledger.spared.add(unit);
      onSpared?.(unit);
    }
    if (lacking().length > 0) await play?.(end);
    if (lacking().some((unit) => ledger.isDue(unit) && !ledger.hasFailed(unit))) return;
    for (const [unit, result] of ledger.results(from, end)) kind.fold(tally, result, unit);
  }
}
