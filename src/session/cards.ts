/** Cards as the terminal names them in moves. */
import type { Game, Move } from "../engine/index.js";
import { cardSymbol, suitName } from "../render/index.js";

type Lying = readonly { readonly site: Move["from"]; readonly piece?: string }[];

/** The symbol of the card that a move names, or else of the one that it takes from among the pieces in view. */
export function cardMoved({ equipment }: Game, { kind, piece, from, level }: Move, lying: Lying): string | undefined {
  if (!equipment.pieces.some(({ card }) => card)) return undefined;
  const name =
    piece ?? (kind === "move" ? lying.filter(({ site }) => site === from).at(level ?? -1)?.piece : undefined);
  const card = equipment.pieces.find((one) => one.name === name)?.card;
  return card && cardSymbol(card);
}

/** The notation of a move, with its card or the suit that it makes trumps. */
export function captioned(game: Game, move: Move, lying: Lying = []): string {
  const caption =
    move.kind === "trump" && move.detail !== undefined ? suitName(Number(move.detail)) : cardMoved(game, move, lying);
  return caption ? `${move.notation} (${caption})` : move.notation;
}

const LETTERS: Readonly<Record<string, string>> = { "♣": "c", "♠": "s", "♦": "d", "♥": "h" };

/** Whether a text is a card's symbol, in any letter case and with the suit as its sign or its initial. */
export function isTypedCard(typed: string, symbol: string | undefined): boolean {
  const plain = (text: string) => text.toLowerCase().replace(/[♣♠♦♥]\ufe0f?/u, (sign) => LETTERS[sign[0]]);
  return symbol !== undefined && plain(typed) === plain(symbol);
}
