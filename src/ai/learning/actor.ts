/**
 * Plays the games of training. A task is plain data and its result follows from that alone, so it may run in any worker.
 * The generators pause after each few hundred positions.
 */
import type { Game, State } from "../../engine/index.js";
import { LudError } from "../../language/index.js";
import { type Architecture, Evaluator } from "../evaluation/evaluator.js";
import { EXAMPLE } from "../evaluation/plan.js";
import { fieldNamed, leadOf, type Survey, Surveyor } from "../evaluation/survey.js";
import { Simulator } from "../simulator.js";
import { SplitMix32 } from "../splitmix.js";

export interface SelfPlay {
  readonly kind: "self-play";
  readonly seed: number;
  readonly weights: Float32Array;
  /** The moves that the players look ahead. At 0 they play at random. */
  readonly depth: number;
  /** Games begin until this many have been looked at. */
  readonly positions: number;
  /** See `Regime`. */
  readonly reach: number;
  /** By side from 0. In each game one side makes up to twice this share of its moves at random. */
  readonly handicaps: readonly number[];
}

export interface Batch {
  readonly positions: number;
  /** End to end, each with its targets in place of its values. */
  readonly examples: Int32Array;
  /** For each game: where its examples start, and the first side's reward. */
  readonly games: readonly { readonly starts: readonly number[]; readonly reward: number }[];
  readonly faults: number;
}

/** Rounds in which each seat is taken in turn. A missing player plays at random. */
export interface Trial {
  readonly kind: "trial";
  readonly seed: number;
  readonly rounds: number;
  readonly depth: number;
  readonly one: Float32Array | undefined;
  readonly rest: Float32Array | undefined;
}

export interface Tally {
  readonly positions: number;
  /** By seat from 0, the points of each game. */
  readonly points: readonly (readonly number[])[];
  /** The moves of the games that were lost, less those of the games that were won. */
  readonly haste: number;
}

export type Task = SelfPlay | Trial;
export type Outcome = Batch | Tally;

/** In a game of self-play, `recorder` makes an example of each position, and one side plays a share of its moves at random. */
interface Practice {
  readonly recorder: Evaluator;
  readonly side: number;
  readonly lapses: number;
}

const SURVEY_MOVES = 2000;
const LONGEST_SURVEYED = 240;
const SLICE_POSITIONS = 256;
/** After so many moves, a game is finished at random. Its own opinion of the position would only confirm itself. */
const LONGEST = { open: 300, chance: 1200, playout: 600 };
/** The share of its reward that such a game keeps, so that it pays to finish. */
const STALLED = 0.4;
/** ε-greedy exploration: the share of moves that are made at random, so that games differ. */
const EXPLORATION = { open: 0.06, chance: 0.02 };
/** The share of a reward that a game of the usual length loses to the discount, so that a quicker win is worth more. */
const DISCOUNT = 0.2;
/** Even in a short game, a target looks ahead by a few moves. */
const LEAST_LAMBDA = 0.7;
/** The share of a win that depends on the margin of the score. */
const MARGIN = 0.15;

/** The rules may fail in a position that no match will reach. */
function* unlessFault<T>(work: Generator<void, T>): Generator<void, T | undefined> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof LudError) return undefined;
    throw error;
  }
}

/** Random play from the start. It ends early once `isEnough`. */
export function* survey(game: Game, isEnough = () => false): Generator<void, Survey> {
  const sim = new Simulator(game);
  const surveyor = new Surveyor(sim);
  const random = new SplitMix32(1);
  let steps = 0;
  function* follow(): Generator<void, void> {
    let state: State | undefined;
    for (let move = 0, isOver = false; move < LONGEST_SURVEYED && !isOver && !(state && isEnough()); move++) {
      const [before, seed, place] = [state, random.below(2 ** 31), random.real()];
      const step = () => {
        sim.seed(seed, 0);
        if (before) surveyor.step(place);
        else {
          sim.start();
          surveyor.noteStart();
        }
        isOver = sim.isOver;
        return sim.snapshot(before);
      };
      steps++;
      state = sim.run(before, step, (_, count) => random.below(count));
      yield;
    }
  }
  do yield* unlessFault(follow());
  while (steps < SURVEY_MOVES && !isEnough());
  sim.release();
  return surveyor.conclude();
}

export class Actor {
  private readonly sim: Simulator;
  private readonly evaluators: readonly [Evaluator, Evaluator];
  private positions = 0;
  /** The examples of the task at hand, and how many words they take. */
  private words = new Int32Array(1 << 12);
  private length = 0;
  /** Where the examples end after which a move was made at random. */
  private readonly explored = new Set<number>();

  constructor(private readonly architecture: Architecture) {
    this.sim = new Simulator(architecture.inputs.game);
    this.evaluators = [new Evaluator(this.sim, architecture), new Evaluator(this.sim, architecture)];
  }

  perform(task: Task): Generator<void, Outcome> {
    this.positions = 0;
    this.length = 0;
    return task.kind === "trial" ? this.trial(task) : this.selfPlay(task);
  }

  release(): void {
    this.sim.release();
  }

  private *selfPlay({ seed, weights, depth, positions, reach, handicaps }: SelfPlay): Generator<void, Batch> {
    const random = new SplitMix32(seed);
    const evaluator = this.evaluators[0].use(weights);
    const games: Batch["games"][number][] = [];
    let faults = 0;
    do {
      const first = this.length;
      this.explored.clear();
      const players = new Array(this.sim.players + 2).fill(depth > 0 ? evaluator : undefined);
      const side = 1 + random.below(this.sim.players);
      const practice = { recorder: evaluator, side, lapses: 2 * random.real() * (handicaps[side - 1] ?? 0) };
      const end = yield* unlessFault(this.play(random.below(2 ** 31), players, depth, practice));
      if (end) games.push(this.setTargets(first, end.rewards, reach));
      else {
        this.length = first;
        faults++;
      }
    } while (this.positions < positions);
    return { positions: this.positions, examples: this.words.slice(0, this.length), games, faults };
  }

  private *trial({ seed, rounds, depth, ...both }: Trial): Generator<void, Tally> {
    const { allies } = this.architecture.inputs.survey;
    const [one, rest] = [both.one, both.rest].map((weights, i) => weights && this.evaluators[i].use(weights));
    const random = new SplitMix32(seed);
    const points = Array.from({ length: this.sim.players }, (): number[] => []);
    let haste = 0;
    for (let round = 0; round < rounds; round++) {
      // Each seat meets the same opening and the same dice (common random numbers).
      const opening = random.below(2 ** 31);
      for (const [seat, list] of points.entries()) {
        const isOne = (side: number) => side === seat + 1 || allies[seat + 1]?.[side];
        const players = Array.from({ length: points.length + 2 }, (_, side) => (isOne(side) ? one : rest));
        const end = yield* unlessFault(this.play(opening, players, depth));
        list.push(end?.points[seat] ?? 0.5);
        if (end) haste += end.moves * (1 - 2 * end.points[seat]);
      }
    }
    return { positions: this.positions, points, haste };
  }

  /** One game, with a player for each side. */
  private *play(seed: number, players: readonly (Evaluator | undefined)[], depth: number, practice?: Practice) {
    const { sim } = this;
    const recorder = practice?.recorder;
    const luck = sim.hasChance ? "chance" : "open";
    const [opening, exploration] = recorder ? [seed % 5, EXPLORATION[luck]] : [2, 0.01];
    const random = new SplitMix32(seed);
    let state: State | undefined;
    for (let made = 0; ; ) {
      const [before, recorded] = [state, this.length];
      // It runs again if the module runs out of room, so it changes nothing that it does not first set.
      const slice = () => {
        this.length = recorded;
        random.reseed(seed + Math.imul(made, 0x632be5ab));
        if (!before) sim.start();
        sim.seed(seed, made);
        let [moves, positions] = [made, 1];
        while (positions < SLICE_POSITIONS && !sim.isOver && moves < LONGEST[luck] + LONGEST.playout) {
          const isCut = moves >= LONGEST[luck];
          if (recorder && !isCut) this.record(recorder);
          const explores = moves < opening || random.real() < exploration;
          const hasLapse = sim.mover === practice?.side && random.real() < practice.lapses;
          const player = isCut || explores || hasLapse ? undefined : players[sim.mover];
          if (recorder && explores && !isCut && depth > 0) this.explored.add(this.length);
          const played = player ? 1 : Math.max(1, sim.playOut(sim.base, isCut ? 50 : 1));
          positions += player ? player.exports.playBest(sim.base, depth, random.below(1 << 20)) : played;
          moves += played;
        }
        const isDone = sim.isOver || moves >= LONGEST[luck] + LONGEST.playout;
        const end = isDone ? this.endOf(moves > LONGEST[luck] ? STALLED : 1) : undefined;
        return { moves, positions, end, state: end ? undefined : sim.snapshot(before) };
      };
      // The slice counts even if it fails, so that rules that always fail still use up a budget.
      this.positions += SLICE_POSITIONS;
      const after = sim.run(before, slice, (_, count) => random.below(count));
      this.positions += after.positions - SLICE_POSITIONS;
      [made, state] = [after.moves, after.state];
      yield;
      if (after.end) return { ...after.end, moves: made };
    }
  }

  /** By side from 0. A reward is the payoff if the game has one, and else the result, the more for a wider margin. */
  private endOf(weight: number): { points: number[]; rewards: number[] } {
    const { sim } = this;
    const { scoreSpread, payoffSpread } = this.architecture.inputs.survey;
    const payoff = payoffSpread > 0 && sim.isOver ? fieldNamed(sim.manifest, "payoff") : undefined;
    const points = Array.from({ length: sim.players }, (_, i) => sim.pointsOf(i + 1));
    const rewards = points.map((share, i) => {
      if (payoff) return Math.max(-1, Math.min(1, sim.reals[(payoff.address >> 3) + i + 1] / payoffSpread)) || 0;
      const margin = Math.min(1, Math.abs(leadOf(sim, i + 1)) / Math.max(1, scoreSpread));
      return weight * (2 * share - 1) * (1 - MARGIN + MARGIN * (scoreSpread > 0 ? margin : 0.5));
    });
    return { points, rewards };
  }

  private record(evaluator: Evaluator): void {
    evaluator.exports.record(this.sim.base);
    const { example } = evaluator;
    if (this.length + example.length > this.words.length) {
      const words = new Int32Array(2 * (this.length + example.length));
      words.set(this.words);
      this.words = words;
    }
    this.words.set(example, this.length);
    this.length += example.length;
  }

  /** Replaces the values of a game's examples by their λ-returns, from the end backwards. */
  private setTargets(first: number, rewards: readonly number[], reach: number): Batch["games"][number] {
    const { words } = this;
    const { sides, survey } = this.architecture.inputs;
    const floats = new Float32Array(words.buffer);
    const starts: number[] = [];
    for (let at = first; at < this.length; at += words[at + EXAMPLE.words]) starts.push(at);
    const discount = 1 - DISCOUNT / Math.max(20, survey.length);
    const lambda = Math.max(LEAST_LAMBDA, 1 - 1 / (reach * starts.length));
    for (let side = 0; side < sides; side++) {
      let target = rewards[side];
      for (let i = starts.length - 1; i >= 0; i--) {
        const at = starts[i] + EXAMPLE.sums + 2 * side + 1;
        const value = floats[at];
        // A move at random says nothing of the position before it (Watkins's cut).
        floats[at] = this.explored.has(starts[i + 1] ?? this.length) ? value : discount * target;
        target = value + lambda * (floats[at] - value);
      }
    }
    return { starts, reward: rewards[0] };
  }
}
