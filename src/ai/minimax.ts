/** The host's side of alpha-beta search: it gives the companion module its memory, its budget and its chance. */
import type { Chance } from "../engine/index.js";
import { Link } from "./companion.js";
import type { Region } from "./heap.js";
import type { Judge } from "./judge.js";
import { compileLoops } from "./loops/build.js";
import { KIND } from "./loops/material.js";
import { FRAMES_BYTES, Negamax, type NegamaxExports } from "./loops/negamax.js";
import { ORDERING_BYTES } from "./loops/ordering.js";
import { tableBytes } from "./loops/transpositions.js";
import type { Budget } from "./search.js";
import type { Simulator } from "./simulator.js";

export { INFINITE, NARROW, PLY } from "./loops/negamax.js";

/** What a position costs of a budget, so that an iteration is about as much work as a playout. */
export const POSITION_COST = 1 / 16;
export const MOST_PAST = 24;
/** Beyond the horizon, a line goes on while the product of the choices along it stays below this. */
const OVERRUN = 100;
const MOST_WORTH = 32;

export class Minimax {
  /** Set when the budget pauses. Values mean nothing from then on. */
  isHalted = false;
  /** Counts the values that were guessed. If a search adds none, its value is certain. */
  guesses = 0;
  /** The keys of up to `MOST_PAST` positions that the match has been through. */
  past: readonly number[] = [];
  /** For `Simulator.run`. */
  readonly chance: Chance = (die, count) => this.loops.draw(die, count);
  private readonly regions: Readonly<Record<"frames" | "past" | "kinds" | "ordering" | "table", Region>>;
  private readonly link: Link<NegamaxExports>;
  private readonly tableBytes: number;
  private loops = {} as NegamaxExports;
  private evaluate: ReturnType<Judge["evaluation"]> = () => 0;
  private budget: Budget | undefined;
  private searches = 0;

  constructor(
    private readonly sim: Simulator,
    private readonly judge: Judge,
    room: number,
  ) {
    const { game, heap } = sim;
    const { boardSites, pieces } = game.equipment;
    this.tableBytes = tableBytes(room);
    this.regions = {
      frames: heap.reserve(FRAMES_BYTES),
      past: heap.reserve(4 * MOST_PAST),
      kinds: heap.reserve(KIND.bytes * pieces.length),
      ordering: heap.reserve(ORDERING_BYTES),
      table: heap.reserve(this.tableBytes),
    };
    const module = compileLoops(game, Negamax, { seeksCaptures: judge.seeksCaptures, boardSites });
    this.link = new Link(sim, module, this.regions, () => ({
      evaluate: this.evaluate,
      isSliceOver: () => this.budget?.isSliceOver,
    }));
  }

  /** Lets what is in the table give way to new entries. */
  age(): void {
    this.searches++;
  }

  /** Takes the live state for the root, and gives the address where its copy at `sim.base` ends. */
  open(budget: Budget, seed: number): number {
    const { sim, judge, regions, past } = this;
    this.budget = budget;
    this.isHalted = false;
    this.evaluate = judge.evaluation();
    this.loops = this.link.exports;
    sim.words.set(past, regions.past.address >>> 2);
    for (const { index, form, owner } of sim.game.equipment.pieces) {
      const kind = regions.kinds.address + index * KIND.bytes;
      const isPiece = form !== "none" && form !== "die";
      KIND.write(sim, kind, "player", isPiece && owner >= 1 && owner <= sim.players ? owner : 0);
      KIND.write(sim, kind, "worth", isPiece ? 256 * Math.min(MOST_WORTH, judge.worths?.[index] ?? 1) : 0);
    }
    sim.hostChance();
    const limit = sim.exports.topLimit.value;
    return this.loops.open(sim.base, seed, judge.version, this.tableBytes, this.searches, past.length, limit);
  }

  /** The value of a move from the root. */
  valueOf(record: number, free: number, depth: number, alpha: number, beta: number): number {
    const { loops, budget } = this;
    if (!budget) throw new TypeError("the search has no root");
    try {
      const allowance = Math.min(2 ** 30, budget.allowance / POSITION_COST);
      return loops.value(this.sim.base, record, free, depth, allowance, alpha, beta, OVERRUN);
    } finally {
      budget.spent += loops.positions.value * POSITION_COST;
      this.guesses += loops.guesses.value;
      this.isHalted ||= loops.isHalted.value !== 0;
    }
  }
}
