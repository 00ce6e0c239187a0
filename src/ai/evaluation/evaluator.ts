import type { Simulator } from "../simulator.js";
import { Lines } from "./lines.js";
import type { Model } from "./model.js";
import { PieceList } from "./piece-list.js";
import { squash } from "./weights.js";

/** The places of the terms that are no piece's. Two for each length of a begun line follow: the mover's, the other's. */
const TERM = { turn: 0, score: 1, moves: 2, lines: 3 } as const;

/** Applies a model to the live state of a simulator. `pieceList.read()` must come before each use. */
export class Evaluator {
  readonly pieceList: PieceList;
  private readonly lines: Lines | undefined;
  private readonly scoresAt: number;
  private readonly ids: Int32Array;
  private readonly amounts: Float64Array;
  private readonly signs: readonly Float64Array[];

  constructor(
    private readonly sim: Simulator,
    readonly model: Model,
  ) {
    const { weights, windows, survey } = model;
    this.pieceList = new PieceList(sim);
    this.lines = windows && new Lines(windows);
    this.scoresAt = sim.manifest.fields.score.address >> 2;
    const perPoint = 1 / (1 + survey.scoreSpread);
    const ids = [
      weights.id("turn", 0, 0.2),
      weights.id("score", perPoint, 2 * perPoint),
      weights.id("moves", 0.1, 0.2),
    ];
    for (let pieces = 1; windows && pieces <= windows.length; pieces++) {
      const guess = 0.3 * 4 ** Math.min(0, pieces + 1 - windows.length);
      ids.push(weights.id(`mover's ${pieces} in a line`, guess, guess));
      ids.push(weights.id(`other's ${pieces} in a line`, 0.7 * guess, guess));
    }
    this.ids = Int32Array.from(ids);
    this.amounts = new Float64Array(ids.length);
    const sides = Array.from({ length: sim.players + 2 }, (_, side) => side);
    this.signs = sides.map((side) => Float64Array.from(sides, (player) => model.signOf(side, player)));
  }

  /** What the moves that the sides have added to the last sum. */
  get movesShare(): number {
    return this.amounts[TERM.moves] * this.model.weights.values[this.ids[TERM.moves]];
  }

  /** From -1 for a sure loss to 1 for a sure win. */
  value(side: number, free: number): number {
    if (side === 2 && this.sim.players === 2) return -this.value(1, free);
    const { model, ids, amounts } = this;
    const { length, codes, slots, counts } = this.pieceList;
    const { values } = model.weights;
    let sum = 0;
    for (let i = 0; i < length; i++) sum += counts[i] * model.weightOf(side, codes[i], slots[i]);
    this.measure(side, free);
    for (let term = 0; term < ids.length; term++) sum += values[ids[term]] * amounts[term];
    return squash(sum);
  }

  /** Teaches the model that the value is `target`, and gives what it took it for. */
  teach(side: number, free: number, target: number): number {
    const { model, ids, amounts } = this;
    const { length, codes, slots, counts } = this.pieceList;
    this.measure(side, free);
    for (let i = 0; i < length; i++)
      for (const [id, amount] of model.featuresOf(side, codes[i], slots[i]))
        model.weights.observe(id, counts[i] * amount);
    for (const [term, id] of ids.entries()) model.weights.observe(id, amounts[term]);
    return model.weights.learn(target);
  }

  private measure(side: number, free: number): void {
    const { sim, amounts, scoresAt } = this;
    const signs = this.signs[side];
    let score = 0;
    let moves = 0;
    for (let player = 1; player <= sim.players; player++) {
      if (scoresAt >= 0) score += signs[player] * sim.words[scoresAt + player];
      if (this.model.countsMoves) moves += signs[player] * Math.sqrt(sim.countMoves(player, free));
    }
    amounts[TERM.turn] = signs[sim.mover];
    amounts[TERM.score] = score;
    amounts[TERM.moves] = moves;
    if (this.lines) this.measureLines(this.lines, signs);
  }

  private measureLines(lines: Lines, signs: Float64Array): void {
    const { amounts } = this;
    const { length, codes, slots, levels } = this.pieceList;
    const { owners } = this.model;
    const { camps, tally, windows } = lines;
    const { sites } = windows;
    const rise = windows.levels > 1 ? sites : 0;
    // A stack is listed from the top down, so its top is written last.
    for (let i = length - 1; i >= 0; i--) {
      const owner = owners[codes[i]];
      const spot = slots[i] + levels[i] * rise;
      if (owner !== 0 && slots[i] < sites && spot < windows.through.length) camps[spot] = signs[owner] > 0 ? 1 : 2;
    }
    lines.update();
    const own = signs[this.sim.mover] > 0 ? 0 : 1;
    for (let pieces = 1, term = TERM.lines; term < amounts.length; pieces++, term += 2) {
      amounts[term + own] = tally[pieces];
      amounts[term + 1 - own] = -tally[8 * pieces];
    }
  }
}
