/** The tree policy: UCB1, or with RAVE a mean of a move's own playouts and those in which it came later. */
import { type Expr, ir } from "../../ir/index.js";
import type { Searcher } from "./live.js";
import type { Proofs } from "./proofs.js";
import { type Branch, NODE, type Node, type Tree } from "./tree.js";

export interface SelectionStyle {
  readonly exploration: number;
  readonly sharesMoves: boolean;
}

type Parts = { readonly live: Searcher; readonly tree: Tree; readonly proofs: Proofs };
type Filter = (node: Node) => Expr | boolean;

/** After this many visits of its own, a move's value owes half to the same move made later in other playouts. */
const RAVE_EQUIVALENCE = 300;
/** One playout changes little in a wide branch with many visits, so there a choice stands for a batch of them. */
const WIDE = 32;
const SETTLED = 64;
const BATCH = 4;
/** Players who choose at once must not move in step. */
const NOISE = 0.1;
const NOISE_GRAIN = 1024;

/** The natural logarithm of a whole number, by linear interpolation between powers of two. */
function logarithm(count: Expr): Expr {
  const exponent = ir.int(31).sub(count.clz());
  return count.float().div(ir.int(1).shl(exponent)).add(exponent.sub(1)).mul(Math.LN2);
}

/** The address of the node to try. `passesOver` leaves some out. */
export function select(parts: Parts, style: SelectionStyle, branch: Branch, passesOver: Filter = () => false): Expr {
  if (!style.sharesMoves) return mostPromising(parts, style, branch, passesOver);
  const last = NODE.at(branch.address.add(branch.choice.get()));
  const visits = branch.visits.get();
  const repeats = branch.size
    .get()
    .ge(WIDE)
    .and(visits.ge(SETTLED))
    .and(visits.and(BATCH - 1).ne(0));
  const chosen = ir.choose(
    ir.all(repeats, () =>
      last.proof
        .get()
        .or(ir.int(passesOver(last)))
        .not(),
    ),
    () => last.address,
    () => mostPromising(parts, style, branch, passesOver),
  );
  branch.choice.set(chosen.sub(branch.address));
  return chosen;
}

function mostPromising(
  { live, tree, proofs }: Parts,
  { exploration, sharesMoves }: SelectionStyle,
  branch: Branch,
  passesOver: Filter,
): Expr {
  const [size, total] = [branch.size.get(), branch.visits.get()];
  const first = tree.child(branch, 0).address;
  const end = tree.child(branch, size).address;
  const reach = ir.pin(logarithm(total.add(1)).sqrt().mul(exploration));
  const best = ir.variable(first);
  const most = ir.variable(ir.f64(Number.NEGATIVE_INFINITY));
  // A random start settles ties.
  const at = ir.variable(tree.child(branch, live.random(size)).address);

  const ofProof = (proof: Expr) => {
    // Now and then a certain result must stand back, or the moves that look worse would never be proven.
    const { points, utility } = proofs.shareOf(proof, branch.seat.get());
    return utility.get().sub(points.get().eq(0).or(total.and(7).eq(7)));
  };
  const ofRave = (node: Node, visits: Expr) => {
    // One imagined win among the shared playouts makes a move that was never seen worth a try.
    const [seen, shared] = [node.seen.get().add(1).float(), node.seenUtility.get().add(1)];
    return ir.choose(
      visits,
      () => {
        const weight = seen.mul(1 / RAVE_EQUIVALENCE).add(1);
        const mean = node.utility.get().mul(weight).add(shared).div(weight.mul(visits).add(seen));
        return mean.add(reach.div(visits.add(1).float().sqrt()));
      },
      () => shared.div(seen).add(reach),
    );
  };
  const ofUcb = (node: Node, visits: Expr) => node.utility.get().add(reach.mul(visits.float().sqrt())).div(visits);

  ir.range(0, size, (_, loop) => {
    const node = NODE.at(at);
    at.increment(NODE.bytes);
    at.set(at.eq(end).select(first, at));
    ir.when(passesOver(node), loop.continue);
    const [visits, proof] = [node.visits.get(), node.proof.get()];
    if (!sharesMoves)
      ir.unless(visits.or(proof), () => {
        best.set(node.address);
        loop.break();
      });
    let promise = ir.choose(
      proof,
      () => ofProof(proof),
      () => (sharesMoves ? ofRave : ofUcb)(node, visits),
    );
    if (live.manifest.features.simultaneous)
      promise = promise.add(
        live
          .random(NOISE_GRAIN)
          .float()
          .mul(NOISE / NOISE_GRAIN),
      );
    ir.when(promise.gt(most), () => {
      best.set(node.address);
      most.set(promise);
    });
  });
  return best;
}
