/** The game as a solver sees it: which positions are the same, and which moves need trying. */

import type { Journal } from "../../manifest/index.js";
import { HEADER } from "../../manifest/index.js";
import type { Simulator } from "../simulator.js";
import { DRAW } from "./graph.js";

export class Walker {
  keyLow = 0;
  keyHigh = 0;
  private readonly journals: readonly Journal[];
  /** Whether a rule asks for earlier positions, beyond the test for cycles that endless play stands in for. */
  private readonly recalls: boolean;
  private readonly counts: boolean;
  private readonly isPuzzle: boolean;

  constructor(readonly sim: Simulator) {
    const { layout, features } = sim.manifest;
    this.journals = layout.journals;
    this.recalls = features.repetition;
    this.counts = features.countsMoves;
    this.isPuzzle = features.puzzle;
  }

  get seat(): number {
    return this.sim.seatOf(this.sim.mover);
  }

  /** The value of a finished game. */
  get outcome(): number {
    const { sim } = this;
    const wins = (side: number) => sim.rankOf(side) === 1 && (sim.players === 1 || sim.rankOf(3 - side) !== 1);
    return wins(1) ? sim.seatOf(1) : sim.players === 2 && wins(2) ? sim.seatOf(2) : DRAW;
  }

  /** Forgets the counts and history that no rule reads, and works out a key for all the rest. */
  identify(): void {
    const { sim } = this;
    const { words } = sim;
    const { layout, fields } = sim.manifest;
    if (!this.counts) {
      // The pie rule and the test that all have passed look no further than this.
      words[fields.moves.address >> 2] = Math.min(words[fields.moves.address >> 2], sim.players);
      words[fields.turns.address >> 2] = 1;
    }
    if (!this.recalls) for (const { length } of this.journals) words[length.address >> 2] = 0;
    sim.readKey();
    let past = sim.signature(layout.starts.history, layout.starts.rules);
    for (const { items, length } of this.journals)
      past = Math.imul(past, 31) + sim.signature(items.address, items.address + 8 * words[length.address >> 2]);
    this.keyLow = sim.keyLow ^ Math.imul(past, 0x9e3779b1);
    this.keyHigh = sim.keyHigh ^ past;
  }

  /**
   * The site whose values are to be tried in a puzzle: the one with the fewest, since the order of entries is of no
   * account. It is undefined in other games, where every move is tried.
   */
  focus(start: number, end: number): { site: number; openSites: number } | undefined {
    if (!this.isPuzzle) return undefined;
    const choices = new Map<number, number>();
    for (let record = start; record < end; record = this.sim.next(record))
      choices.set(this.siteOf(record), (choices.get(this.siteOf(record)) ?? 0) + 1);
    const [[site]] = [...choices].sort(([, a], [, b]) => a - b);
    return { site, openSites: site < 0 ? 0 : choices.size };
  }

  siteOf(record: number): number {
    return this.sim.words[(record + HEADER.to) >> 2];
  }
}
