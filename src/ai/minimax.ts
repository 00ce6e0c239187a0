/**
 * Alpha-beta search with expectations over chance. One seat and its allies play against all the rest. Values are those
 * of the camp to move: an evaluation lies between -1 and 1, and a result just beyond, the sooner the farther.
 */
import type { Chance } from "../engine/index.js";
import type { Evaluator } from "./evaluation/evaluator.js";
import { Ordering } from "./ordering.js";
import { Outcomes } from "./outcomes.js";
import type { Budget } from "./search.js";
import type { Simulator } from "./simulator.js";
import { SplitMix32 } from "./splitmix.js";
import { BOTTOMLESS, BOUND, Transpositions } from "./transpositions.js";

/** The depth that a move takes. One after which the same player goes on takes half. */
export const PLY = 2;
/** What a position costs of a budget, so that an iteration is about as much work as a playout. */
export const POSITION_COST = 1 / 16;
export const INFINITE = 2;
export const NARROW = 1e-9;
const RESULT = 1.02;
const DELAY = 1e-4;
const MOST_PLIES = 120;
/** Beyond the horizon, a line goes on while the product of the choices along it stays below this. */
const OVERRUN = 100;

export class Minimax {
  /** Set when the budget pauses. Values mean nothing from then on. */
  isHalted = false;
  /** Counts the values that were guessed. If a search adds none, its value is certain. */
  guesses = 0;
  /** The keys of positions that the match has been through. To return to one is to gain nothing. */
  readonly past = new Set<number>();
  readonly chance: Chance = (die, count) => this.drawing.draw(die, count);
  private readonly table: Transpositions;
  private readonly ordering: Ordering;
  private readonly random = new SplitMix32(0);
  /** Two for each ply: for listing the moves, and for making one. */
  private readonly outcomes: readonly Outcomes[];
  /** For each ply, the values of the throws that have been searched. */
  private readonly throws: readonly Map<number, number>[];
  private readonly keys = new Int32Array(MOST_PLIES + 1);
  private readonly seeksCaptures: boolean;
  private drawing: Outcomes;
  private budget: Budget | undefined;
  private seat = 1;
  private salt = 0;
  private untilClock = 0;
  /** Whether the move that was last made took a piece. */
  private captured = false;
  /** The place in its list of the move that `best` has just found. */
  private bestPlace = -1;

  constructor(
    private readonly sim: Simulator,
    private readonly evaluator: Evaluator,
    tableBytes: number,
  ) {
    this.table = new Transpositions(tableBytes);
    this.ordering = new Ordering(sim, evaluator.pieceList, evaluator.model, MOST_PLIES + 1);
    this.outcomes = Array.from({ length: 2 * MOST_PLIES + 2 }, () => new Outcomes(this.random));
    this.throws = Array.from({ length: sim.hasChance ? MOST_PLIES + 1 : 0 }, () => new Map());
    this.drawing = this.outcomes[0];
    const { captureRate, placementRate } = evaluator.model.survey;
    // In a sampled world, captures would be sought with knowledge that no player has.
    const isOpen = !sim.hasChance && !sim.game.hidesInformation;
    this.seeksCaptures = isOpen && captureRate > 0 && captureRate < 0.5 && placementRate < 0.95;
  }

  age(): void {
    this.table.nextAge();
  }

  /** Takes the live state for the root, and gives the address where its copy at `sim.base` ends. */
  open(budget: Budget, seed: number): number {
    const { sim } = this;
    this.budget = budget;
    this.isHalted = false;
    this.random.reseed(seed);
    this.seat = sim.seatOf(sim.mover);
    // What was stored for another seat, or under other weights, must not be found.
    this.salt = Math.imul(this.seat + 64 * this.evaluator.model.version, 0x9e3779b1);
    sim.hostChance();
    sim.readKey();
    this.keys[0] = sim.keyLow;
    return sim.save(sim.base);
  }

  /** The value of a move from the root. */
  valueOf(record: number, free: number, depth: number, alpha: number, beta: number, overrun = OVERRUN): number {
    const { sim } = this;
    const { pieceList } = this.evaluator;
    sim.restore(sim.base);
    pieceList.read();
    const held = pieceList.heldAgainst(sim.mover);
    return this.afterMove(sim.base, record, free, 0, depth, alpha, beta, 0, overrun, held, false);
  }

  private get isOurTurn(): boolean {
    const { sim } = this;
    return sim.areAllies(sim.sideOf(this.seat), sim.mover);
  }

  /**
   * The value of a move for the camp that makes it. The state before it is live, and has a copy at `copy`. `held` is
   * what the mover's opponents hold in it. With `capturesOnly`, a move that takes nothing is worthless.
   */
  private afterMove(
    copy: number,
    record: number,
    free: number,
    entries: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    overrun: number,
    held: number,
    capturesOnly: boolean,
  ): number {
    const { sim } = this;
    const { pieceList } = this.evaluator;
    const { mover } = sim;
    const wasOurs = this.isOurTurn;
    const outcomes = this.outcomes[2 * ply + 1];
    let sum = 0;
    let weights = 0;
    outcomes.begin();
    for (let run = 0; run === 0 || (!this.isHalted && outcomes.advance()); run++) {
      if (run > 0) sim.restore(copy);
      this.drawing = outcomes;
      sim.play(record, free);
      this.count();
      const { isChancy } = outcomes;
      if (run === 0 && isChancy && outcomes.turnsToSampling()) {
        this.guesses++;
        continue;
      }
      const side = sim.sideOf(this.seat);
      let value: number;
      let captures = false;
      if (sim.isOver || sim.rankOf(side) !== 0) {
        value = (2 * sim.pointsOf(side) - 1) * (wasOurs ? 1 : -1) * (RESULT - ply * DELAY);
      } else {
        if (this.seeksCaptures || depth <= PLY) pieceList.read();
        captures = this.seeksCaptures && pieceList.heldAgainst(mover) < held;
        const goesOn = sim.mover === mover && sim.players > 1;
        const left = depth - (goesOn ? PLY / 2 : PLY);
        const low = isChancy ? -INFINITE : alpha;
        const high = isChancy ? INFINITE : beta;
        if (capturesOnly && !captures && !goesOn) value = -INFINITE;
        else if (this.isOurTurn === wasOurs)
          value = this.search(free, entries, left, low, high, ply + 1, overrun, goesOn, captures);
        else value = -this.search(free, entries, left, -high, -low, ply + 1, overrun, false, captures);
      }
      this.captured = captures;
      if (run === 0 && !isChancy) return value;
      sum += outcomes.weight * value;
      weights += outcomes.weight;
    }
    return sum / weights;
  }

  /** The value of the live state, which is not the end of the game. */
  private search(
    free: number,
    entries: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    overrun: number,
    isMidTurn: boolean,
    followsCapture: boolean,
  ): number {
    const { sim, table, evaluator } = this;
    const { guesses } = this;
    const isOurs = this.isOurTurn;

    // 1. At the horizon a turn is finished and captures are followed up, while the mover may also stand pat.
    let standing = -INFINITE;
    let odds = 0;
    if (ply >= MOST_PLIES || (depth <= 0 && !(isMidTurn && overrun >= 1))) {
      this.guesses++;
      if (ply >= MOST_PLIES) evaluator.pieceList.read();
      standing = evaluator.value(sim.sideOf(this.seat), free) * (isOurs ? 1 : -1);
      if (standing >= beta || !this.seeksCaptures || overrun < 1 || ply >= MOST_PLIES) return standing;
      odds = followsCapture ? 0.01 : 0.5;
      if (!this.ordering.expectsCaptures(odds)) return standing;
    }

    // 2. The position may have come up before, in this line or in another.
    let keyLow = 0;
    let keyHigh = 0;
    let favourite = -1;
    if (depth > 0) {
      sim.readKey();
      keyLow = sim.keyLow;
      keyHigh = sim.keyHigh ^ this.salt;
      if (!sim.hasChance && !isMidTurn && this.isRepeat(keyLow, ply)) {
        this.guesses++;
        return sim.players === 1 ? -1 : 0;
      }
      if (table.find(keyLow, keyHigh)) {
        const value = Math.abs(table.value) > 1 ? table.value - Math.sign(table.value) * ply * DELAY : table.value;
        const decides = table.bound === BOUND.exact || (table.bound === BOUND.lower ? value >= beta : value <= alpha);
        if (table.depth >= depth && decides) {
          if (table.depth !== BOTTOMLESS) this.guesses++;
          return value;
        }
        favourite = table.move;
      }
    }
    this.keys[ply] = keyLow;

    // 3. The moves are searched once for each throw that can lie behind them.
    const held = this.seeksCaptures ? evaluator.pieceList.heldAgainst(sim.mover) : 0;
    const start = sim.save(free);
    const outcomes = this.outcomes[2 * ply];
    outcomes.begin();
    this.drawing = outcomes;
    const end = sim.list(start);
    const isChancy = outcomes.isChancy;
    let value: number;
    if (isChancy) value = this.expectation(free, start, end, entries, depth, ply, overrun);
    else {
      const last = this.ordering.enter(start, end, entries, ply, favourite, odds);
      value = this.best(free, end, entries, last, depth, alpha, beta, ply, overrun, held, standing);
    }

    // 4. What was found is kept.
    if (depth <= 0 || this.isHalted) return value;
    const bound = isChancy || (value > alpha && value < beta) ? BOUND.exact : value >= beta ? BOUND.lower : BOUND.upper;
    const kept = Math.abs(value) > 1 ? value + Math.sign(value) * ply * DELAY : value;
    const move = isChancy ? -1 : bound === BOUND.upper ? favourite : this.bestPlace;
    table.store(keyLow, keyHigh, kept, this.guesses === guesses ? BOTTOMLESS : depth, bound, move);
    return value;
  }

  /** The value of the best of the entries from `first` up to `last`, or `standing` if that is more. */
  private best(
    copy: number,
    free: number,
    first: number,
    last: number,
    depth: number,
    floor: number,
    beta: number,
    ply: number,
    overrun: number,
    held: number,
    standing: number,
  ): number {
    const { sim, ordering } = this;
    const capturesOnly = standing > -INFINITE;
    const rest = depth > 0 ? overrun : overrun / Math.max(2, capturesOnly ? Math.sqrt(last - first) : last - first);
    // A forced move costs little, and so takes less depth.
    const full = last - first === 1 && depth > 0 && ply <= MOST_PLIES / 3 ? depth + PLY / 2 : depth;
    let most = standing;
    let alpha = Math.max(floor, standing);
    let best = -1;
    for (let entry = first; entry < last && alpha < beta && !this.isHalted; entry++) {
      ordering.promote(first, entry, last);
      const record = ordering.records[entry];
      const tried = entry - first;
      // All but the first move are expected to fail, which a narrow window shows sooner, and for late moves less depth.
      const isScouted = tried > 0 && depth > PLY;
      const isLate = isScouted && tried >= 3 && ordering.isPlain(entry);
      let reach = isLate ? Math.max(PLY, depth - PLY * (tried >= 10 && depth >= 4 * PLY ? 2 : 1)) : full;
      let high = isScouted ? alpha + NARROW : beta;
      let value: number;
      for (;;) {
        sim.restore(copy);
        value = this.afterMove(copy, record, free, last, reach, alpha, high, ply, rest, held, capturesOnly);
        if (value <= alpha || this.isHalted) break;
        if (reach < full) reach = full;
        else if (high < beta && value < beta) high = beta;
        else break;
      }
      ordering.noteMade(entry, this.captured);
      if (value > most) most = value;
      if (value <= alpha) continue;
      alpha = value;
      best = entry;
    }
    if (best >= 0 && depth > 0 && !this.isHalted) ordering.noteBest(first, best, ply, depth);
    this.bestPlace = best < 0 ? -1 : ordering.places[best];
    return most;
  }

  /** The mean over the throws of the best move after each. The first throw has been listed. */
  private expectation(
    copy: number,
    start: number,
    listed: number,
    entries: number,
    depth: number,
    ply: number,
    overrun: number,
  ): number {
    const { sim } = this;
    const outcomes = this.outcomes[2 * ply];
    const known = this.throws[ply];
    const isSampled = outcomes.turnsToSampling();
    const rest = depth > 0 ? overrun : overrun / 16;
    if (isSampled) this.guesses++;
    known.clear();
    let sum = 0;
    let weights = 0;
    for (let end = isSampled ? 0 : listed; !this.isHalted; end = sim.list(start)) {
      if (end > 0) {
        const signature = (outcomes.signature + end) >> 2;
        let value = known.get(signature);
        if (value === undefined) {
          const last = this.ordering.enter(start, end, entries, ply, -1, 0);
          value = this.best(copy, end, entries, last, depth, -INFINITE, INFINITE, ply, rest, 0, -INFINITE);
          known.set(signature, value);
        }
        sum += outcomes.weight * value;
        weights += outcomes.weight;
      }
      if (!outcomes.advance()) break;
      sim.restore(copy);
      this.drawing = outcomes;
    }
    return sum / weights;
  }

  private isRepeat(key: number, ply: number): boolean {
    for (let earlier = ply - 2; earlier >= 0; earlier--) if (this.keys[earlier] === key) return true;
    return ply <= 4 && this.past.has(key);
  }

  private count(): void {
    const { budget } = this;
    if (!budget) return;
    budget.spent += POSITION_COST;
    if (--this.untilClock > 0) return;
    this.untilClock = 16;
    this.isHalted ||= budget.mustPause;
  }
}
