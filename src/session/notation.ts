/** Moves as people type them. */

import type { Match, Move } from "../engine/index.js";
import { inPlainOrder, moveNotated, splitNotation, stemOf } from "../engine/index.js";
import { didYouMean } from "../language/index.js";
import type { Site } from "../manifest/index.js";
import { InputError } from "../tooling/problems/index.js";
import { cardMoved, isTypedCard } from "./cards.js";

const SHOWN = 12;

export const listed = (items: readonly string[]): string =>
  items.slice(0, SHOWN).join(" ") + (items.length > SHOWN ? " …" : "");

const loose = (notation: string) => notation.toLowerCase().replace(/[\s\-–>]/g, "");

/** As long as only one move fits, letter case and hyphens may be left out, a placement needs only its site, and a card only its symbol. */
export function findMove(match: Match, typed: string): Move {
  if (match.isOver) throw InputError.of("illegal-move", `"${typed}" cannot be played: the game is over.`);
  const moves = match.legalMoves();
  const { stem } = splitNotation(typed);
  const stems = new Set(moves.map(stemOf).filter((one) => loose(one) === loose(stem)));
  const exact = moveNotated(moves, typed);
  const close = exact ? [exact] : [...stems].flatMap((one) => moveNotated(moves, one + typed.slice(stem.length)) ?? []);
  if (close.length === 1) return close[0];
  const isNamed = (site: Site | undefined) => site !== undefined && loose(site.label) === loose(typed);
  const arriving = moves.filter(({ to }) => isNamed(to));
  const isPlacing = ({ from }: Move) => from === undefined || from.type === "Hand";
  if (close.length === 0 && arriving.length === 1 && isPlacing(arriving[0])) return arriving[0];
  const lying = match.game.hidesInformation ? match.view(match.mover).pieces() : [];
  const ofCard = moves.filter((move) => isTypedCard(typed, cardMoved(match.subgame, move, lying)));
  if (close.length === 0 && ofCard.length === 1) return ofCard[0];
  // The order of the rules could give a secret away.
  const notations = (match.game.hidesInformation ? inPlainOrder(moves) : moves).map(({ notation }) => notation);
  const related = notations.filter((notation) => loose(notation).includes(loose(typed)));
  const suggestion =
    related.length > 0
      ? `Did you mean one of these? ${listed(related)}`
      : `${didYouMean(typed, notations) ?? ""} The legal moves are: ${listed(notations)}`.trim();
  throw InputError.of("illegal-move", `"${typed}" is not a legal move for player ${match.mover}.`, { suggestion });
}
