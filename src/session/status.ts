/** The state of a match in a sentence. */

import { briefly, sideEffects } from "./changes.js";
import type { About, Frame, Turn } from "./protocol.js";
import { listInWords } from "./words.js";

/** A match as it stands at one screen. */
export interface Situation {
  readonly about: About;
  readonly turn: Turn | undefined;
  /** Undefined while the screen changes hands. */
  readonly frame: Frame | undefined;
  /** The last frame of another ply that this viewer saw. */
  readonly earlier: Frame | undefined;
  /** How many moves have been played. */
  readonly length: number;
  /** The seats that people at this screen play. */
  readonly people: readonly number[];
  /** Who played the match, by seat, if that is known. */
  readonly names?: readonly string[];
  /** The seat that must take over the screen before anything more is shown. */
  readonly awaited: number | undefined;
  readonly isReviewing: boolean;
  readonly isComputersTurn: boolean;
  readonly isPaused: boolean;
}

export const sideName = ({ about }: Situation, side: number): string => about.sides[side - 1]?.name ?? "The game";

/** The name of the side that a seat plays. */
export const seatName = (situation: Situation, seat: number): string =>
  sideName(situation, (situation.turn?.seats.indexOf(seat) ?? -1) + 1 || seat);

/** With one person at the screen, their side is "You". */
function nameOf(situation: Situation, { seats }: Frame, side: number): string {
  const { people, names } = situation;
  const seat = seats[side - 1];
  return names?.[seat - 1] ?? (people.length === 1 && people[0] === seat ? "You" : sideName(situation, side));
}

function resultOf(situation: Situation, frame: Frame): string {
  const { ranking = [] } = frame;
  if (ranking.length === 0) return "The simulation has ended.";
  if (ranking.length === 1) return ranking[0] === 1 ? "Solved. You win." : "The game is lost.";
  const best = Math.min(...ranking);
  const winners = ranking.flatMap((rank, i) => (rank === best ? nameOf(situation, frame, i + 1) : []));
  if (winners.length === ranking.length) return "The game is a draw.";
  if (winners.length > 1) return `${listInWords(winners)} come first.`;
  return winners[0] === "You" ? "You win." : `${winners[0]} wins.`;
}

export function headline(situation: Situation): string {
  const { frame, awaited, length } = situation;
  if (awaited !== undefined && !(frame && situation.isReviewing)) return `${seatName(situation, awaited)} is next.`;
  if (!frame) return "";
  if (frame.isOver) return resultOf(situation, frame);
  if (frame.ply < length && situation.isReviewing)
    return frame.ply === 0 ? "At the start." : `After move ${frame.ply} of ${length}.`;
  if (frame.seats.length === 0) return `Step ${frame.ply}.`;
  const who = nameOf(situation, frame, frame.side);
  if (situation.isComputersTurn && situation.isPaused) return `${who} is to move. The computer is paused.`;
  const threw = frame.thrown && `${who} threw ${frame.thrown}`;
  const mustPass = frame.moves.length > 0 && frame.moves.every(({ kind }) => kind === "pass");
  if (mustPass) return threw ? `${threw}, and cannot move.` : `${who} can only pass.`;
  if (frame.moves[0]?.kind === "next" && frame.moves[0].notation === "next") return "This game of the match is over.";
  if (threw) return `${threw}.`;
  if (frame.unplayed) return `${who} ${who === "You" ? "have" : "has"} ${frame.unplayed} to play.`;
  if (situation.isComputersTurn) return `${who} is thinking…`;
  return who === "You" ? "Your move." : `${who} to move.`;
}

/** The move that led to the position on show. */
export function lastMove(situation: Situation): string {
  const { frame, earlier, about } = situation;
  const line = frame?.lines.find(({ ply }) => ply === frame.ply);
  if (!frame || !line || frame.seats.length === 0) return "";
  const isUnveiled = about.hidesInformation && frame.isOver;
  const follows = earlier?.ply === frame.ply - 1 && line.kind !== "next" && !isUnveiled;
  const effects = follows ? sideEffects(earlier.drawing, frame.drawing, line) : [];
  const who = nameOf(situation, follows ? earlier : frame, line.side);
  const words = [line.words, briefly(effects, 2)].filter(Boolean).join(", ");
  return `${who}${line.thrown ? ` (${line.thrown})` : ""}: ${words}.`;
}
