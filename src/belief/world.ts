/** Guesses at what has really happened: whole matches, replayed against what one player has observed. */

import type { Choices, Game, Move, Position } from "../engine/index.js";
import {
  couldBe,
  HIDDEN_MOVE,
  inPlainOrder,
  isMidRound,
  isThrowSeen,
  maskMove,
  type Observation,
  seededOutcome,
  slotsTouched,
  sourceOf,
} from "../engine/index.js";
import { unlessFaulty } from "../language/index.js";

export interface Draw {
  readonly outcome: number;
  readonly count: number;
}

/** What to try at one step. Whatever is left out, or cannot be done, is chosen at random. */
export interface Guess {
  readonly move?: Partial<Move>;
  /** The outcomes of chance that the player did not see. */
  readonly draws?: readonly Draw[];
}

/** A step that has been made, and compared only with the look of the slots. That spares listing the next moves. */
export interface Sketch extends Guess {
  readonly before: World | undefined;
  readonly seen: Observation;
  readonly position: Position;
  readonly move?: Move;
  readonly draws: readonly Draw[];
  /** The slots that this step changed, and those that now look wrong. */
  readonly touched: readonly number[];
  readonly wrong: readonly number[];
  /** How far this step disagrees with what was seen. */
  readonly misfit: number;
}

/** The last step of a guessed match. Worlds never change, and share their beginnings. */
export interface World extends Sketch {
  readonly choices: Choices;
  /** Whether other moves would have looked the same. */
  readonly wasOpen: boolean;
  /** The misfit of all its steps. */
  readonly total: number;
  /** The last step at which it was made to fit by force, or -1. Nothing up to there can be chosen anew. */
  readonly mendedAt: number;
}

/** The misfit of a wrong move or mover, against 1 for a slot that looks wrong. */
const WRONG_TURN = 3;
/** Listing so many moves, or comparing so many slots or bytes, takes about as long as playing a move. */
export const MOVES_PER_STEP = 100;
const SLOTS_PER_STEP = 30;
const BYTES_PER_STEP = 10_000;

/** For each observation, the last list of moves that came up there. Most worlds have the same. */
const lastChoices = new WeakMap<Observation, Choices>();
const lastCandidates = new WeakMap<Observation, { readonly among: Choices; readonly indices: readonly number[] }>();

const areEqual = (a: readonly number[] = [], b: readonly number[] = []) =>
  a.length === b.length && a.every((value, i) => value === b[i]);

/** The moves that only one of two lists has. */
export function oddMoves(a: readonly Move[], b: readonly Move[]): Move[] {
  if (a.length === b.length && a.every((move, i) => move.notation === b[i].notation)) return [];
  const odd = new Map(a.map((move) => [move.notation, move]));
  for (const move of b) if (!odd.delete(move.notation)) odd.set(move.notation, move);
  return inPlainOrder(odd.values());
}

/** Builds worlds for one player. Its work is counted in steps, so without a deadline a seed always gives the same. */
export class Replayer {
  spent = 0;
  /** Counts down, since a match with the same seed counts its own draws up. */
  private drawn = 0;

  constructor(
    readonly game: Game,
    readonly player: number,
    private readonly seed: number,
  ) {}

  below(count: number): number {
    return seededOutcome(this.seed, --this.drawn, count);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let i = order.length - 1; i > 0; i--) {
      const other = this.below(i + 1);
      [order[i], order[other]] = [order[other], order[i]];
    }
    return order;
  }

  /** The places in a world's list of the moves that could be the one that was seen next. */
  candidates({ choices, seen: { mover } }: World, next: Observation): readonly number[] {
    const last = lastCandidates.get(next);
    if (last?.among === choices) return last.indices;
    const seen = next.move ?? HIDDEN_MOVE;
    const isWhole = mover === this.player || (seen !== HIDDEN_MOVE && !next.subgame.manifest.features.hiding);
    const indices: number[] = [];
    for (const [i, move] of choices.moves.entries())
      if (isWhole ? move.notation === seen.notation : couldBe(move, seen)) indices.push(i);
    lastCandidates.set(next, { among: choices, indices });
    return indices;
  }

  /** One step more. It follows the guess if that misfits by at most `allowed`, and else takes the best of some tries. */
  advance(before: World | undefined, seen: Observation, guess: Guess, tries: number, allowed = 0): World | undefined {
    const fitting = before ? this.candidates(before, seen) : [0];
    const moves = before?.choices.moves ?? [];
    const open = fitting.length > 0 ? fitting : [...moves.keys()];
    if (open.length === 0) return before && this.stall(before, seen);
    const first = open.length === 1 ? open[0] : this.closest(open, moves, guess.move);
    let best = this.judge(this.step(before, seen, first, guess.draws));
    if ((best && best.misfit <= allowed) || tries === 1 || fitting.length === 0) return best;
    const others = this.likeliestFirst(open, moves, seen);
    const most = best?.draws.length ? tries : Math.min(tries, others.length === 1 ? 0 : others.length);
    for (let i = 0; i < most && !(best && best.misfit <= allowed); i++) {
      const sketch = this.step(before, seen, others[i % others.length]);
      const other = sketch && best && sketch.misfit >= best.misfit ? undefined : this.judge(sketch);
      if (other && !(best && best.misfit <= other.misfit)) best = other;
    }
    return best;
  }

  /** Plays the move at a place in the list. Gives nothing if the rules fail there. */
  step(before: World | undefined, seen: Observation, index: number, guessed: readonly Draw[] = []): Sketch | undefined {
    const draws: Draw[] = [];
    let thrown = 0;
    const source = sourceOf((die, count) => {
      if (before ? isThrowSeen(before.position, this.player, die) : die >= 0)
        return (seen.throws[thrown++] ?? this.below(count)) % count;
      const outcome = (guessed[draws.length]?.outcome ?? this.below(count)) % count;
      draws.push({ outcome, count });
      return outcome;
    });
    const position = unlessFaulty(() =>
      before ? before.position.follow(before.choices, index, source) : this.game.begin(source),
    );
    this.spent++;
    return position && this.sketch(before, seen, position, draws);
  }

  sketch(before: World | undefined, seen: Observation, position: Position, draws: readonly Draw[]): Sketch {
    const sight = position.game.sight;
    const touched = slotsTouched(before?.position, position);
    const wasWrong = before?.position.game === position.game ? before.wrong : [];
    const wrong: number[] = [];
    let misfit = 0;
    for (const slot of position.game === seen.subgame ? new Set([...touched, ...seen.changed, ...wasWrong]) : []) {
      if (sight.look(position.state, this.player, slot) === seen.looks[slot]) continue;
      wrong.push(slot);
      if (!wasWrong.includes(slot)) misfit++;
    }
    this.spent += touched.length / SLOTS_PER_STEP + position.state.bytes.length / BYTES_PER_STEP;
    return { before, seen, position, move: position.before?.move, draws, touched, wrong, misfit };
  }

  /** Compares the rest: the move as it would have been seen, the mover, the legal moves and the result. */
  judge(sketch: Sketch | undefined): World | undefined {
    const choices = sketch && unlessFaulty(() => sketch.position.choicesLike(lastChoices.get(sketch.seen)));
    if (!choices) return undefined;
    const { player } = this;
    const { before, seen, position, move, draws, touched, wrong } = sketch;
    let { misfit } = sketch;
    lastChoices.set(seen, choices);
    this.spent += choices.moves.length / MOVES_PER_STEP;
    const fitting = before ? this.candidates(before, seen).length : 1;
    const isMasked = before && move && before.seen.mover !== player && !isMidRound(position);
    const looksOther = isMasked && maskMove(move, player, before.position, position).notation !== seen.move?.notation;
    if (fitting === 0 || looksOther) misfit += WRONG_TURN;
    if (position.game !== seen.subgame || position.mover !== seen.mover || !areEqual(position.ranking, seen.ranking))
      misfit += WRONG_TURN;
    else if (seen.legal && oddMoves(choices.moves, seen.legal).length > 0) misfit++;
    const hadScores = !before || areEqual(before.position.scores, before.seen.scores);
    if (misfit === 0 && hadScores && !areEqual(position.scores, seen.scores)) misfit++;
    const total = (before?.total ?? 0) + misfit;
    const [wasOpen, mendedAt] = [fitting > 1, before?.mendedAt ?? -1];
    return { before, seen, position, choices, move, draws, wasOpen, touched, wrong, misfit, total, mendedAt };
  }

  /** A world that cannot go on stays where it is. */
  stall(before: World, seen: Observation): World {
    this.spent++;
    const total = before.total + WRONG_TURN;
    return {
      ...before,
      before,
      seen,
      move: undefined,
      draws: [],
      wasOpen: false,
      touched: [],
      misfit: WRONG_TURN,
      total,
    };
  }

  private closest(open: readonly number[], moves: readonly Move[], wish: Guess["move"]): number {
    if (!wish) return this.pick(open);
    let [best, most]: [number[], number] = [[], 0];
    for (const index of open) {
      const { notation, from, to, piece } = moves[index];
      if (notation === wish.notation) return index;
      const likeness = Number(from === wish.from) + Number(to === wish.to) + Number(piece === wish.piece);
      if (likeness > most) [best, most] = [[], likeness];
      if (likeness === most) best.push(index);
    }
    return this.pick(best);
  }

  /** A move that ends where something was seen to change is the likeliest cause of it. */
  private likeliestFirst(open: readonly number[], moves: readonly Move[], seen: Observation): number[] {
    if (moves.length === 0) return [...open];
    const sight = seen.subgame.sight;
    const isNear = (index: number) => {
      const site = moves[index].to ?? moves[index].from;
      return Number(site !== undefined && seen.changed.includes(sight.slotOf(site)));
    };
    return this.shuffled(open).sort((a, b) => isNear(b) - isNear(a));
  }
}
