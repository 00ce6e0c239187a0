import type { SplitMix32 } from "./splitmix.js";

/** With more outcomes than this, some are drawn in place of going through all. */
const MOST_EXACT = 36;
const SAMPLES = 6;
const MOST_DRAWS = 8;

/** Goes through the ways in which chance can fall in one step of the rules, which is run once for each. */
export class Outcomes {
  /** The probability of the run that has just been made. */
  weight = 1;
  /** The same for runs that differ only in which die shows what. */
  signature = 0;
  private readonly drawn = new Int32Array(MOST_DRAWS);
  private readonly counts = new Int32Array(MOST_DRAWS);
  private draws = 0;
  private given = 0;
  private runs = 0;
  private isSampling = false;

  constructor(private readonly random: SplitMix32) {}

  /** Whether the run left anything to chance. */
  get isChancy(): boolean {
    return this.draws > 0;
  }

  /** Before the first run. */
  begin(): void {
    this.given = 0;
    this.runs = 0;
    this.isSampling = false;
    this.rewind();
  }

  draw(die: number, count: number): number {
    const place = this.draws++;
    const isKnown = place < this.given;
    const outcome = this.isSampling || place >= MOST_DRAWS ? this.random.below(count) : isKnown ? this.drawn[place] : 0;
    if (place < MOST_DRAWS) {
      this.drawn[place] = outcome;
      this.counts[place] = count;
    }
    if (!this.isSampling) this.weight /= count;
    const mixed = Math.imul(outcome + 64 * count + (die < 0 ? 4099 * (place + 1) : 0), 0x9e3779b1);
    this.signature = (this.signature + Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d)) | 0;
    return outcome;
  }

  /** After the first run: whether there are too many outcomes. Then that run does not count, and samples follow. */
  turnsToSampling(): boolean {
    this.isSampling = this.weight * MOST_EXACT < 0.999 || this.draws > MOST_DRAWS;
    return this.isSampling;
  }

  /** Prepares another run, or gives false. */
  advance(): boolean {
    if (++this.runs > (this.isSampling ? SAMPLES : 2 * MOST_EXACT)) return false;
    if (!this.isSampling) {
      let place = Math.min(this.draws, MOST_DRAWS) - 1;
      while (place >= 0 && ++this.drawn[place] >= this.counts[place]) place--;
      if (place < 0) return false;
      this.given = place + 1;
    }
    this.rewind();
    return true;
  }

  private rewind(): void {
    this.draws = 0;
    this.weight = 1;
    this.signature = 0;
  }
}
