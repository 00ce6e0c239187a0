/** Moves as a player sees them. */

import type { Site } from "../../manifest/index.js";
import { HIDINGS, notate } from "../../manifest/index.js";
import type { Move } from "../moves.js";
import type { Position } from "../position.js";
import { isConcealed } from "./concealment.js";

export const HIDDEN_MOVE: Move = Object.freeze({ kind: "hidden", notation: "?" });
const UNKNOWN_SITE: Site = { type: "Hand", index: -1, label: "?" };

/** Another player's move, without what it would give away. Its qualifiers and number go too, since they tell of unseen choices. */
export function maskMove(move: Move, player: number, before: Position, after: Position): Move {
  const { manifest } = before.game;
  if (!manifest.features.hiding || before.game !== after.game) return move;
  const { sight } = before.game;
  const hides = ({ state }: Position, site: Site | undefined, ...hidings: (typeof HIDINGS)[number][]) =>
    site !== undefined && sight.hides(state, player, sight.slotOf(site), ...hidings);
  const { kind, from, to, piece, detail } = move;
  const end = to ?? from;
  if (hides(after, end, "hidden") || (kind !== "move" && hides(before, from, "hidden"))) return HIDDEN_MOVE;
  if (isConcealed(move, player, before, after)) return HIDDEN_MOVE;
  const isFaceDown = hides(after, end, "hiddenWhat", "hiddenWho");
  // The pile that a piece is taken from would tell what it is.
  const isTelling =
    from?.type === "Hand" && (manifest.pieces.counted || !hides(before, from, "hiddenWhat", "hiddenWho"));
  const hidesFrom = hides(before, from, "hidden") || (to !== undefined && isFaceDown && isTelling);
  const parts = {
    kind,
    ...(from && !hidesFrom && { from }),
    ...(to && { to }),
    ...(piece !== undefined && !isFaceDown && { piece }),
    ...(detail !== undefined && !hides(after, end, ...HIDINGS) && { detail }),
  };
  if (kind === "other") return { kind, notation: kind };
  return { ...parts, notation: notate({ piece: "?", ...(from && { from: UNKNOWN_SITE }), ...parts }) };
}

/** The order in which the rules list moves can tell a capture from a step, so a view has an order of its own. */
export function inPlainOrder(moves: Iterable<Move>): Move[] {
  const place = (site: Site | undefined) => site?.index ?? -1;
  return [...moves].sort(
    (a, b) => place(a.from) - place(b.from) || place(a.to) - place(b.to) || (a.notation < b.notation ? -1 : 1),
  );
}

/** Whether a move has all the parts that were seen. */
export function couldBe(move: Move, seen: Move): boolean {
  return (
    seen === HIDDEN_MOVE ||
    (move.kind === seen.kind &&
      (!seen.to || move.to === seen.to) &&
      (!seen.from || move.from === seen.from) &&
      (seen.piece === undefined || move.piece === seen.piece) &&
      (seen.detail === undefined || move.detail === seen.detail))
  );
}
