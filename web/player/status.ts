/** The state of a match in a sentence. */
import { briefly, sideEffects } from "./changes.js";
import type { Frame } from "./protocol.js";
import type { Sitting } from "./sitting.svelte.js";

const list = new Intl.ListFormat("en-GB");

export const sideName = ({ about }: Sitting, side: number): string => about.sides[side - 1]?.name ?? "The game";

/** The name of the side that a seat plays. */
export const seatName = (sitting: Sitting, seat: number): string =>
  sideName(sitting, (sitting.turn?.seats.indexOf(seat) ?? -1) + 1 || seat);

/** With one person at the screen, their side is "You". */
function nameOf(sitting: Sitting, { seats }: Frame, side: number): string {
  const { people, names } = sitting;
  const seat = seats[side - 1];
  return names?.[seat - 1] ?? (people.length === 1 && people[0] === seat ? "You" : sideName(sitting, side));
}

function resultOf(sitting: Sitting, frame: Frame): string {
  const { ranking = [] } = frame;
  if (ranking.length === 0) return "The simulation has ended.";
  if (ranking.length === 1) return ranking[0] === 1 ? "Solved. You win." : "The game is lost.";
  const best = Math.min(...ranking);
  const winners = ranking.flatMap((rank, i) => (rank === best ? nameOf(sitting, frame, i + 1) : []));
  if (winners.length === ranking.length) return "The game is a draw.";
  if (winners.length > 1) return `${list.format(winners)} come first.`;
  return winners[0] === "You" ? "You win." : `${winners[0]} wins.`;
}

export function headline(sitting: Sitting): string {
  const { frame, awaited, length } = sitting;
  if (awaited !== undefined && !(frame && sitting.isReviewing)) return `${seatName(sitting, awaited)} is next.`;
  if (!frame) return "";
  if (frame.isOver) return resultOf(sitting, frame);
  if (frame.ply < length && sitting.isReviewing)
    return frame.ply === 0 ? "At the start." : `After move ${frame.ply} of ${length}.`;
  if (frame.seats.length === 0) return `Step ${frame.ply}.`;
  const who = nameOf(sitting, frame, frame.side);
  if (sitting.isComputersTurn && sitting.isPaused) return `${who} is to move. The computer is paused.`;
  const threw = frame.thrown && `${who} threw ${frame.thrown}`;
  const mustPass = frame.moves.length > 0 && frame.moves.every(({ kind }) => kind === "pass");
  if (mustPass) return threw ? `${threw}, and cannot move.` : `${who} can only pass.`;
  if (frame.moves[0]?.kind === "next" && frame.moves[0].notation === "next") return "This game of the match is over.";
  if (threw) return `${threw}.`;
  if (frame.unplayed) return `${who} ${who === "You" ? "have" : "has"} ${frame.unplayed} to play.`;
  if (sitting.isComputersTurn) return `${who} is thinking…`;
  return who === "You" ? "Your move." : `${who} to move.`;
}

/** The move that led to the position on show. */
export function lastMove(sitting: Sitting): string {
  const { frame, earlier, about } = sitting;
  const line = frame?.lines.find(({ ply }) => ply === frame.ply);
  if (!frame || !line || frame.seats.length === 0) return "";
  const isUnveiled = about.hidesInformation && frame.isOver;
  const follows = earlier?.ply === frame.ply - 1 && line.kind !== "next" && !isUnveiled;
  const effects = follows ? sideEffects(earlier.drawing, frame.drawing, line) : [];
  const who = nameOf(sitting, follows ? earlier : frame, line.side);
  const words = [line.words, briefly(effects, 2)].filter(Boolean).join(", ");
  return `${who}${line.thrown ? ` (${line.thrown})` : ""}: ${words}.`;
}
