/**
 * The positions that a solver has met, and what is proven about them. A value is the seat that wins, or `DRAW`. Proofs
 * spread backwards along the moves, so a position that is left open when all is explored is a draw by endless play.
 */
export const DRAW = 0;
export const OPEN = 3;
const NONE = -1;

/** The 32-bit words of a position. `waiting` counts its open moves, and one more until all its moves have been met. */
const NODE = { keyLow: 0, keyHigh: 1, facts: 2, waiting: 3, firstParent: 4, words: 5 } as const;
const FACTS = { value: 3, seatShift: 2, canDraw: 16, proofShift: 5 } as const;
const LINK = { parent: 0, move: 1, next: 2, words: 3 } as const;

export class OutOfMemory extends Error {}

export class Graph {
  size = 0;
  private nodes: Int32Array = new Int32Array(NODE.words << 10);
  private links: Int32Array = new Int32Array(LINK.words << 10);
  private linkCount = 0;
  /** Open addressing. An entry is a position's number plus one. */
  private index: Int32Array = new Int32Array(1 << 11);

  constructor(private readonly mostBytes: number) {}

  /** The number of a position, or -1. */
  find(low: number, high: number): number {
    return this.index[this.slotOf(low, high)] - 1;
  }

  add(low: number, high: number, seat: number): number {
    if (NODE.words * (this.size + 1) > this.nodes.length) this.nodes = this.doubled(this.nodes);
    if (2 * this.size >= this.index.length) this.rehash();
    const at = NODE.words * this.size;
    const { nodes } = this;
    nodes[at + NODE.keyLow] = low;
    nodes[at + NODE.keyHigh] = high;
    nodes[at + NODE.facts] = OPEN | (seat << FACTS.seatShift);
    nodes[at + NODE.waiting] = 1;
    nodes[at + NODE.firstParent] = NONE;
    this.index[this.slotOf(low, high)] = ++this.size;
    return this.size - 1;
  }

  valueOf(node: number): number {
    return this.nodes[NODE.words * node + NODE.facts] & FACTS.value;
  }

  /** The place of the move that proved a win for the seat to move. Such moves never lead round in a circle. */
  proofOf(node: number): number {
    return this.nodes[NODE.words * node + NODE.facts] >>> FACTS.proofShift;
  }

  /** Notes a move to a position that is still open. */
  link(parent: number, move: number, child: number): void {
    if (LINK.words * (this.linkCount + 1) > this.links.length) this.links = this.doubled(this.links);
    const at = LINK.words * this.linkCount++;
    this.links[at + LINK.parent] = parent;
    this.links[at + LINK.move] = move;
    this.links[at + LINK.next] = this.nodes[NODE.words * child + NODE.firstParent];
    this.nodes[NODE.words * child + NODE.firstParent] = at;
    this.nodes[NODE.words * parent + NODE.waiting]++;
  }

  /** Notes a move whose value is known. */
  learn(node: number, move: number, value: number): void {
    this.nodes[NODE.words * node + NODE.waiting]++;
    this.spread(node, move, value);
  }

  /** Notes that all the moves of a position have been met. */
  close(node: number): void {
    this.spread(node, 0, OPEN);
  }

  private spread(first: number, firstMove: number, firstValue: number): void {
    if (!this.settles(first, firstMove, firstValue)) return;
    const settled = [first];
    for (let node = settled.pop(); node !== undefined; node = settled.pop()) {
      const { links } = this;
      for (let at = this.nodes[NODE.words * node + NODE.firstParent]; at !== NONE; at = links[at + LINK.next])
        if (this.settles(links[at + LINK.parent], links[at + LINK.move], this.valueOf(node)))
          settled.push(links[at + LINK.parent]);
    }
  }

  /** Takes in the value of one move, and says whether that has just settled the position. */
  private settles(node: number, move: number, value: number): boolean {
    const at = NODE.words * node;
    const facts = this.nodes[at + NODE.facts] | (value === DRAW ? FACTS.canDraw : 0);
    if ((facts & FACTS.value) !== OPEN) return false;
    const seat = (facts >> FACTS.seatShift) & 3;
    const isLast = --this.nodes[at + NODE.waiting] === 0;
    const result = value === seat ? seat : !isLast ? OPEN : facts & FACTS.canDraw ? DRAW : 3 - seat;
    this.nodes[at + NODE.facts] = (facts & ~FACTS.value) | result | (value === seat ? move << FACTS.proofShift : 0);
    return result !== OPEN;
  }

  private slotOf(low: number, high: number): number {
    const { index, nodes } = this;
    const mask = index.length - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const at = NODE.words * (index[slot] - 1);
      if (at < 0 || (nodes[at + NODE.keyLow] === low && nodes[at + NODE.keyHigh] === high)) return slot;
    }
  }

  private rehash(): void {
    this.index = this.allocate(2 * this.index.length);
    for (let node = 0; node < this.size; node++)
      this.index[this.slotOf(this.nodes[NODE.words * node], this.nodes[NODE.words * node + NODE.keyHigh])] = node + 1;
  }

  private doubled(array: Int32Array): Int32Array {
    const larger = this.allocate(2 * array.length);
    larger.set(array);
    return larger;
  }

  private allocate(words: number): Int32Array {
    if (4 * (words + this.nodes.length + this.links.length + this.index.length) > this.mostBytes)
      throw new OutOfMemory();
    return new Int32Array(words);
  }
}
