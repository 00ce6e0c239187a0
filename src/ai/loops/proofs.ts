/** MCTS-Solver, for any number of players: a node whose result is certain links to that result. */
import { type Expr, type Func, ir } from "../../ir/index.js";
import type { Searcher } from "./live.js";
import type { Rollout } from "./rollout.js";
import { BRANCH, type Branch, NODE, type Node, SHARE, type Tree } from "./tree.js";

export class Proofs {
  private readonly deduction: Func;
  private readonly lookAhead: Func;

  constructor(
    private readonly live: Searcher,
    private readonly tree: Tree,
    private readonly rollout: Rollout,
  ) {
    this.deduction = live.module.func("deduce", { params: 2 }, (parent, branch) =>
      this.buildDeduction(NODE.at(parent), BRANCH.at(branch)),
    );
    this.lookAhead = live.module.func("proveEnds", { params: 4 }, (parent, branch, ply, free) =>
      this.buildLookAhead(NODE.at(parent), BRANCH.at(branch), ply, free),
    );
  }

  shareOf(proof: Expr, seat: Expr): ReturnType<typeof SHARE.at> {
    return SHARE.at(this.tree.base.add(proof), seat);
  }

  /** Notes that a move ends the game with the result that the rollout has just found. */
  prove(node: Node): void {
    const { result, resultBytes } = this.rollout;
    const proof = this.tree.take(resultBytes);
    ir.when(proof, () => ir.copy(this.tree.base.add(proof), result(), resultBytes));
    node.proof.set(proof);
  }

  /** Proves `parent` if the player after it has a certain win, or nothing but certain results. */
  deduce(parent: Node, branch: Branch): void {
    ir.call(this.deduction, parent.address, branch.address);
  }

  /** Makes each move of a branch once, and proves those that end the game. The state before them is live. */
  proveEnds(parent: Node, branch: Branch, ply: Expr, free: Expr): void {
    ir.call(this.lookAhead, parent.address, branch.address, ply, free);
  }

  private buildDeduction(parent: Node, branch: Branch): void {
    const seat = branch.seat.get();
    const [best, isOpen, most] = [ir.variable(0), ir.variable(0), ir.variable(ir.f64(-1))];
    this.tree.eachChild(branch, (node) => {
      const proof = node.proof.get();
      isOpen.set(isOpen.or(proof.not()));
      ir.when(proof, () => {
        const utility = this.shareOf(proof, seat).utility.get();
        best.set(utility.gt(most).select(proof, best));
        most.set(most.atLeast(utility));
      });
    });
    const isWon = () => this.shareOf(best, seat).points.get().eq(1);
    ir.when(
      ir.all(best.ne(0), () => ir.any(isOpen.not(), isWon)),
      () => parent.proof.set(best),
    );
  }

  private buildLookAhead(parent: Node, branch: Branch, ply: Expr, copy: Expr): void {
    const { live, tree } = this;
    const free = live.game("saveAt", copy);
    tree.eachChild(branch, (node) => {
      live.game("playAt", tree.base.add(node.record.get()), free);
      ir.when(live.isOver(), () => {
        this.rollout.finish(ply.add(1), free);
        this.prove(node);
      });
      live.game("restoreFrom", copy);
    });
    this.deduce(parent, branch);
  }
}
