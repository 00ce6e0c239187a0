import { actionsOf } from "../../engine/moves.js";
import { isThrowSeen } from "../../engine/views/observation.js";
import type { Match } from "../../index.js";
import { Dice } from "../../runtime/state/dice.js";
import { Pieces } from "../../runtime/state/pieces.js";

/** The pips of the throw that the mover has to play, without dice that are hidden from the `viewer`. */
export function diceOf(match: Match, viewer?: number): number[] {
  const { rt } = match.subgame.built;
  const { sites } = rt.use(Dice);
  if (sites.length === 0 || match.isOver || match.legalMoves()[0].kind === "next") return [];
  // A fresh throw is carried by the legal moves, and reaches the state only when one of them is played.
  const { moves, records } = match.position.choices;
  const shown = match.clone();
  if ([...actionsOf(rt, records[0])].some(({ description }) => description.kind === "roll")) shown.play(moves[0]);
  const { state } = shown.position;
  const { fields } = rt.use(Pieces);
  const open = sites.filter((_, die) => viewer === undefined || isThrowSeen(match.position, viewer, die));
  return open.map(
    (site) => rt.equipment.pieces[state.get(fields.what, site)].faces?.[state.get(fields.state, site)] ?? 0,
  );
}
