import type { Draft, SiteUse } from "../../board/index.js";
import { intersect, layers, merge, union } from "../../board/index.js";
import { Fault } from "../../language/index.js";
import { list, literal, named, opt } from "../signature.js";
import { example, graphLudeme } from "./declare.js";
import { dim, type GraphPlan, graph } from "./types.js";

const connect = opt(named(literal.boolean), false);

/** One at a time, so that a board that grows too large is refused before the rest are built. */
function* drafts(plans: readonly GraphPlan[], use: SiteUse): Generator<Draft> {
  for (const plan of plans) yield plan.draft(use);
}

export const mergePair = graphLudeme({
  name: "merge",
  doc: "Two graphs as one, fused where their vertices coincide. `connect` also joins vertices that are near each other.",
  params: { first: graph, second: graph, connect },
  examples: [example("(merge (square 2) (shift 1 1 (square 2)))", 7, 14, 20)],
  draft: ({ first, second, connect }, use) => merge(drafts([first, second], use), connect),
});

export const mergeList = graphLudeme({
  name: "merge",
  doc: "Several `graphs` as one, fused where their vertices coincide. Vertices and edges keep their order.",
  params: { graphs: list(graph), connect },
  examples: [example("(merge {(square 1) (shift 2 0 (square 1))} connect:True)", 3, 8, 10)],
  draft: ({ graphs, connect }, use) => merge(drafts(graphs, use), connect),
});

export const unionPair = graphLudeme({
  name: "union",
  doc: "Two graphs side by side, with nothing fused. `connect` joins vertices that are near each other.",
  params: { first: graph, second: graph, connect },
  examples: [example("(union (square 1) (shift 1 0 (square 1)))", 2, 8, 8)],
  draft: ({ first, second, connect }, use) => union(drafts([first, second], use), connect),
});

export const unionList = graphLudeme({
  name: "union",
  doc: "Several `graphs` side by side, numbered one after another.",
  params: { graphs: list(graph), connect },
  examples: [example("(union {(square 1) (shift 2 0 (square 1))} connect:True)", 3, 8, 10)],
  draft: ({ graphs, connect }, use) => union(drafts(graphs, use), connect),
});

export const intersectPair = graphLudeme({
  name: "intersect",
  doc: "The vertices and edges that two graphs have in common.",
  params: { first: graph, second: graph },
  examples: [example("(intersect (square 2) (shift 1 1 (square 2)))", 1, 4, 4)],
  draft: ({ first, second }, use) => intersect(first.draft(use), [second.draft(use)]),
});

export const intersectList = graphLudeme({
  name: "intersect",
  doc: "The vertices and edges that all the `graphs` have in common.",
  params: { graphs: list(graph) },
  examples: [example("(intersect {(square 3) (rectangle 1 4) (rectangle 4 2)})", 2, 6, 7)],
  draft({ graphs }, use) {
    const [first, ...others] = drafts(graphs, use);
    if (!first) throw new Fault("bad-board", "There are no graphs here to intersect.");
    return intersect(first, others);
  },
});

export const layersGraph = graphLudeme({
  name: "layers",
  doc: "A pile of `count` copies of a graph, each vertex joined to the one above it.",
  params: { count: dim, source: graph },
  examples: [example("(layers 2 (square 1))", 2, 8, 12)],
  draft: ({ count, source }, use) => layers(source.draft(use), count),
});
