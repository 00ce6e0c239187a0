/** Plays the moves of a trial. Where a record fits several moves equally well, all are followed until one is left. */
import type { Game, Match, Move } from "../engine/index.js";
import { BoardModel } from "./board-model.js";
import { fitting, quote, siteIn } from "./decision.js";
import { type Drawn, type Plan, ScriptedRandom, type Throws, throwsBetween } from "./scripted-random.js";
import { isDecision, type Trial, type TrialAction, type TrialMove } from "./trial.js";

const MOST_READINGS = 64;
/** How often one step is played again in search of the outcomes that its record shows. */
const MOST_TRIES = 2000;
/** The distance of a position in which the next recorded move is not legal. */
const FAR = 1000;

/** One way to read the trial so far. */
interface Reading {
  readonly match: Match;
  readonly generator: bigint;
  /** In the step that led here. */
  readonly drawn: readonly Drawn[];
}

export interface Followed {
  readonly match: Match;
  readonly moves: number;
  readonly played: number;
  /** The next move, if no legal move fits it. */
  readonly stuck?: { readonly line: number; readonly move: string };
}

export const followTrial = (game: Game, trial: Trial): Followed => new Follower(game, trial).run();

class Follower {
  private readonly random = new ScriptedRandom(0n);

  constructor(
    private readonly game: Game,
    private readonly trial: Trial,
  ) {}

  run(): Followed {
    let readings = [this.start()];
    const records = [...this.solution(readings[0].match), ...this.trial.moves];
    const moves = records.length;
    for (const [played, record] of records.entries()) {
      const [before, next] = [readings[0].match, records[played + 1]];
      for (const decision of this.decisionsOf(record)) {
        const reached = readings.flatMap((reading) =>
          fitsOf(reading.match, decision).map((move) => this.advance(reading, move, record, next)),
        );
        if (reached.length === 0)
          return { match: readings[0].match, moves, played, stuck: { line: record.line, move: quote(decision) } };
        readings = closest(reached, before, record, next);
      }
    }
    const agreeing = readings.find(({ match }) => String(match.ranking) === String(this.trial.ranking));
    return { match: (agreeing ?? readings[0]).match, moves, played: moves };
  }

  private start(): Reading {
    const { game, trial, random } = this;
    const begin = () => game.start({ seed: 0, dice: random.dice, draw: random.draw });
    const actions = trial.setUp.flatMap((move) => move.actions);
    return this.settle(
      (plan) => this.step(trial.generator, plan, begin),
      throwsBetween(game, undefined, trial.moves[0]),
      () => new BoardModel(game, [], actions),
      trial.moves[0],
    );
  }

  /** Ludii's solver records its answers as it does the clues. */
  private solution(start: Match): TrialMove[] {
    const open = new Set(start.legalMoves().flatMap(({ kind, to }) => (kind === "set" ? [to?.index] : [])));
    return this.trial.setUp.filter(
      ({ actions: [first] }) => first?.name === "Set" && open.has(siteIn(first, "to")?.index),
    );
  }

  /** The moves of a simultaneous round are recorded as one, whose mover is nobody. */
  private decisionsOf({ mover, actions }: TrialMove): (TrialAction | undefined)[] {
    const decisions = mover === 0 ? [...actions] : actions.filter(isDecision);
    return mover > this.game.players && decisions.length > 0 ? decisions : [decisions[0]];
  }

  private advance(from: Reading, move: Move, record: TrialMove, next: TrialMove | undefined): Reading {
    return this.settle(
      (plan) => this.play(from, move, plan),
      throwsBetween(from.match.subgame, record, next),
      () => BoardModel.of(from.match, record.actions),
      next,
    );
  }

  private play({ match, generator }: Reading, move: Move, plan: Plan): Reading {
    return this.step(generator, plan, () => {
      const copy = match.clone();
      copy.play(move);
      return copy;
    });
  }

  private step(generator: bigint, plan: Plan, make: () => Match): Reading {
    this.random.begin(generator, plan);
    const match = make();
    return { match, generator: this.random.generator, drawn: this.random.drawn };
  }

  /**
   * Trusts the generator while it agrees with the record, since it also knows the throws that the rules only tried out.
   * Otherwise dice show their recorded faces, and each other draw in turn takes the outcome that comes closest.
   */
  private settle(make: (plan: Plan) => Reading, recorded: Throws, model: () => BoardModel, next?: TrialMove): Reading {
    let best = make({});
    const throws = this.random.shows(recorded) ? undefined : recorded;
    if (throws) best = make({ throws });
    if (best.drawn.every(({ die }) => die !== undefined)) return best;
    const expected = model();
    // Looking ahead only decides among outcomes that fit this step equally well.
    const distanceOf = (reading: Reading) =>
      (FAR + 1) * expected.distance(BoardModel.of(reading.match)) + this.ahead(reading, next);
    let [least, tries, outcomes] = [distanceOf(best), 0, new Map<number, number>()];
    for (let at = 0; at < best.drawn.length; at++) {
      const { die, count } = best.drawn[at];
      for (let outcome = 0; die === undefined && outcome < count && least > 0 && tries++ < MOST_TRIES; outcome++) {
        const plan = { throws, outcomes: new Map([...outcomes, [at, outcome]]) };
        const other = make(plan);
        const distance = distanceOf(other);
        if (distance < least) [best, least, outcomes] = [other, distance, plan.outcomes];
      }
    }
    return best;
  }

  /** What was drawn in working out the legal moves shows only once the next of them is played. */
  private ahead(reading: Reading, next: TrialMove | undefined): number {
    if (!next) return 0;
    const expected = BoardModel.of(reading.match, next.actions);
    return fitsOf(reading.match, this.decisionsOf(next)[0]).reduce(
      (least, move) => Math.min(least, expected.distance(BoardModel.of(this.play(reading, move, {}).match))),
      FAR,
    );
  }
}

const fitsOf = (match: Match, decision: TrialAction | undefined) =>
  match.legalMoves().filter(fitting(match.subgame, decision));

function closest(readings: Reading[], before: Match, record: TrialMove, next: TrialMove | undefined): Reading[] {
  if (readings.length === 1) return readings;
  const distinct = [...new Map(readings.map((reading) => [reading.match.hash, reading])).values()];
  if (distinct.length === 1) return distinct;
  const expected = BoardModel.of(before, record.actions);
  const distances = distinct.map(
    ({ match }) => expected.distance(BoardModel.of(match)) + Number(next !== undefined && next.mover !== match.mover),
  );
  const least = distances.reduce((a, b) => Math.min(a, b));
  return distinct.filter((_, i) => distances[i] === least).slice(0, MOST_READINGS);
}
