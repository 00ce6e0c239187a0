/** What the person at the terminal may be shown. */

import type { Match, SeenMove } from "../engine/index.js";
import { isMidRound, openMemory } from "../engine/index.js";
import type { Scene } from "../render/index.js";
import { CARD_BACK, holdsOnlyCards, isPlayer } from "../render/index.js";
import { diceOf } from "./dice.js";
import { lineOf } from "./lines.js";
import { briefly, sentence } from "./telling/english.js";
import { Names } from "./telling/names.js";

/** The position as a side sees it, or with no side as it is. */
export function sceneOf(match: Match, side: number | undefined): Scene {
  const open = { scores: match.scores, ...openMemory(match.position) };
  if (side === undefined) return { pieces: match.pieces(), moves: match.legalMoves(), dice: diceOf(match), ...open };
  const view = match.view(side);
  const unseen = { count: 1, state: 0, rotation: 0, value: 0 };
  const { equipment } = match.subgame;
  const faceDown = (owner: number | undefined) => {
    if (holdsOnlyCards(equipment, owner)) return { piece: "hidden card", symbol: CARD_BACK };
    const isOwned = isPlayer(equipment, owner ?? 0);
    return isOwned
      ? { piece: `hidden piece of player ${owner}`, symbol: `?${owner}` }
      : { piece: "hidden piece", symbol: "?" };
  };
  const pieces = [
    ...view
      .pieces()
      .map((seen) => ({ ...unseen, ...seen, ...(seen.piece ? { piece: seen.piece } : faceDown(seen.owner)) })),
    ...view.marks().map((mark) => ({ ...unseen, ...mark, piece: "marked site", symbol: "*" })),
  ];
  return { pieces, moves: view.legalMoves(), dice: diceOf(match, side), ...open };
}

/** The moves that can be announced to a side. Those of a simultaneous round wait for its end. */
export function movesToTell(match: Match, side: number | undefined): readonly SeenMove[] {
  if (side === undefined) return match.history;
  const { history } = match.view(side);
  let settled = history.length;
  for (let at = match.position; at.before && isMidRound(at); at = at.before.position) settled--;
  return history.slice(0, settled);
}

const MOST_DEEDS = 6;

/** What a move did beyond its notation, what the rules said, and why play ended, as sentences. Moves count from 1. */
export function toldInText(latest: Match, side: number | undefined, number: number, seen: SeenMove): string[] {
  const match = latest.clone();
  while (match.position.ply > number) match.undo();
  const { title, deeds, messages, ending } = lineOf(match, seen, side, Names.inText(match.subgame));
  const done = [title, briefly(deeds, MOST_DEEDS)].filter(Boolean).join(", ");
  return [...(done ? [sentence(done)] : []), ...messages, ...(ending?.words ? [ending.words] : [])];
}
