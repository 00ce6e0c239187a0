export const BOUND = { lower: 1, upper: 2, exact: 3 } as const;
/** The depth of a value that no horizon had a part in. */
export const BOTTOMLESS = 255;

const ENTRY_BYTES = 16;

/** What searches have found out about positions. Of two neighbouring entries, one keeps the deeper and one the newer. */
export class Transpositions {
  /** Set by `find`. The move is a place in the list, or -1. */
  value = 0;
  depth = 0;
  bound = 0;
  move = -1;
  private readonly words: Int32Array;
  private readonly values: Float64Array;
  private readonly mask: number;
  private age = 0;

  constructor(bytes: number) {
    const entries = 2 ** Math.floor(Math.log2(Math.max(2, bytes / ENTRY_BYTES)));
    this.words = new Int32Array(4 * entries);
    this.values = new Float64Array(this.words.buffer);
    this.mask = entries - 2;
  }

  /** Lets what is there give way to new entries. */
  nextAge(): void {
    this.age = (this.age + 1) & 63;
  }

  find(low: number, high: number): boolean {
    const { words } = this;
    let at = (low & this.mask) << 2;
    if (words[at] !== high) at += 4;
    const facts = words[at + 1];
    if (words[at] !== high || facts === 0) return false;
    this.bound = facts & 3;
    this.depth = (facts >> 8) & 255;
    this.move = (facts >>> 16) - 1;
    this.value = this.values[(at >> 1) + 1];
    return true;
  }

  store(low: number, high: number, value: number, depth: number, bound: number, move: number): void {
    const { words } = this;
    let at = (low & this.mask) << 2;
    const facts = words[at + 1];
    if (words[at] !== high && ((facts >> 2) & 63) === this.age && ((facts >> 8) & 255) > depth) at += 4;
    words[at] = high;
    words[at + 1] = bound | (this.age << 2) | (depth << 8) | (Math.min(move + 1, 0xffff) << 16);
    this.values[(at >> 1) + 1] = value;
  }
}
