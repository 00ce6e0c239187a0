/** Plays the moves of a trial. Where a record fits several moves equally well, all are followed until one is left. */
import type { Game } from "../game.js";
import type { Match } from "../match.js";
import { fitting, quote } from "./decision.js";
import { Sketch } from "./likeness.js";
import { Luck } from "./luck.js";
import { isDecision, type Trial, type TrialAction, type TrialMove } from "./trial.js";

const MOST_READINGS = 64;

/** One way to read the trial so far. */
interface Reading {
  readonly match: Match;
  readonly generator: bigint;
}

export interface Followed {
  readonly match: Match;
  readonly played: number;
  /** The next move, if no legal move fits it. */
  readonly stuck?: { readonly line: number; readonly move: string };
}

export function followTrial(game: Game, trial: Trial): Followed {
  const luck = new Luck(trial.generator);
  luck.expect(game, undefined, trial.moves[0]);
  const first = game.start({ seed: 0, dice: luck.dice, draw: luck.draw });
  let readings: Reading[] = [{ match: first, generator: luck.generator }];
  for (const [played, record] of trial.moves.entries()) {
    const next = trial.moves[played + 1];
    const advance = ({ match, generator }: Reading, decision: TrialAction | undefined) =>
      match
        .legalMoves()
        .filter(fitting(match.subgame, decision))
        .map((move): Reading => {
          const copy = match.clone();
          luck.generator = generator;
          luck.expect(match.subgame, record, next);
          copy.play(move);
          return { match: copy, generator: luck.generator };
        });
    const before = readings[0].match;
    for (const decision of decisionsOf(game, record)) {
      const reached = readings.flatMap((reading) => advance(reading, decision));
      if (reached.length === 0)
        return { match: readings[0].match, played, stuck: { line: record.line, move: quote(decision) } };
      readings = closest(reached, before, record, next);
    }
  }
  const agreeing = readings.find(({ match }) => String(match.ranking) === String(trial.ranking));
  return { match: (agreeing ?? readings[0]).match, played: trial.moves.length };
}

/** The moves of a simultaneous round are recorded as one, whose mover is nobody. */
function decisionsOf(game: Game, { mover, actions }: TrialMove): (TrialAction | undefined)[] {
  const decisions = actions.filter(isDecision);
  return mover > game.players && decisions.length > 0 ? decisions : [decisions[0]];
}

function closest(readings: Reading[], before: Match, record: TrialMove, next: TrialMove | undefined): Reading[] {
  if (readings.length === 1) return readings;
  const distinct = [...new Map(readings.map((reading) => [reading.match.hash, reading])).values()];
  if (distinct.length === 1) return distinct;
  const expected = new Sketch(before);
  for (const action of record.actions) expected.apply(action);
  const distances = distinct.map(
    ({ match }) => expected.distance(new Sketch(match)) + Number(next !== undefined && next.mover !== match.mover),
  );
  const least = distances.reduce((a, b) => Math.min(a, b));
  return distinct.filter((_, i) => distances[i] === least).slice(0, MOST_READINGS);
}
