/** The dice as they lie. */

import type { PieceKind, Site } from "../manifest/index.js";
import { isKept } from "../manifest/index.js";
import { actionsOf } from "./moves.js";
import type { Position } from "./position.js";
import { isThrowSeen } from "./views/observation.js";

export interface SeenDie {
  readonly site: Site;
  readonly kind: PieceKind;
  /** The number of the face that is up, and its pips. Both are undefined if the die is hidden. */
  readonly face?: number;
  readonly pips?: number;
  /** Whether the mover has already played it. */
  readonly isSpent: boolean;
}

/** The throw that the mover has to play, or else the last, as far as the `viewer` can see it. */
export function diceIn(position: Position, viewer?: number): SeenDie[] {
  const { state, game } = position;
  const { sites, unspent } = game.manifest.dice;
  const { fields } = game.manifest.pieces;
  // A fresh throw is carried by the legal moves, and reaches the state only when one of them is played.
  const record = sites.length > 0 && !position.isOver ? position.choices.records.at(0) : undefined;
  const fresh = record && [...actionsOf(game, record)].findLast(({ description }) => description.kind === "roll");
  return sites.map((index, die) => {
    const [site, kind] = [game.sites.get("Cell", index), game.equipment.pieces[state.get(fields.what, index)]];
    if (viewer !== undefined && !isThrowSeen(position, viewer, die)) return { site, kind, isSpent: false };
    const face = fresh ? Number(fresh.operands[`face${die}`]) : state.get(fields.state, index);
    const pips = kind.faces?.[face] ?? 0;
    return { site, kind, face, pips, isSpent: !fresh && isKept(unspent) && pips > 0 && !state.get(unspent, die) };
  });
}
