/** The part of a graph that one player's pieces mark out. */
import type { SiteUse } from "../../board/index.js";
import { type Bool, type Expr, type Int, ir, type Loop } from "../../ir/index.js";
import { fixedDirections } from "../board.js";
import type { Scope } from "../scope.js";
import type { Region } from "../sets/region.js";
import { Trail } from "./flood.js";

/** A number for each node, at first 0. It lasts until the function returns. */
export class NodeValues {
  constructor(readonly address: Expr) {}

  static cleared(nodes: number): NodeValues {
    const address = ir.scratch(4 * nodes);
    ir.fill(address, 0, 4 * nodes);
    return new NodeValues(address);
  }

  get(node: Expr): Expr {
    return ir.load("i32", this.address.add(node.shl(2)));
  }

  set(node: Expr, value: Int): void {
    ir.store("i32", this.address.add(node.shl(2)), value);
  }
}

/** The nodes that can be reached from a root, each with the node before it and its distance. */
export interface SearchTree {
  readonly nodes: Trail;
  readonly parent: NodeValues;
  readonly depth: NodeValues;
}

export class Subgraph {
  private constructor(
    readonly g: Scope,
    readonly nodes: number,
    readonly eachNeighbour: (node: Expr, body: (other: Expr, loop: Loop) => void) => void,
  ) {}

  /** All vertices, joined by the edges that pass a test. */
  static ofEdges(g: Scope, has: (edge: Expr) => Bool): Subgraph {
    const { topology } = g.board;
    const edges = g.board.lists("edges at", "Vertex", (vertex) => topology.incident("Vertex", vertex, "Edge"));
    return new Subgraph(g, topology.count("Vertex"), (vertex, body) =>
      edges.get(vertex).forEach((edge, loop) =>
        ir.when(has(edge), () => {
          const [from, to] = endsOf(g, edge);
          body(ir.pin(from.add(to).sub(vertex)), loop);
        }),
      ),
    );
  }

  /** Cells or vertices, each leading to the adjacent ones that a player holds. */
  static ofSites(g: Scope, type: SiteUse, owner: Expr): Subgraph {
    return new Subgraph(g, g.board.count(type), (site, body) =>
      g.board
        .steps(type, site, fixedDirections("Adjacent"))
        .forEach((other, loop) => ir.when(g.pieces.at(type, other).who().eq(owner), () => body(other, loop))),
    );
  }

  /** How many neighbours pass a test. */
  degree(node: Expr, counts: (other: Expr) => Int = () => 1): Expr {
    const total = ir.variable(0);
    this.eachNeighbour(node, (other) => total.increment(counts(other)));
    return ir.hold(total);
  }

  /** The first neighbour that passes a test, or -1. */
  neighbour(node: Expr, fits: (other: Expr) => Bool = () => true): Expr {
    return ir.search(-1, (answer) => this.eachNeighbour(node, (other) => ir.when(fits(other), () => answer(other))));
  }

  treeFrom(root: Expr): SearchTree {
    const nodes = new Trail(this.g, this.nodes);
    const [parent, depth] = [NodeValues.cleared(this.nodes), NodeValues.cleared(this.nodes)];
    nodes.push(root);
    parent.set(root, -1);
    nodes.explore((node) =>
      this.eachNeighbour(node, (other) =>
        ir.unless(nodes.has(other), () => {
          nodes.push(other);
          parent.set(other, node);
          depth.set(other, depth.get(node).add(1));
        }),
      ),
    );
    return { nodes, parent, depth };
  }

  /** The nodes that stay joined to `root` whichever one link is cut. Every link must lead both ways. */
  cyclesAt(root: Expr): Region {
    const { nodes, parent, depth } = this.treeFrom(root);
    // A link outside the tree closes a cycle with the branches that lead to its two ends.
    const onCycle = this.g.regions.set();
    nodes.explore((node) =>
      this.eachNeighbour(node, (other) =>
        ir.when(node.lt(other).and(parent.get(node).ne(other)).and(parent.get(other).ne(node)), () => {
          const ends = [ir.variable(node), ir.variable(other)];
          const climb = (side: number) => () => {
            onCycle.add(ends[side]);
            ends[side].set(parent.get(ends[side]));
          };
          ir.loopWhile(
            () => ends[0].ne(ends[1]),
            () => ir.when(depth.get(ends[0]).ge(depth.get(ends[1])), climb(0), climb(1)),
          );
        }),
      ),
    );
    return this.g.regions.build((found) => {
      found.add(root);
      nodes.explore((node) => ir.when(onCycle.has(node).and(found.has(parent.get(node))), () => found.add(node)));
    });
  }

  /** How many links there are, and whether they form no cycle. */
  survey(): { links: Expr; isForest: Expr } {
    const leader = NodeValues.cleared(this.nodes);
    const rootOf = (node: Expr) => {
      const at = ir.variable(node);
      ir.loopWhile(
        () => leader.get(at).ne(0),
        () => at.set(leader.get(at).sub(1)),
      );
      return ir.hold(at);
    };
    const [links, isForest] = [ir.variable(0), ir.variable(true)];
    ir.range(0, this.nodes, (node) =>
      this.eachNeighbour(node, (other) =>
        ir.when(node.lt(other), () => {
          const [first, second] = [rootOf(node), rootOf(other)];
          links.increment();
          ir.when(
            first.eq(second),
            () => isForest.set(false),
            () => leader.set(second, first.add(1)),
          );
        }),
      ),
    );
    return { links: ir.hold(links), isForest: isForest.within(0, 1) };
  }
}

/** The two vertices of an edge of the board. */
export function endsOf(g: Scope, edge: Expr): Expr[] {
  const { edges } = g.board.topology.graph;
  return (["from", "to"] as const).map((end) => g.board.table(`end ${end}`, "Edge", (one) => edges[one][end]).at(edge));
}
