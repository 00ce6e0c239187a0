/** Monte Carlo tree search. Each seat chooses for its own points, so teams, swaps and repeated turns need no more. */
import type { Position } from "../engine/index.js";
import { LudError } from "../language/index.js";
import { HEADER } from "../manifest/index.js";
import { Proofs } from "./proofs.js";
import { actionOf, Rollout, type RolloutStyle } from "./rollout.js";
import { type Budget, type MoveReport, type Question, recordsIn, type Search } from "./search.js";
import type { Simulator } from "./simulator.js";
import { SplitMix32 } from "./splitmix.js";
import { BRANCH, childOf, NODE, NODE_WORDS, Tree } from "./tree.js";

export interface MctsStyle extends RolloutStyle {
  readonly exploration: number;
}

const MOST_DEPTH = 256;
const SLICE_ITERATIONS = 2048;
/** After this many visits of its own, a move's value owes half to the same move made later in other playouts. */
const SHARING = 300;

export class Mcts implements Search {
  readonly method = "mcts";
  private readonly tree: Tree;
  private readonly proofs: Proofs;
  private readonly rollout: Rollout;
  private readonly isSimultaneous: boolean;
  /** The nodes and branches that the iteration at hand has passed. */
  private readonly nodes = new Int32Array(MOST_DEPTH);
  private readonly branches = new Int32Array(MOST_DEPTH);
  private question: Question | undefined;
  private random = new SplitMix32(0);
  private root = 0;
  private rootBranch = 0;
  /** Whether a line of moves always leads to the same position. Then nodes keep their records, and can be proven. */
  private isCertain = false;

  constructor(
    private readonly sim: Simulator,
    private readonly style: MctsStyle,
    bytes: number,
  ) {
    this.tree = new Tree(bytes);
    this.proofs = new Proofs(this.tree, sim.players);
    this.rollout = new Rollout(sim, style);
    this.isSimultaneous = sim.manifest.features.simultaneous;
  }

  begin(question: Question): void {
    const { sim, tree } = this;
    this.isCertain = question.position !== undefined && !sim.hasChance && !this.isSimultaneous;
    this.root = this.isCertain && !tree.isHalfFull ? this.descendTo(question.position) : 0;
    this.question = question;
    this.random = new SplitMix32(question.seed);
    this.rootBranch = this.root && tree.ints[this.root + NODE.branch];
    if (this.rootBranch !== 0) return;
    const world = question.world(0);
    const records = recordsIn(world, question);
    this.root = tree.reset(records.length);
    const branch = tree.addBranch(this.root, records.length, 0, 0);
    this.rootBranch = branch;
    sim.run(world.state, () => {
      const blank = new Uint8Array(Int32Array.of(HEADER.bytes, 0, -1, -1, 0, 0, 0).buffer);
      this.label(branch);
      for (const [i, record] of records.entries()) {
        sim.put(record ?? blank, sim.base);
        tree.ints[childOf(branch, i) + NODE.action] = this.actionAt(sim.base);
      }
    });
  }

  work(budget: Budget): boolean {
    const { sim, question } = this;
    if (!question) return true;
    budget.beginSlice(SLICE_ITERATIONS);
    const isSolved = () => this.tree.ints[this.root + NODE.proof] !== 0;
    do {
      const world = question.world(budget.spent);
      const records = recordsIn(world, question);
      const end = question.position ? budget.iterations : budget.spent + Math.min(256, 4 + (budget.spent >> 4));
      try {
        sim.run(world.state, () => {
          const free = sim.save(sim.base);
          do {
            sim.seed(question.seed, budget.spent);
            this.iterate(records, free, budget);
            sim.restore(sim.base);
          } while (++budget.spent < end && !budget.mustPause && !isSolved());
        });
      } catch (error) {
        // The rules may fail in a line that will never be played.
        if (!(error instanceof LudError)) throw error;
        budget.spent++;
      }
    } while (!budget.mustPause && !isSolved());
    return isSolved();
  }

  findings(): MoveReport[] {
    const { ints, reals } = this.tree;
    const branch = this.rootBranch;
    const found = (this.question?.moves ?? []).map((move, i) => {
      const node = childOf(branch, i);
      const visits = ints[node + NODE.visits];
      const proven = this.proofs.pointsAt(node, ints[branch + BRANCH.seat]);
      const value = proven ?? (visits > 0 ? reals[node + NODE.points] / visits : undefined);
      return { report: { move, value, visits }, merit: this.meritOf(visits, value, proven) };
    });
    if (ints[this.root + NODE.proof] !== 0)
      for (const [i, entry] of found.entries())
        if (ints[childOf(branch, i) + NODE.proof] === ints[this.root + NODE.proof]) entry.merit += 2 ** 32;
    return found.sort((a, b) => b.merit - a.merit).map(({ report }) => report);
  }

  private meritOf(visits: number, value: number | undefined, proven: number | undefined): number {
    // Where players choose at once, a move must be drawn by its share of the visits, or it could be foreseen.
    if (this.isSimultaneous) return visits / -Math.log(this.random.real() || 1e-9);
    if (proven === 0) return -1 / (1 + visits);
    return visits + (value ?? 0);
  }

  /** The node that a later position has in the tree of the last question, or 0. */
  private descendTo(position: Position | undefined): number {
    const line: number[] = [];
    for (let at = position; at !== this.question?.position; at = at.before.position) {
      if (!at?.before || line.length > 16 || at.before.position.game !== this.sim.game) return 0;
      const { notation } = at.before.move;
      line.push(at.before.position.choices.moves.findIndex((move) => move.notation === notation));
    }
    if (line.length === 0) return 0;
    return line.reduceRight((node, index) => {
      const branch = node && this.tree.ints[node + NODE.branch];
      return branch && childOf(branch, index);
    }, this.root);
  }

  private iterate(records: readonly (Uint8Array | undefined)[], free: number, budget: Budget): void {
    const { sim, tree, nodes, branches, rollout } = this;
    let anchor = this.root;
    let branch = this.rootBranch;
    let depth = 0;
    let proof = 0;
    while (branch > 0) {
      const index = this.select(branch, depth === 0 ? records : undefined);
      const node = childOf(branch, index);
      nodes[depth] = node;
      branches[depth++] = branch;
      proof = tree.ints[node + NODE.proof];
      if (proof !== 0) break;
      const side = sim.mover;
      if (depth > 1) this.playChild(branch, index, free);
      else this.playRecord(records[index], free);
      if (sim.isOver || depth === MOST_DEPTH) break;
      // Those who choose later in a round must not know this choice, so their branches hang beside it.
      const isSameRound = this.isSimultaneous && sim.mover > side;
      if (!isSameRound) anchor = node;
      if (!isSameRound && tree.ints[node + NODE.visits] < 2) break;
      branch = this.branchBelow(anchor, free);
    }
    if (proof !== 0) rollout.recall(this.proofs.results[proof]);
    else {
      const hasEnded = sim.isOver;
      rollout.finish(free, budget);
      if (hasEnded && this.isCertain) this.proofs.prove(nodes[depth - 1], rollout.points);
    }
    this.backUp(depth);
  }

  private playRecord(record: Uint8Array | undefined, free: number): void {
    if (record) this.sim.play(free, this.sim.put(record, free));
  }

  private playChild(branch: number, index: number, free: number): void {
    const { sim } = this;
    const { ints } = this.tree;
    if (this.isCertain) {
      const { words } = sim;
      const record = ints[childOf(branch, index) + NODE.record];
      const size = ints[record];
      for (let i = 0; i < size >> 2; i++) words[(free >> 2) + i] = ints[record + i];
      sim.play(free, free + size);
    } else {
      let record = free;
      for (let i = 0; i < index; i++) record = sim.next(record);
      sim.play(record, sim.next(record));
    }
  }

  /** Unless the game is certain, this leaves the legal moves at `free`. It gives no branch if there is no room. */
  private branchBelow(parent: number, free: number): number {
    const { sim, tree, isCertain } = this;
    if (isCertain && tree.ints[parent + NODE.branch] !== 0) return tree.ints[parent + NODE.branch];
    const end = sim.list(free);
    let size = 0;
    for (let record = free; record < end; record = sim.next(record)) size++;
    let signature = isCertain ? 0 : sim.signature(free, end) + sim.mover;
    if (!isCertain && this.question?.position) {
      sim.readKey();
      signature += sim.keyLow;
    }
    const known = tree.findBranch(parent, size, signature | 0);
    if (known !== 0) return known;
    const branch = tree.addBranch(parent, size, signature | 0, isCertain ? (end - free) >> 2 : 0);
    if (branch === 0) return 0;
    this.label(branch);
    const { ints } = tree;
    const kept = childOf(branch, size) - (free >> 2);
    if (isCertain) for (let at = free >> 2; at < end >> 2; at++) ints[kept + at] = sim.words[at];
    for (let node = childOf(branch, 0), record = free; record < end; record = sim.next(record), node += NODE_WORDS) {
      ints[node + NODE.record] = kept + (record >> 2);
      ints[node + NODE.action] = this.actionAt(record);
    }
    return branch;
  }

  private label(branch: number): void {
    this.tree.ints[branch + BRANCH.seat] = this.sim.seatOf(this.sim.mover);
  }

  private actionAt(record: number): number {
    const { words, mover } = this.sim;
    return actionOf(mover, words[(record + HEADER.from) >> 2], words[(record + HEADER.to) >> 2]);
  }

  /** The place of the move to try. At the root, only those that have a record in this world count. */
  private select(branch: number, records: readonly (Uint8Array | undefined)[] | undefined): number {
    const { ints, reals } = this.tree;
    const size = ints[branch + BRANCH.size];
    if (size === 1) return 0;
    const { sharesMoves, exploration } = this.style;
    const reach = exploration * Math.sqrt(Math.log(1 + ints[branch + BRANCH.visits]));
    const noise = this.isSimultaneous ? 0.1 : 0;
    let best = 0;
    let most = Number.NEGATIVE_INFINITY;
    for (let i = 0, index = this.random.below(size); i < size; i++, index = index + 1 === size ? 0 : index + 1) {
      if (records && !records[index]) continue;
      const node = childOf(branch, index);
      const visits = ints[node + NODE.visits];
      if (visits === 0 && !sharesMoves) return index;
      let promise: number;
      if (ints[node + NODE.proof] !== 0) {
        // Now and then a certain result must stand back, or the moves that look worse would never be proven.
        const points = this.proofs.results[ints[node + NODE.proof]][ints[branch + BRANCH.seat]];
        promise = points === 0 || (ints[branch + BRANCH.visits] & 7) === 7 ? points - 1 : points;
      } else if (sharesMoves) {
        const weight = (ints[node + NODE.seen] + 1) / (1 + ints[node + NODE.seen] / SHARING);
        const shared = (reals[node + NODE.seenPoints] + 1) / (ints[node + NODE.seen] + 1);
        promise = (reals[node + NODE.points] + weight * shared) / (visits + weight) + reach / Math.sqrt(visits + 1);
      } else promise = reals[node + NODE.points] / visits + reach / Math.sqrt(visits);
      if (noise > 0) promise += noise * this.random.real();
      if (promise > most) {
        best = index;
        most = promise;
      }
    }
    return best;
  }

  private backUp(depth: number): void {
    const { nodes, branches, rollout } = this;
    const { ints, reals } = this.tree;
    for (let level = depth - 1; level >= 0; level--) {
      const node = nodes[level];
      const branch = branches[level];
      const points = rollout.points[ints[branch + BRANCH.seat]];
      ints[node + NODE.visits]++;
      ints[branch + BRANCH.visits]++;
      reals[node + NODE.points] += points;
      if (ints[node + NODE.proof] !== 0) this.proofs.deduce(level > 0 ? nodes[level - 1] : this.root, branch);
      if (!this.style.sharesMoves) continue;
      rollout.note(ints[node + NODE.action]);
      const end = childOf(branch, ints[branch + BRANCH.size]);
      for (let other = childOf(branch, 0); other < end; other += NODE_WORDS) {
        if (!rollout.hasSeen(ints[other + NODE.action])) continue;
        ints[other + NODE.seen]++;
        reals[other + NODE.seenPoints] += points;
      }
    }
  }
}
