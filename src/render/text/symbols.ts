/** A short symbol for each kind of piece, different for every kind but cards with one face. */

import type { Equipment, PieceKind } from "../../manifest/index.js";
import { cardSymbol } from "../art/cards.js";

/** What stands for a player who has only one kind of piece. */
export const playerMark = (player: number): string => "XOYZWVUTSRQPNMLK"[player - 1] ?? `P${player}`;

export const CARD_BACK = "▒";

export const isPlayer = ({ players }: Equipment, owner: number): boolean => owner >= 1 && owner <= players;

export const visibleKinds = ({ pieces }: Equipment): PieceKind[] =>
  pieces.filter(({ form }) => form !== "none" && form !== "die");

/** By piece name. Two sides differ in letter case, as in chess; more of them, by number. */
export function symbolsOf(equipment: Equipment): Map<string, string> {
  const kinds = visibleKinds(equipment);
  const owned = kinds.filter(({ owner }) => isPlayer(equipment, owner));
  const oneEach = new Set(owned.map(({ owner }) => owner)).size === owned.length;
  const marks = oneEach ? owned.map(({ owner }) => playerMark(owner)) : [];
  const letters = initials(
    (oneEach ? kinds.filter((kind) => !owned.includes(kind)) : kinds).map(({ baseName }) => baseName),
    marks,
  );
  const symbol = ({ baseName, owner, form, faces, card }: PieceKind): string => {
    if (card) return cardSymbol(card);
    if (form === "domino" && faces) return faces.join(":");
    if (/^\d+$/.test(baseName)) return baseName;
    const letter = letters.get(baseName) ?? "";
    if (!isPlayer(equipment, owner)) return owned.some((kind) => kind.baseName === baseName) ? `${letter}0` : letter;
    if (oneEach) return playerMark(owner);
    if (equipment.players > 2) return `${letter}${owner}`;
    return owner === 1 ? letter : letter.toLowerCase();
  };
  return new Map(kinds.map((kind) => [kind.name, symbol(kind)]));
}

/** Shorter names choose first, which gives K to the king and N to the knight. */
function initials(names: readonly string[], reserved: readonly string[]): Map<string, string> {
  const taken = new Set(reserved);
  const letters = new Map<string, string>();
  const waiting = [...new Set(names)].sort((a, b) => a.length - b.length);
  const give = (name: string, letter: string | undefined) => {
    if (letter === undefined || taken.has(letter) || letters.has(name)) return;
    letters.set(name, letter);
    taken.add(letter);
  };
  const capitals = (name: string) => name.toUpperCase().match(/[A-Z]/g) ?? [];
  for (const name of waiting) give(name, capitals(name).at(0));
  for (const name of waiting) {
    const [first = "P", ...rest] = [...capitals(name), ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
    for (const letter of [...rest, ...rest.map((second) => first + second)]) give(name, letter);
    give(name, `${first}#${letters.size}`);
  }
  return letters;
}
