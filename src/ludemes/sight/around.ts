import type { AbsoluteDirection, SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { BoolCode, Region, Scope } from "../../runtime/index.js";
import { fixedDirections, overridable, playerBit } from "../../runtime/index.js";
import { regionOf } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { absoluteParam } from "../movement/common.js";
import { ownersOf, whoOf } from "../roles.js";
import { anyOf, either, named, opt, type ValueOf, words } from "../signature.js";
import * as t from "../types.js";
import { type Reach, reachedFrom, spread } from "./spread.js";

const occupant = words("occupant", ["Empty", "NotEmpty", "Own", "NotOwn", "Enemy", "NotEnemy"]);
type Occupant = ValueOf<typeof occupant>;

function ownersMeant(g: Scope, kind: Exclude<Occupant, "Empty" | "NotEmpty">): Expr {
  const shared = playerBit(g.equipment.players + 1);
  const own = playerBit(g.mover).or(shared);
  if (kind === "Enemy") return ownersOf(g, whoOf("Enemy"));
  if (kind === "NotOwn") return own.invert();
  if (kind === "Own" || !g.rt.has("teams")) return own;
  const inverts = g.rt.followsBug(
    "not-enemy-in-teams",
    "in a game with teams, Ludii takes NotEnemy to mean the enemies and Shared",
  );
  return ownersOf(g, whoOf(inverts ? "Enemy" : "Friend")).or(shared);
}

/** Those of some sites that hold a piece of one of the `owners`. It counts for the player who was declared to own it. */
export const withPiecesOf = overridable(({ pieces }: Scope, type: SiteUse, sites: Region, owners: Expr) =>
  sites.filter((site) => {
    const what = pieces.at(type, site).what();
    return what.ne(0).and(owners.bit(pieces.ownerOf(what)));
  }),
);

/** Only `Empty` takes in empty sites. */
function holding(g: Scope, type: SiteUse, sites: Region, kind: Occupant): Region {
  const { pieces } = g;
  const whatAt = (site: Expr) => pieces.at(type, site).what();
  if (kind !== "Empty" && kind !== "NotEmpty") return withPiecesOf(g, type, sites, ownersMeant(g, kind));
  // A count of seeds, a blank in a stack or part of a large piece fills a site without being a piece there.
  if (pieces.counted || pieces.stacked || g.equipment.pieces.some((piece) => piece.walks?.length))
    return sites.filter((site) => (kind === "Empty" ? whatAt(site).not() : whatAt(site).ne(0)));
  return kind === "Empty" ? sites.difference(pieces.occupied(type)) : sites.intersection(pieces.occupied(type));
}

function atDistance({ board }: Scope, type: SiteUse, direction: AbsoluteDirection, distance: number): Reach {
  const reach = { least: distance, most: distance };
  return {
    name: `around ${direction} ${distance}`,
    type,
    of: (site) =>
      distance < 1 ? [] : board.radialsFrom(type, site, [direction], reach).map((radial) => radial[distance]),
  };
}

interface Ring {
  readonly type: SiteUse;
  /** The centre, and its one `site` if it was given as such. */
  readonly own: Region;
  readonly site?: Expr;
  readonly steps: Expr;
  readonly direction: AbsoluteDirection;
  readonly condition?: BoolCode;
}

/** The sites some steps in a straight line from a centre that meet a condition on the step. */
export const sitesAtDistance = overridable((g: Scope, { type, own, site, steps, direction, condition }: Ring) => {
  const { regions, board } = g;
  const reach = steps.constant === undefined ? undefined : atDistance(g, type, direction, steps.constant);
  if (reach && !condition) return site ? reachedFrom(g, reach, site) : spread(g, reach, own).difference(own);
  const eachStep = (from: Expr, body: (to: Expr) => void) => {
    if (reach) board.lists(reach.name, type, reach.of).get(from).forEach(body);
    else
      board.forEachRadial(type, from, fixedDirections(direction), (radial) =>
        ir.when(steps.gt(0).and(steps.lt(radial.length)), () => body(radial.at(steps))),
      );
  };
  return regions.build(
    (found) =>
      own.forEach((from) =>
        eachStep(from, (to) => {
          const isNew = site ? true : found.has(to).or(own.has(to)).not();
          ir.when(
            ir.all(isNew, () => condition?.(g.with({ from, to }))),
            () => found.add(to),
          );
        }),
      ),
    board.count(type),
  );
});

export const sitesAround = ludeme({
  name: "sites Around",
  returns: t.region,
  doc: "The sites exactly `distance` steps in a straight line from a site or region, which is itself left out unless `includeSelf`. They may be narrowed by their `occupant`, and by a condition that sees the step as `(from)` and `(to)`.",
  params: {
    type: opt(t.siteType),
    centre: either({ site: t.int, region: t.region }),
    occupant: opt(occupant),
    distance: opt(named(t.int), t.constant(1)),
    direction: absoluteParam,
    if: opt(named(t.bool)),
    includeSelf: opt(named(t.bool), t.constant(false)),
  },
  examples: [
    { lud: "(sites Around 0)", gives: "{1 4 5}" },
    { lud: "(sites Around (sites Empty) Own Orthogonal)", given: { start: '(place "Disc1" 5)' }, gives: "{5}" },
  ],
  lower(g, { type = g.board.use, centre, occupant: kind, distance, direction, if: condition, includeSelf }) {
    const { regions } = g;
    const steps = ir.hold(distance(g));
    const site = centre.site && ir.hold(centre.site(g));
    const own = site ? regions.single(site) : regionOf(g, centre).settled();
    const near = sitesAtDistance(g, { type, own, site, steps, direction, condition });
    const chosen = kind ? holding(g, type, near, kind) : near;
    return regions.choose(
      includeSelf(g),
      () => chosen.union(own),
      () => chosen,
    );
  },
});

/** Up to this many steps, growing a region is written out. */
const FEW_STEPS = 2;

export const expand = ludeme({
  name: "expand",
  returns: t.region,
  doc: "A region of the board, or the site `origin`, with all that lies within some `steps` of it, by default one.",
  params: {
    container: opt(anyOf(t.int, t.string)),
    region: opt(t.region),
    origin: opt(named(t.int)),
    steps: opt(named(t.int), t.constant(1)),
    direction: absoluteParam,
    type: opt(t.siteType),
  },
  exactlyOne: [["region", "origin"]],
  examples: [
    { lud: "(expand (sites Bottom))", gives: "{0 1 2 3 4 5 6 7}" },
    { lud: "(expand origin:0 steps:2 Orthogonal)", gives: "{0 1 2 4 5 8}" },
  ],
  lower(g, { container, region, origin, steps, direction, type = g.board.use }) {
    const { rt, regions, board } = g;
    const isElsewhere =
      typeof container === "string" ? container !== g.equipment.containers[0].name : container?.(g).ne(0);
    rt.failIf(isElsewhere ?? false, "rules/expand", "only a region of the board can be expanded");
    const start = regionOf(g, { region, site: origin }).settled();
    if (type === "Edge" && rt.followsBug("expand-edges", "in Ludii a region of edges does not grow")) return start;
    const reach = {
      name: `steps ${direction}`,
      type,
      of: (site: number) => board.topology.steps(type, site, direction),
    };
    const rounds = ir.hold(steps(g)).atMost(board.count(type));
    const grow = (sites: Region) => sites.union(spread(g, reach, sites));
    if (rounds.constant !== undefined && (start.fixed || rounds.constant <= FEW_STEPS)) {
      let [grown, size] = [start, -1];
      for (let round = 0; round < rounds.constant && grown.fixed?.length !== size; round++)
        [size, grown] = [grown.fixed?.length ?? -1, grow(grown)];
      return grown;
    }
    return regions.build((found) => {
      found.assign(start);
      ir.range(0, rounds, () => found.assign(grow(found.region)));
    });
  },
});
