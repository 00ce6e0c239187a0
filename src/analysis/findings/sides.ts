import type { Game } from "../../engine/index.js";
import { unlessFaulty } from "../../language/index.js";
import { drawSides } from "../../render/index.js";
import { seatsOf } from "../experiment/ending.js";
import { listText } from "../wording.js";

/** A side with more kinds of piece than this is not known by them. */
const MOST_KINDS = 2;
const SWAPS = ["SwapRule", "SwapPlayers"];

/**
 * By seat, the name that the rules give its side, or else its number with the pieces that it alone has. Where sides
 * can be swapped, a seat is not one side, and has only its number.
 */
export function sidesOf(game: Game): string[] {
  const plain = seatsOf(game).map((seat) => `Player ${seat}`);
  if (game.subgames.length > 0 || game.concepts.some((concept) => SWAPS.includes(concept))) return plain;
  // A name by colour or row says little without the board.
  const given = game.source.metadata.graphics.flatMap((entry) => (entry.kind === "player Name" ? [entry.name] : []));
  const drawn = given.length > 0 ? unlessFaulty(() => drawSides(game)) : undefined;
  const named = drawn?.map(({ name }, i) => (given.includes(name) ? name : plain[i])) ?? plain;
  if (new Set(named).size < named.length) return plain;
  const kinds = seatsOf(game).map((side) => [
    ...new Set(
      game.equipment.pieces
        .filter(({ owner, form }) => owner === side && form !== "die")
        .map(({ baseName }) => baseName),
    ),
  ]);
  return named.map((name, i) => {
    const isAlone = kinds[i].every((kind) => kinds.filter((others) => others.includes(kind)).length === 1);
    const tells =
      name === plain[i] && game.players > 1 && isAlone && kinds[i].length > 0 && kinds[i].length <= MOST_KINDS;
    return tells ? `${name} (${listText(kinds[i])})` : name;
  });
}
