/** Moves as people type them. */
import type { Match, Move } from "../index.js";
import { didYouMean } from "../language/index.js";
import { InputError } from "./problems.js";

const SHOWN = 12;

const loose = (notation: string) => notation.toLowerCase().replace(/[\s\-–>]/g, "");

/** Letter case and hyphens may be left out, as long as only one move fits. */
export function findMove(match: Match, typed: string): Move {
  if (match.isOver) throw InputError.of("illegal-move", `"${typed}" cannot be played: the game is over.`);
  const moves = match.legalMoves();
  const exact = moves.find(({ notation }) => notation === typed);
  const close = exact ? [exact] : moves.filter(({ notation }) => loose(notation) === loose(typed));
  if (close.length === 1) return close[0];
  const notations = moves.map(({ notation }) => notation);
  const begun = notations.filter((notation) => loose(notation).startsWith(loose(typed)));
  const listed = (items: readonly string[]) => items.slice(0, SHOWN).join(" ") + (items.length > SHOWN ? " …" : "");
  const suggestion =
    begun.length > 0
      ? `These begin that way: ${listed(begun)}`
      : `${didYouMean(typed, notations) ?? ""} The legal moves are: ${listed(notations)}`.trim();
  throw InputError.of("illegal-move", `"${typed}" is not a legal move for player ${match.mover}.`, { suggestion });
}
