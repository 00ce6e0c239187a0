/**
 * Lead changes, drama and decisiveness. A player's value is the score that their own last search expected. Comparing
 * such values cancels the optimism of whoever is to move, which would otherwise change the lead with every move.
 */
import type { TypicalMatch } from "../result.js";

export interface Tension {
  readonly leadChanges: number;
  /** These two need a winner. */
  readonly drama?: number;
  readonly decisiveness?: number;
}

export function tensionOf(
  values: TypicalMatch["values"],
  moves: number,
  camps: readonly number[],
  winners: readonly number[],
): Tension | undefined {
  const current = new Map(camps.map((camp) => [camp, 0.5]));
  if (values.length === 0 || current.size < 2) return undefined;
  const winning = new Set(winners.map((seat) => camps[seat - 1]));
  const isWinner = (seat: number) => winning.has(camps[seat - 1]);
  let [changes, deficit, leader] = [0, 0, undefined as number | undefined];
  for (const [i, [move, seat, value]] of values.entries()) {
    current.set(camps[seat - 1], value);
    const best = Math.max(...current.values());
    const leaders = [...current.keys()].filter((camp) => current.get(camp) === best);
    // A tie leaves the lead where it was.
    if (leaders.length === 1) {
      changes += Number(leader !== undefined && leader !== leaders[0]);
      [leader] = leaders;
    }
    const ofWinner = Math.max(0, ...[...winning].map((camp) => current.get(camp) ?? 0));
    deficit += (best - ofWinner) * ((values[i + 1]?.[0] ?? moves + 1) - move);
  }
  if (winners.length === 0) return { leadChanges: changes / moves };
  const threshold = values.reduce((most, [, seat, value]) => (isWinner(seat) ? most : Math.max(most, value)), 0);
  const [decided = moves] = values.find(([, seat, value]) => isWinner(seat) && value > threshold) ?? [];
  return { leadChanges: changes / moves, drama: deficit / moves, decisiveness: (moves - decided) / moves };
}
