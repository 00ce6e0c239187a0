/**
 * The tree of a Monte Carlo search, in one block of words. A node stands for a move. Below it hang its branches: one for
 * each list of moves that has followed it, so only one in a game without chance. A branch is a header and then a node
 * for each of its moves. Both are named by their place in the block, and 0 is none.
 */

/** `points` are those of the player who chose the move. `proof` numbers a certain result. */
export const NODE = {
  visits: 0,
  points: 1,
  branch: 2,
  proof: 3,
  record: 4,
  action: 5,
  seen: 6,
  seenPoints: 7,
} as const;
export const NODE_WORDS = 8;
export const BRANCH = { size: 0, seat: 1, visits: 2, signature: 3, sibling: 4 } as const;
export const BRANCH_WORDS = 5;

const FIRST_WORDS = 1 << 14;

export class Tree {
  /** Two views of the same block. They change when it grows. */
  ints = new Int32Array(FIRST_WORDS);
  reals = new Float32Array(this.ints.buffer);
  private used = 1;
  private readonly mostWords: number;

  constructor(bytes: number) {
    // While the block grows, the old one is still there.
    this.mostWords = Math.min(2 ** 29, Math.max(FIRST_WORDS, Math.floor(bytes / 6)));
  }

  get isHalfFull(): boolean {
    return this.used > this.mostWords / 2;
  }

  /** Forgets everything, and gives a root. It has room for this many moves, whatever the limit. */
  reset(moves: number): number {
    this.ints.fill(0, 0, this.used);
    this.used = 1;
    const needed = 1 + BRANCH_WORDS + NODE_WORDS * (moves + 1);
    if (needed > this.ints.length) this.resize(needed);
    return this.take(NODE_WORDS);
  }

  /** Gives 0 if memory is used up. `extra` words follow the nodes. */
  addBranch(parent: number, size: number, signature: number, extra: number): number {
    const branch = this.take(BRANCH_WORDS + size * NODE_WORDS + extra);
    if (branch === 0) return 0;
    const { ints } = this;
    ints[branch + BRANCH.size] = size;
    ints[branch + BRANCH.signature] = signature;
    ints[branch + BRANCH.sibling] = ints[parent + NODE.branch];
    ints[parent + NODE.branch] = branch;
    return branch;
  }

  /** Gives 0 if there is none, and -1 if there is none among so many that another is not worth its place. */
  findBranch(parent: number, size: number, signature: number): number {
    const { ints } = this;
    let looked = 0;
    for (let branch = ints[parent + NODE.branch]; branch !== 0; branch = ints[branch + BRANCH.sibling], looked++)
      if (ints[branch + BRANCH.signature] === signature && ints[branch + BRANCH.size] === size) return branch;
    return looked < 128 ? 0 : -1;
  }

  private take(words: number): number {
    const start = this.used;
    if (start + words > this.ints.length) {
      if (start + words > this.mostWords) return 0;
      const wanted = Math.max(2 * this.ints.length, start + words);
      this.resize(wanted > this.mostWords / 2 ? this.mostWords : wanted);
    }
    this.used += words;
    return start;
  }

  private resize(words: number): void {
    const ints = new Int32Array(words);
    ints.set(this.ints.subarray(0, this.used));
    this.ints = ints;
    this.reals = new Float32Array(ints.buffer);
  }
}

export const childOf = (branch: number, index: number): number => branch + BRANCH_WORDS + index * NODE_WORDS;
