/** The laws that every move's events obey, checked apart from the code that makes them. */
import { deepStrictEqual, ok } from "node:assert";
import type { Match } from "../match.js";
import type { SeenPiece } from "../views/sight.js";
import { isPieceEvent, type MoveEvent } from "./event.js";

const byLabel = (pieces: readonly SeenPiece[]) => {
  const piles: Record<string, SeenPiece[]> = {};
  for (const piece of pieces) piles[piece.site.label] = [...(piles[piece.site.label] ?? []), piece];
  return piles;
};

/** Every lot that is taken must lie where it is said to. */
export function applied(pieces: readonly SeenPiece[], events: readonly MoveEvent[], stacked: boolean) {
  const piles = byLabel(pieces);
  for (const { from, to, back } of events.filter(isPieceEvent)) {
    for (const { level, count, ...lot } of [from, back?.from].filter((one) => one !== undefined)) {
      const pile = piles[lot.site.label];
      const { count: held, ...lying } = pile[level];
      deepStrictEqual(lot, lying);
      ok(held === count || (count ?? 0) < (held ?? 0));
      if (held === count) pile.splice(level, 1);
      else pile[level] = { ...lying, count: Number(held) - Number(count) };
    }
    for (const { level, ...lot } of [to, back?.to].filter((one) => one !== undefined)) {
      piles[lot.site.label] ??= [];
      const pile = piles[lot.site.label];
      if (stacked || pile.length === 0) pile.splice(level, 0, lot);
      else {
        deepStrictEqual(lot.piece, pile[0].piece);
        pile[0] = { ...lot, count: Number(lot.count) + Number(pile[0].count) };
      }
    }
  }
  return byLabel(Object.values(piles).flat());
}

function truthOf(match: Match): SeenPiece[] {
  const owners = new Map(match.subgame.equipment.pieces.map(({ name, owner }) => [name, owner]));
  return match.pieces().map((piece) => ({ ...piece, owner: owners.get(piece.piece) }));
}

const scoresAfter = (scores: readonly number[], events: readonly MoveEvent[]) =>
  scores.map((score, i) =>
    events.reduce((sum, event) => sum + (event.kind === "scored" && event.side === i + 1 ? event.points : 0), score),
  );

/** Checks the last move of a match, in truth and for each side. */
export function checkEvents(after: Match): void {
  const before = after.clone();
  const move = before.undo();
  const { stacked } = after.subgame.manifest.pieces;
  const events = after.events();
  deepStrictEqual(scoresAfter(before.scores, events), after.scores);
  if (after.isOver) deepStrictEqual(events.at(-1)?.kind, "ended");
  // The next game of a match has a board of its own.
  if (move?.notation === "next") return;
  deepStrictEqual(applied(truthOf(before), events, stacked), byLabel(truthOf(after)));
  if (!after.subgame.manifest.features.hiding) return;
  for (let side = 1; side <= after.game.players; side++) {
    const [old, now] = [before.view(side), after.view(side)];
    const seen = now.events();
    deepStrictEqual(applied(old.pieces(), seen, stacked), byLabel(now.pieces()));
    ok(seen.every((event) => event.kind !== "message" || event.to === side));
    // What is taken was in view before, and what is put is in view after.
    const shows = (pieces: SeenPiece[], { site, level: _, count: __, ...lot }: SeenPiece & { level: number }) =>
      pieces.some((one) => one.site === site && Object.entries(lot).every(([name, n]) => Object(one)[name] === n));
    for (const { from, to } of seen.filter(isPieceEvent)) {
      ok(
        !from || shows(old.pieces(), from) || shows(now.pieces(), from),
        `side ${side} saw no ${JSON.stringify(from)}`,
      );
      ok(!to || shows(now.pieces(), to), `side ${side} sees no ${JSON.stringify(to)}`);
    }
  }
}
