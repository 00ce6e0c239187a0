import { BRANCH, childOf, NODE, type Tree } from "./tree.js";

/** The results that are certain in a tree, for any number of players. */
export class Proofs {
  /** Each different result, as the points by seat. Number 0 stands for no proof. */
  readonly results: Float64Array[];

  constructor(
    private readonly tree: Tree,
    players: number,
  ) {
    this.results = [new Float64Array(players + 1).fill(-1)];
  }

  pointsAt(node: number, seat: number): number | undefined {
    const proof = this.tree.ints[node + NODE.proof];
    return proof === 0 ? undefined : this.results[proof][seat];
  }

  /** Notes that a move ends the game. */
  prove(node: number, points: Float64Array): void {
    const known = this.results.findIndex((result) => result.every((value, seat) => value === points[seat]));
    this.tree.ints[node + NODE.proof] = known >= 0 ? known : this.results.push(points.slice()) - 1;
  }

  /** Proves `parent` if the player after it has a certain win, or nothing but certain results. */
  deduce(parent: number, branch: number): void {
    const { results } = this;
    const { ints } = this.tree;
    const seat = ints[branch + BRANCH.seat];
    let best = 0;
    let isOpen = false;
    for (let i = 0; i < ints[branch + BRANCH.size]; i++) {
      const proof = ints[childOf(branch, i) + NODE.proof];
      isOpen ||= proof === 0;
      if (results[proof][seat] > results[best][seat]) best = proof;
    }
    if (!isOpen || results[best][seat] === 1) ints[parent + NODE.proof] = best;
  }
}
