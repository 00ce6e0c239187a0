/** A position as one seat may see it. Whatever the page shows of a match comes through here. */

import type { Match, Position } from "../engine/index.js";
import { diceIn } from "../engine/index.js";
import type { Drawing } from "../render/index.js";
import { drawMatch, drawPiece } from "../render/index.js";
import type { Frame, Line, Turn } from "./protocol.js";
import { namer, throwInWords } from "./words.js";

/** The move list reaches this far either way, since a match may have 10,000 moves. */
const REACH = 100;

const seatsOf = (match: Match) => Array.from({ length: match.game.players }, (_, i) => match.seatOf(i + 1));
const sideOf = (match: Match, seat: number | undefined) =>
  match.game.hidesInformation && seat !== undefined ? seatsOf(match).indexOf(seat) + 1 || undefined : undefined;

const seenBy = (match: Match, side: number | undefined) => (side === undefined ? match : match.view(side));

export function turnOf(match: Match): Turn {
  const { mover, isOver } = match;
  const seats = seatsOf(match);
  return { side: mover, seat: seats[mover - 1] ?? mover, seats, isOver };
}

const throws: WeakMap<Position, string>[] = [];

/** The throw that was made on coming to this position. */
function thrownAt(match: Match, side: number | undefined): string | undefined {
  const { position } = match;
  if (position.draws.length === 0 || match.isOver) return undefined;
  throws[side ?? 0] ??= new WeakMap();
  const known = throws[side ?? 0];
  if (!known.has(position)) {
    const pips = diceIn(position, side).flatMap(({ pips }) => pips ?? []);
    known.set(position, pips.length > 0 ? throwInWords(match.subgame, pips) : "");
  }
  return known.get(position) || undefined;
}

function unplayedIn({ position, subgame }: Match, side: number | undefined): string | undefined {
  const dice = diceIn(position, side);
  const left = dice.flatMap(({ pips, isSpent }) => (pips && !isSpent ? pips : []));
  const isSameTurn = position.before?.position.mover === position.mover;
  return isSameTurn && left.length > 0 && dice.some(({ isSpent }) => isSpent) ? throwInWords(subgame, left) : undefined;
}

function linesAround(match: Match, ply: number, side: number | undefined, drawing: Drawing): Line[] {
  const { history } = seenBy(match, side);
  const name = namer(match.subgame, drawing);
  const earlier = match.clone();
  const lines: Line[] = [];
  for (let at = history.length; at > Math.max(0, ply - REACH); at--) {
    earlier.undo();
    const { move, mover } = history[at - 1];
    if (at <= ply + REACH)
      lines.push({
        ...name(move, () => seenBy(earlier, side).pieces()),
        ply: at,
        side: mover,
        thrown: thrownAt(earlier, side),
      });
  }
  return lines.reverse();
}

export function frameOf(latest: Match, ply: number, seat: number | undefined): Frame {
  const match = latest.clone();
  for (let at = latest.history.length; at > ply; at--) match.undo();
  const { game, subgame, scores, ranking } = match;
  const side = sideOf(match, seat);
  const drawing = drawMatch(match, { player: side ?? "all" });
  const heaps = new Set(drawing.pieces.flatMap(({ piece, count }) => (piece !== undefined && count > 1 ? piece : [])));
  const seen = seenBy(match, side);
  const [name, pieces] = [namer(subgame, drawing), seen.pieces()];
  const legal = match.position === latest.position ? seen.legalMoves() : [];
  const keepsScore = game.concepts.includes("Scoring") || game.subgames.length > 0 || latest.scores.some(Boolean);
  return {
    ...turnOf(match),
    ply,
    drawing,
    tokens: Object.fromEntries([...heaps].map((piece) => [piece, drawPiece(subgame, piece)])),
    scores: keepsScore ? scores : undefined,
    ranking,
    thrown: thrownAt(match, side),
    unplayed: unplayedIn(match, side),
    moves: legal.map((move) => name(move, () => pieces)),
    lines: linesAround(latest, ply, sideOf(latest, seat), drawing),
  };
}
