/** How two states differ, in words. */

import type { Field } from "../manifest/index.js";
import type { Game } from "./game.js";
import { type PlacedPiece, piecesIn } from "./pieces.js";
import type { State } from "./state.js";

export interface Change {
  /** The label of a site, or the name of a variable or other store, with the number of the item if it has several. */
  readonly of: string;
  readonly from: string;
  readonly to: string;
}

function pieceText({ piece, count, state, rotation, value }: PlacedPiece): string {
  const traits = Object.entries({ state, rotation, value }).flatMap(([name, n]) => (n > 0 ? `${name} ${n}` : []));
  return `${piece}${count > 1 ? `*${count}` : ""}${traits.length > 0 ? ` (${traits.join(", ")})` : ""}`;
}

function fieldTexts(state: State, field: Field): [string, string][] {
  if (field.width !== "i64")
    return Array.from({ length: field.length }, (_, i) => [
      field.length > 1 ? `${field.name} ${i}` : field.name,
      String(state.get(field, i)),
    ]);
  const start = state.offsetOf(field, 0, 0);
  const members = Array.from({ length: 8 * field.bytes }, (_, bit) => bit).filter(
    (bit) => (state.bytes[start + (bit >> 3)] >> (bit & 7)) & 1,
  );
  return [[field.name, `{${members.join(" ")}}`]];
}

function contents(game: Game, state: State): Map<string, string> {
  const texts = new Map<string, string>();
  for (const piece of piecesIn(game, state)) {
    const below = texts.get(piece.site.label);
    texts.set(piece.site.label, below ? `${below}, ${pieceText(piece)}` : pieceText(piece));
  }
  const isShown = (field: Field) =>
    field.role !== "derived" && field.role !== "piece" && field.address !== game.manifest.pieces.amount.address;
  for (const field of game.manifest.layout.fields.filter(isShown))
    for (const [name, text] of fieldTexts(state, field)) texts.set(name, text);
  return texts;
}

export function changesBetween(game: Game, before: State, after: State): Change[] {
  const [old, now] = [contents(game, before), contents(game, after)];
  return [...new Set([...old.keys(), ...now.keys()])]
    .map((of) => ({ of, from: old.get(of) ?? "empty", to: now.get(of) ?? "empty" }))
    .filter(({ from, to }) => from !== to);
}
