/** Holds a recorded game, ours or Ludii's, against the rules. */
import type { Game } from "../engine/index.js";
import {
  asRecorded,
  IllegalMoveError,
  type Match,
  parseSavedMatch,
  type SavedMatch,
  SavedMatchError,
} from "../engine/index.js";
import { type Followed, followTrial } from "./follow.js";
import { isTrial, parseTrial, type Trial } from "./trial.js";

/** Its `game`, `options` and `asLudii` say what to compile. */
export type Recording = Trial | (SavedMatch & { readonly lines: readonly number[] });

export interface Replay {
  /** After the last move that the rules allow. */
  readonly match: Match;
  /** How many moves are recorded. */
  readonly moves: number;
  /** How many of them have been played. */
  readonly played: number;
  /** The first move that the rules do not allow. */
  readonly refused?: { readonly line: number; readonly move: string; readonly reason: string };
  /** Present if every move is allowed, but the rules do not then give the ranking that the file records. */
  readonly otherRanking?: readonly number[];
}

/** Reads a saved match or one of Ludii's trials. Throws `SavedMatchError`. */
export function parseRecording(text: string): Recording {
  if (isTrial(text)) return parseTrial(text);
  if (!/^\s*\{/.test(text))
    throw new SavedMatchError("bad-save", "This is neither a saved match nor one of Ludii's trials.");
  const lines = text.split(/\r\n?|\n/).flatMap((line, i) => (line.match(/"move"\s*:/g) ?? []).map(() => i + 1));
  return { ...parseSavedMatch(text), lines };
}

/** Unlike `loadMatch`, it accepts rules that have changed since, and goes as far as they allow. */
export function replay(given: Game, recording: Recording): Replay {
  const game = asRecorded(given, recording);
  const isOurs = recording.format !== "ludii-trial";
  const { match, moves, played, stuck } = isOurs ? followSaved(game, recording) : followTrial(game, recording);
  if (stuck) {
    const reason = match.isOver ? "the game is over" : `it is not a legal move for player ${match.mover}`;
    return { match, moves, played, refused: { reason, ...stuck } };
  }
  const ranking = isOurs ? undefined : recording.ranking;
  return {
    match,
    moves,
    played,
    ...(ranking && String(ranking) !== String(match.ranking) && { otherRanking: ranking }),
  };
}

function followSaved(game: Game, saved: Exclude<Recording, Trial>): Followed {
  const moves = saved.moves.length;
  const match = drawing(1, () => game.start({ seed: 0, draws: saved.draws }));
  for (const [played, { move, draws }] of saved.moves.entries()) {
    const line = saved.lines[played] ?? 1;
    try {
      drawing(line, () => match.play(move, draws));
    } catch (error) {
      if (error instanceof IllegalMoveError) return { match, moves, played, stuck: { line, move } };
      throw error;
    }
  }
  return { match, moves, played: moves };
}

function drawing<T>(line: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new SavedMatchError("bad-save", `The saved outcomes of chance do not fit the rules: ${error.message}.`, line);
  }
}
