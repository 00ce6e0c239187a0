/** Random play that watches which parts of the rules come into it. */

import { randomPlayer } from "../../ai/index.js";
import type { Game } from "../../engine/index.js";
import type { Span } from "../../language/index.js";

export interface Budget {
  readonly playouts: number;
  /** No playout is begun after this long. */
  readonly seconds: number;
  readonly seed: number;
  /** With it, play is only a glance: it breaks off after so many moves, or when the time is up. */
  readonly mostMoves?: number;
}

export interface Observations {
  readonly playouts: number;
  readonly moves: number;
  /** The names of the pieces that were on the board or in a hand at some point. */
  readonly pieces: ReadonlySet<string>;
  /** The end rules that fired. */
  readonly endings: readonly Span[];
}

/** Throws whatever play throws. */
export function observe(game: Game, budget: Budget): Observations {
  const deadline = performance.now() + budget.seconds * 1000;
  const choose = randomPlayer(budget.seed);
  const unseen = new Set(
    game.equipment.pieces.flatMap(({ form, name }) => (form === "none" || form === "die" ? [] : name)),
  );
  const pieces = new Set<string>();
  const endings = new Map<number, Span>();
  const { mostMoves } = budget;
  let [playouts, moves] = [0, 0];
  const isCutShort = () =>
    mostMoves !== undefined && (moves >= mostMoves || (moves > 0 && performance.now() >= deadline));
  for (; playouts < budget.playouts && (playouts === 0 || performance.now() < deadline); playouts++) {
    const match = game.start({ seed: (budget.seed + playouts) >>> 0 });
    for (; ; moves++) {
      if (unseen.size > 0) for (const { piece } of match.pieces()) if (unseen.delete(piece)) pieces.add(piece);
      if (match.isOver || isCutShort()) break;
      match.play(choose(match.legalMoves()));
    }
    for (const span of match.endings) endings.set(span.start, span);
  }
  // The loop inside the module is other code, which has to survive too.
  if (mostMoves === undefined) game.playouts({ count: playouts, seed: budget.seed });
  return { playouts, moves, pieces, endings: [...endings.values()] };
}
