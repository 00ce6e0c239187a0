/** A move that brings a hidden piece into play, such as a blind draw, must not be named after that piece. */

import { unlessFaulty } from "../../language/index.js";
import { HIDES_KIND, notateBlind, ON_NUMBERS, otherKind, QUALIFIERS, withCopy } from "../../manifest/index.js";
import { readChoices } from "../decoder.js";
import type { Choices, Move } from "../moves.js";
import { omitting } from "../notation.js";
import type { Position } from "../position.js";

/** Takes the piece out of each move whose piece would be another if those hidden from the mover were others. */
export function veil(position: Position, choices: Choices): Choices {
  // A card that is played is named only if the mover can see it.
  const isNamed = ({ kind, piece }: Move) => piece !== undefined && kind !== "move";
  if (!choices.moves.some(isNamed)) return choices;
  const others = movesIfOtherwise(position);
  const unchanged = new Set(others.map(({ notation }) => notation));
  const places = new Set(others.map(({ kind, to }) => `${kind} ${to?.label}`));
  const copies = new Map<string, number>();
  const moves = choices.moves.map((move) => {
    const { piece, notation, ...parts } = omitting(move, [...QUALIFIERS, "copy"]);
    const isBlind =
      parts.kind === "other" || (!unchanged.has(notation) && places.has(`${parts.kind} ${parts.to?.label}`));
    if (!isNamed(move) || !isBlind) return move;
    const name = notateBlind(parts);
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    return Object.freeze({ ...parts, ...(copy > 1 && { copy }), notation: copy === 1 ? name : withCopy(name, copy) });
  });
  return choices.renamed(moves);
}

function movesIfOtherwise({ game, state, mover }: Position): readonly Move[] {
  const { machine, manifest, equipment } = game;
  const { fields, stacked, amount, nowhere } = manifest.pieces;
  const list = () =>
    machine.run(state, (exports, memory) => {
      for (let slot = 0; slot < nowhere; slot++)
        for (let level = 0; level < (stacked ? state.get(amount, slot) : 1); level++) {
          const what = state.get(fields.what, slot, level);
          const isHidden = HIDES_KIND.some((hiding) => (state.get(fields[hiding], slot, level) >> mover) & 1);
          if (what === 0 || !isHidden) continue;
          const other = otherKind(ON_NUMBERS, what, equipment);
          const bytes = fields.what.width === "u8" ? [other] : [other, other >> 8];
          memory.set(bytes, manifest.layout.starts.derived + state.offsetOf(fields.what, slot, level));
        }
      return readChoices(game, memory.slice(machine.top, exports.moves())).moves;
    });
  return unlessFaulty(list) ?? [];
}
