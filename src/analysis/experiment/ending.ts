/** How a match came out, read from its last state. */

import type { Game, State } from "../../engine/index.js";
import { firedEndRules } from "../../engine/index.js";
import { MOVE_LIMIT, SUBGAME_LIMIT, TURN_LIMIT } from "../../manifest/index.js";
import type { Outcome } from "../result.js";

/** What is needed of a `Position`. In a match of subgames, `game` is the one at hand. */
export interface Standpoint {
  readonly game: Game;
  readonly state: State;
  readonly isOver: boolean;
}

export interface End {
  readonly outcome: Outcome;
  /** Seats. */
  readonly winners: readonly number[];
  /** By seat, the share of its rivals that it beat. A tie counts a half. */
  readonly scores: readonly number[];
  /** Places in `game.build.endRules`. */
  readonly rules: readonly number[];
  readonly metLimit: boolean;
}

export const seatsOf = ({ players }: Game): number[] => Array.from({ length: players }, (_, i) => i + 1);

function sidesBySeat({ game, state }: Standpoint): number[] {
  const { seat } = game.manifest.fields;
  const sides = seatsOf(game);
  return sides.map((wanted) => sides.find((side) => state.get(seat, side) === wanted) ?? wanted);
}

/** By seat, a number that allies share. */
export function campsOf(at: Standpoint): number[] {
  const { team } = at.game.manifest.fields;
  return sidesBySeat(at).map((side) => at.state.get(team, side) || -side);
}

function isAtLimit(whole: Game, { game, state }: Standpoint): boolean {
  const { series, fields } = game.manifest;
  if (whole.subgames.length > 0 && series) return state.get(series.finished) >= SUBGAME_LIMIT;
  const { turns, moves } = fields;
  return state.get(turns) >= TURN_LIMIT * whole.players || state.get(moves) >= MOVE_LIMIT;
}

/** By seat. In a match that was stopped, those who are still playing draw. */
function ranksOf(whole: Game, at: Standpoint): number[] {
  const { game, state, isOver } = at;
  const { rank } = game.manifest.fields;
  const areKnown = isOver || whole.subgames.length === 0;
  const ranks = sidesBySeat(at).map((side) => (areKnown ? state.get(rank, side) : 0));
  if (whole.players === 1) return ranks;
  const won = areKnown ? state.get(game.manifest.fields.winners) : 0;
  const ahead = seatsOf(whole).filter((side) => (won >> side) & 1).length;
  const drawn = ahead + (ranks.filter((one) => one === 0).length + 1) / 2;
  return ranks.map((one) => one || drawn);
}

export function endOf(whole: Game, at: Standpoint): End {
  const [seats, ranks, camps] = [seatsOf(whole), ranksOf(whole, at), campsOf(at)];
  const best = Math.min(...ranks);
  const first = seats.filter((seat) => ranks[seat - 1] === best);
  const hasRivals = camps.some((camp) => camp !== camps[0]);
  // Partners who tie at the top share a rank such as 1.5, and have won all the same.
  const isWon = best === 1 || (hasRivals && first.every((seat) => camps[seat - 1] === camps[first[0] - 1]));
  const winners = isWon ? first : [];
  const rules = firedEndRules(whole, at);
  // Among more than two players a rule may have fired long before, and put one of them out.
  const endedByRule = rules.length > 0 && whole.players <= 2;
  const metLimit = !at.isOver || (isAtLimit(whole, at) && !endedByRule);
  const scores = ranks.map((own, i) => {
    const others = ranks.filter((_, other) => camps[other] !== camps[i]);
    const points = others.reduce((sum, theirs) => sum + (1 + Math.sign(theirs - own)) / 2, 0);
    return hasRivals ? points / others.length : Number(winners.includes(i + 1));
  });
  const outcome = isWon ? "win" : metLimit ? "timeout" : hasRivals ? "draw" : "loss";
  return { outcome, winners, scores, rules, metLimit };
}
