/** Paths and cycles of a given length. Ludii's tests differ by site type and are far from the textbook's. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { endsOf, NodeValues, Subgraph } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { roleOrPlayer } from "../roles.js";
import { named } from "../signature.js";
import * as t from "../types.js";
import { discs, KITE, namedBool, namedInt, siteOrLast, valueOr } from "./arguments.js";

interface Query {
  readonly site: Expr;
  readonly owner: Expr;
  readonly min: Expr;
  readonly max: Expr;
  readonly closed: Expr;
}

/** Longer than any path, and small enough to add up. */
const NO_PATH = 1 << 16;

/** Only an exact length is compared with the lower bound. */
const fits = ({ min, max }: Query, length: Expr): Expr => min.eq(max).select(length.eq(min), length.le(max));

/** The steps from `start`, away from `behind`, to the end of a chain; `NO_PATH` if it forks or comes to `stop`. */
function chainLength(graph: Subgraph, start: Expr, behind: Expr, stop: Expr): Expr {
  const [at, previous] = [ir.variable(start), ir.variable(behind)];
  return ir.search(NO_PATH, (answer) =>
    ir.range(0, graph.nodes, (steps, walk) => {
      const here = ir.hold(at);
      const isOnward = (other: Expr) => other.ne(previous);
      const ways = graph.degree(here, isOnward);
      ir.unless(ways, () => answer(steps));
      at.set(graph.neighbour(here, isOnward));
      previous.set(here);
      ir.when(ways.gt(1).or(at.eq(stop)), walk.break);
    }),
  );
}

/** The vertices on a way round from one end of an edge to the other. Ludii's search takes the lowest vertex first, not the nearest. */
function detourLength(graph: Subgraph, from: Expr, to: Expr): Expr {
  const { regions } = graph.g;
  const [waiting, done] = [regions.set(), regions.set()];
  const [distance, parent] = [NodeValues.cleared(graph.nodes), NodeValues.cleared(graph.nodes)];
  waiting.add(from);
  distance.set(from, 1);
  ir.loop((search) => {
    const node = waiting.region.difference(done.region).nth(0);
    ir.when(node.lt(0).or(node.eq(to)), search.break);
    done.add(node);
    graph.eachNeighbour(node, (other) => {
      const further = distance.get(node).add(1);
      const isShorter = waiting
        .has(other)
        .not()
        .or(further.lt(distance.get(other)));
      ir.when(isShorter.and(node.ne(from).or(other.ne(to))), () => {
        distance.set(other, further);
        parent.set(other, node);
        waiting.add(other);
      });
    });
  });
  const [at, length] = [ir.variable(to), ir.variable(1)];
  ir.loopWhile(
    () => waiting.has(at).and(at.ne(from)),
    () => at.set(parent.get(at)),
    () => length.increment(),
  );
  return ir.hold(length);
}

function edgePath(g: Scope, query: Query): Expr {
  const { site, owner, min, max, closed } = query;
  const graph = Subgraph.ofEdges(g, (edge) => g.pieces.at("Edge", edge).who().eq(owner));
  const [from, to] = endsOf(g, site);
  const isCycle = () => {
    const block = graph.cyclesAt(from);
    const ends = ir.variable(0);
    block.forEach((node) => ends.increment(graph.degree(node, (other) => block.has(other))));
    const size = block.count();
    const detourFits = () => {
      const length = detourLength(graph, from, to);
      return min
        .eq(max)
        .and(length.eq(min))
        .or(max.gt(2).and(length.le(max)));
    };
    return ir.all(block.has(to), () => ir.choose(ends.eq(size.mul(2)), () => fits(query, size), detourFits));
  };
  const isChain = () => {
    const length = chainLength(graph, from, to, to)
      .add(chainLength(graph, to, from, from))
      .add(1);
    return length.lt(NO_PATH).and(max.ge(min)).and(fits(query, length));
  };
  return ir.choose(closed, isCycle, isChain);
}

/** Whether a neighbour of `site` is numbered with a fitting length by a depth-first search that counts from the first of them. */
function hasShortCycle(g: Scope, type: SiteUse, query: Query): Expr {
  const { site, owner } = query;
  const graph = Subgraph.ofSites(g, type, owner);
  if (type === "Vertex") {
    const closesTriangle = (one: Expr) =>
      graph.neighbour(one, (other) => graph.degree(site, (near) => near.eq(other))).ge(0);
    return ir.all(fits(query, ir.int(3)), () => graph.neighbour(site, closesTriangle).ge(0));
  }
  // Ludii lets the search enter a cell as often as the vertex with the same number has neighbours.
  const { topology } = g.board;
  const allowance = g.board.table("entries", "Cell", (cell) =>
    cell < topology.count("Vertex") ? topology.neighbours("Vertex", cell, "Adjacent").length : 0,
  );
  const number = g.rt.func("number cells", { params: 7, result: "i32" }, (cell, previous, depth, ...fixed) => {
    const [entries, numbers] = fixed.slice(0, 2).map((address) => new NodeValues(address));
    const [, , start, player] = fixed;
    g.rt.spend();
    entries.set(cell, entries.get(cell).add(1));
    return ir.choose(
      entries.get(cell).gt(allowance.at(cell)),
      () => depth,
      () => {
        ir.unless(numbers.get(cell), () => numbers.set(cell, depth));
        const next = numbers.get(cell).add(1);
        ir.when(cell.ne(start), () =>
          Subgraph.ofSites(g, type, player).eachNeighbour(cell, (other) =>
            ir.when(other.ne(previous), () => void ir.call(number, other, cell, next, ...fixed)),
          ),
        );
        return next;
      },
    );
  });
  const tables = [0, 1].map(() => NodeValues.cleared(graph.nodes).address);
  const isFit = (first: Expr) => {
    const length = ir.call(number, first, -1, 1, ...tables, site, owner);
    return length.gt(2).and(fits(query, length));
  };
  return graph.neighbour(site, isFit).ge(0);
}

function sitePath(g: Scope, type: SiteUse, query: Query): Expr {
  const { site, owner, min, max, closed } = query;
  const graph = Subgraph.ofSites(g, type, owner);
  const first = graph.neighbour(site);
  // A cycle counts only if it takes in the first neighbour.
  const size = ir.choose(
    first.ge(0).and(g.pieces.at(type, site).who().eq(owner)),
    () => {
      const block = graph.cyclesAt(site);
      return block.has(first).select(block.count(), 0);
    },
    () => first.lt(0).and(site.eq(0)),
  );
  const isCycle = () =>
    ir.all(size.gt(2), () =>
      ir.any(fits(query, size), () => ir.all(size.gt(max), () => hasShortCycle(g, type, query))),
    );
  const isChain = () => {
    const length = ir.variable(1);
    graph.eachNeighbour(site, (next) => length.increment(chainLength(graph, next, site, site).add(1)));
    return ir.all(first.ge(0).and(min.eq(max)).and(length.eq(min)), () => graph.degree(site).le(2));
  };
  const isOpen = () => {
    const isSingle = first.lt(0).and(type === "Cell" ? min.eq(1).and(max.eq(1)) : min.eq(1).or(max.eq(1)));
    return ir.any(isSingle, () =>
      ir.all(size.not(), () => (type === "Cell" ? max.gt(0) : ir.any(max.gt(min), isChain))),
    );
  };
  return ir.choose(closed, isCycle, isOpen);
}

export const isPath = ludeme({
  name: "is Path",
  returns: t.bool,
  doc: "Whether a player's pieces form a path of this `length`, or if `closed` a cycle, through a site: `from`, or the end of the last move. Unless the length is exact, only its upper bound counts.",
  params: { type: t.siteType, from: namedInt, who: roleOrPlayer, length: named(t.range), closed: namedBool },
  features: ["Vertex"],
  examples: [
    { lud: "(is Path Edge from:0 P1 length:(exact 3))", given: { board: KITE, ...discs("0 1 2") }, gives: "true" },
    {
      lud: "(is Path Edge from:0 P1 length:(exact 3) closed:True)",
      given: { board: KITE, ...discs("0 1 2 4") },
      gives: "true",
    },
  ],
  lower(g, a) {
    const site = siteOrLast(g, a.from);
    return ir.all(g.board.contains(a.type, site), () => {
      const owner = ir.hold(a.who.number(g));
      const { min, max } = a.length(g);
      const query = { site, owner, min: ir.hold(min), max: ir.hold(max), closed: valueOr(g, a.closed, false) };
      return a.type === "Edge" ? edgePath(g, query) : sitePath(g, a.type, query);
    });
  },
});
