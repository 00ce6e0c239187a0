/** Sites that touch, neighbour or cross each other. */
import type { Relation, SiteUse, Topology } from "../../board/index.js";
import { bordering, meeting } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Region, Scope } from "../../runtime/index.js";
import { regionOf, siteOrRegion } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { byRole, player, roleOrPlayer } from "../roles.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";

const CROSSED = "(board (graph vertices:{{0 0} {1 1} {0 1} {1 0}} edges:{{0 1} {2 3} {0 2}}) use:Edge)";

/** The sites of a region that one player holds. The number of Shared stands for any player. */
function heldBy(g: Scope, type: SiteUse, sites: Region, owner: Expr, isAnyone: (site: Expr) => Expr): Region {
  return sites.filter((site) =>
    ir.choose(
      owner.eq(g.equipment.players + 1),
      () => isAnyone(site),
      () => g.pieces.at(type, site).who().eq(owner),
    ),
  );
}

export const sitesIncident = ludeme({
  name: "sites Incident",
  returns: t.region,
  doc: "The sites of one type that touch the site `at`, whose own type `of` gives. With an owner, only those that this player holds.",
  params: { type: t.siteType, of: named(t.siteType), at: named(t.int), owner: opt(named(player)), role: opt(byRole) },
  atMostOne: [["owner", "role"]],
  examples: [{ lud: "(sites Incident Vertex of:Cell at:0)", gives: "{0 1 5 6}" }],
  lower(g, { type, of, at, role, owner = role }) {
    const { topology } = g.board;
    const bug = "from a vertex to vertices, Ludii gives the numbers of the cells around it";
    const isAlongEdges = type === "Vertex" && of === "Vertex" && !g.rt.followsBug("quirk/incident-vertices", bug);
    const touching = g.regions.lookup(
      `incident ${of} ${type}`,
      topology.count(of),
      (site) => (isAlongEdges ? bordering(topology.graph, of, site) : topology.incident(of, site, type)),
      at(g),
    );
    if (!owner) return touching;
    return heldBy(g, type, touching, ir.hold(owner.number(g)), (site) => g.pieces.at(type, site).who().ne(0));
  },
});

/** The share of an edge, at either end, within which another only touches it. */
const TOUCHING = 0.01;

/** Unlike `(is Crossing)`, this leaves out an edge that ends on the other. */
function cutting({ graph: { vertices, edges } }: Topology, edge: number): number[] {
  const [a, b] = [vertices[edges[edge].from], vertices[edges[edge].to]];
  return edges.flatMap(({ from, to }, other) =>
    meeting(a, b, vertices[from], vertices[to], TOUCHING) === undefined ? [] : [other],
  );
}

export const sitesCrossing = ludeme({
  name: "sites Crossing",
  returns: t.region,
  doc: "The edges of one player that cross the edge `at`. With `All`, those that hold any piece.",
  params: { at: named(t.int), who: roleOrPlayer },
  examples: [
    { lud: "(sites Crossing at:0 All)", given: { board: CROSSED, start: '(place "Disc1" Edge 1)' }, gives: "{1}" },
  ],
  lower(g, a) {
    const crossing = g.regions.lookup(
      "cutting",
      g.board.count("Edge"),
      (edge) => cutting(g.board.topology, edge),
      a.at(g),
    );
    return heldBy(g, "Edge", crossing, ir.hold(a.who.number(g)), (edge) => g.pieces.at("Edge", edge).what().ne(0));
  },
});

export const isCrossing = ludeme({
  name: "is Crossing",
  returns: t.bool,
  doc: "Whether two edges cross, or one ends partway along the other.",
  params: { first: t.int, second: t.int },
  features: ["Edge"],
  examples: [{ lud: "(is Crossing 0 1)", given: { board: CROSSED }, gives: "true" }],
  lower(g, a) {
    const crossing = g.board
      .lists("crossings", "Edge", (edge) => g.board.topology.crossings(edge))
      .get(ir.hold(a.first(g)));
    const other = ir.hold(a.second(g));
    return ir.search(false, (answer) => crossing.forEach((edge) => ir.when(edge.eq(other), () => answer(true))));
  },
});

/** For cells Ludii asks whether the first is a neighbour of the second; for vertices, the reverse. An edge is related to itself. */
function relatives(topology: Topology, type: SiteUse, relation: Relation): (readonly number[])[] {
  const sites = Array.from({ length: topology.count(type) }, (_, site) => site);
  if (type === "Vertex") return sites.map((site) => topology.neighbours(type, site, relation));
  if (type === "Edge") {
    const isSlanted = relation === "Diagonal" || relation === "OffDiagonal";
    return sites.map((site) => (isSlanted ? [] : [site, ...topology.incident(type, site, type)]));
  }
  const lists = sites.map((): number[] => []);
  for (const site of sites) for (const other of topology.neighbours(type, site, relation)) lists[other].push(site);
  return lists;
}

export const isRelated = ludeme({
  name: "is Related",
  returns: t.bool,
  doc: "Whether a site is this kind of neighbour of another site, or of any site of a region.",
  params: { relation: t.relation, type: opt(t.siteType), site: t.int, others: siteOrRegion },
  examples: [{ lud: "(is Related Diagonal 0 5)", gives: "true" }],
  lower(g, { type = g.board.use, relation, ...a }) {
    const others = regionOf(g, a.others);
    const name = `relatives ${relation}`;
    const lists = g.rt.memo(`${name} ${type}`, () => relatives(g.board.topology, type, relation));
    const near = g.board.lists(name, type, (site) => lists[site]).get(ir.hold(a.site(g)));
    return ir.search(false, (answer) => near.forEach((site) => ir.when(others.has(site), () => answer(true))));
  },
});
