/** What kind of graph the pieces on the edges form. */
import { type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { NodeValues, Subgraph } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { roleOrPlayer, type Who } from "../roles.js";
import * as t from "../types.js";
import { discs, KITE, namedBool, namedInt, siteOrLast, valueOr } from "./arguments.js";

const FEATURES = ["Edge", "Vertex"];
const onKite = (edges: string) => ({ board: KITE, ...discs(edges) });

/**
 * Tests the graph of one kind of piece: the one whose number is the player's, or for Neutral the one last placed.
 * After a move that ended nowhere, the answer is no.
 */
function testGraph(g: Scope, who: Who, test: (graph: Subgraph) => Expr): Expr {
  const last = siteOrLast(g);
  const pieceOn = (edge: Expr) => g.pieces.at("Edge", edge).what();
  return ir.all(last.ge(0), () => {
    const player = ir.hold(who.number(g));
    const piece = player.select(player, pieceOn(last).atLeast(1));
    return test(Subgraph.ofEdges(g, (edge) => pieceOn(edge).eq(piece)));
  });
}

const everyNode = (graph: Subgraph, holds: (node: Expr) => Expr): Expr =>
  ir.search(true, (answer) => ir.range(0, graph.nodes, (node) => ir.unless(holds(node), () => answer(false))));

function spans(graph: Subgraph): Expr {
  const { links, isForest } = graph.survey();
  return isForest.and(links.eq(graph.nodes - 1));
}

const hasOneSpine = (graph: Subgraph): Expr =>
  everyNode(graph, (node) => graph.degree(node, (other) => graph.degree(other).gt(1)).le(2));

const TREES = [
  { name: "Tree", means: "form no cycle", test: (graph: Subgraph) => graph.survey().isForest, edges: "0 2" },
  { name: "SpanningTree", means: "join all vertices without a cycle", test: spans, edges: "0 3 4" },
  {
    name: "CaterpillarTree",
    means: "join all vertices without a cycle, each on one path or next to it",
    test: (graph: Subgraph) => ir.all(spans(graph), () => hasOneSpine(graph)),
    edges: "0 1 2",
  },
];

export const trees = TREES.map(({ name, means, test, edges }) =>
  ludeme({
    name: `is ${name}`,
    returns: t.bool,
    doc: `Whether a player's edges ${means}.`,
    params: { who: roleOrPlayer },
    features: FEATURES,
    examples: [{ lud: `(is ${name} P1)`, given: onKite(edges), gives: "true" }],
    lower: (g, { who }) => testGraph(g, who, test),
  }),
);

export const isRegularGraph = ludeme({
  name: "is RegularGraph",
  returns: t.bool,
  doc: "Whether every vertex has equally many of a player's edges: `k` of them, an `odd` or `even` number, or any.",
  params: { who: roleOrPlayer, k: namedInt, odd: namedBool, even: namedBool },
  atMostOne: [["k", "odd", "even"]],
  features: FEATURES,
  examples: [{ lud: "(is RegularGraph P1 k:2)", given: onKite("0 1 2 3"), gives: "true" }],
  lower: (g, a) =>
    testGraph(g, a.who, (graph) => {
      const given = valueOr(g, a.k, 0);
      const degree = ir.choose(
        given,
        () => given,
        () => graph.degree(ir.int(0)),
      );
      const isRuledOut = degree.and(1).select(valueOr(g, a.even, false), valueOr(g, a.odd, false));
      return ir.all(isRuledOut.not(), () => everyNode(graph, (node) => graph.degree(node).eq(degree)));
    }),
});

/** The vertex that leaves no branch with more than half of its tree; of two such, the nearer to the lowest vertex. */
function centroid(forest: Subgraph, member: Expr): Expr {
  const { nodes, parent } = forest.treeFrom(forest.treeFrom(member).nodes.region.nth(0));
  const below = NodeValues.cleared(forest.nodes);
  return ir.search(0, (answer) =>
    ir.rangeDown(0, nodes.size, (place) => {
      const node = nodes.at(place);
      const size = below.get(node).add(1);
      ir.when(size.gt(nodes.size.shr(1)), () => answer(node));
      below.set(parent.get(node), below.get(parent.get(node)).add(size));
    }),
  );
}

/** How far a walk gets that always goes on to the lowest vertex. */
function greedyReach(forest: Subgraph, start: Expr): Expr {
  const [at, previous, steps] = [ir.variable(start), ir.variable(-1), ir.variable(0)];
  ir.loop((walk) => {
    const next = ir.variable(forest.nodes);
    forest.eachNeighbour(ir.hold(at), (other) => ir.when(other.ne(previous), () => next.set(next.atMost(other))));
    ir.when(next.eq(forest.nodes), walk.break);
    previous.set(at);
    at.set(next);
    steps.increment();
  });
  return ir.hold(steps);
}

export const isTreeCentre = ludeme({
  name: "is TreeCentre",
  returns: t.bool,
  doc: "Whether a player's edges form no cycle, and the last move ended on the vertex at the centre of their tree. `Shared` stands for all edges that hold a piece.",
  params: { who: roleOrPlayer },
  features: FEATURES,
  examples: [
    {
      lud: "(is TreeCentre P1)",
      given: { board: KITE, start: `${discs("1 2 4").start} (place "Disc1" Vertex 2)` },
      gives: "true",
    },
  ],
  lower(g, { who }) {
    const player = ir.hold(who.number(g));
    const forest = Subgraph.ofEdges(g, (edge) => {
      const place = g.pieces.at("Edge", edge);
      return player.eq(g.equipment.players + 1).select(place.what().ne(0), place.who().eq(player));
    });
    const site = siteOrLast(g);
    return ir.all(
      site.below(forest.nodes),
      () => forest.survey().isForest,
      () => {
        // For a vertex without edges Ludii takes vertex 0 as the centre.
        const centre = ir.choose(
          forest.degree(site),
          () => centroid(forest, site),
          () => 0,
        );
        const isTwin = () =>
          ir.all(forest.degree(site, (other) => other.eq(centre)).ne(0), () =>
            greedyReach(forest, site).eq(greedyReach(forest, centre)),
          );
        return ir.any(site.eq(centre), () => forest.degree(site).eq(1).and(forest.degree(centre).eq(1)), isTwin);
      },
    );
  },
});
