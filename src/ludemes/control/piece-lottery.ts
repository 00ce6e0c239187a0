/** How the moves of a player's pieces take part in a playout's lottery. */

import { type Expr, ir } from "../../ir/index.js";
import { alternativesOf, type Journey, journeyOf, passageOf, reachOf } from "../../optimise/moving/journeys.js";
import { BITBOARDS, Mobility } from "../../optimise/moving/mobility.js";
import { RAY_MASKS, RayMasks } from "../../optimise/moving/ray-masks.js";
import { truthSetOf } from "../../optimise/regions/truth-set.js";
import { RejectionSampler } from "../../optimise/sampling/rejection.js";
import type { MovesCode } from "../../runtime/code.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { useOf } from "../code.js";
import { samplerOfPieces } from "../placing/from-to.js";

/** Enters the moves of the pieces of one kind, which stand on `origins`. */
export type Entering = (kind: Expr, origins: Region) => void;

/** A larger rule would cost more to build again than its playouts gain. */
const LARGEST_RULE = 600;
/** With more words in all its strides, a step enters piece by piece. */
const MOST_STRIDE_WORDS = 16;
const MOST_TARGET_WORDS = 4;
/** On a board of several words, finding the reach of more pieces takes longer than drawing blanks. */
const FEW_SLIDERS = 4;

/** The alternatives of a rule enter apart, each in the form that has the fewest blanks. Undefined if one cannot enter. */
export function enteringOf(g: Scope, rule: MovesCode, out: Sink, knowsKind: boolean): Entering | undefined {
  const use = useOf(rule);
  if (!use || use.size > LARGEST_RULE) return undefined;
  if (use.ludeme.name === "or" || use.ludeme.name === "and") {
    const followed = out.followedBy(use.args.then as MovesCode | undefined);
    const parts = (alternativesOf(rule) ?? []).map((one) => enteringOf(g, one, followed, knowsKind));
    return parts.every(Boolean) ? (kind, origins) => parts.forEach((enter) => enter?.(kind, origins)) : undefined;
  }
  const sample = samplerOfPieces(g, rule, out);
  if (sample) return (_, origins) => sample(origins);
  const journey = journeyOf(g, rule);
  const mobility = Mobility.of(g, rule, knowsKind);
  if (journey?.kind === "step") {
    if (mobility?.hasSureWays && mobility.mostStrides * g.regions.words <= MOST_STRIDE_WORDS)
      return byStrides(g, rule, out, mobility);
    if (g.regions.words <= MOST_TARGET_WORDS) return byTargets(g, rule, out, stepTargets(g, journey));
  }
  const targets = journey?.kind === "slide" ? slideTargets(g, journey) : undefined;
  const few = targets && byTargets(g, rule, out, targets);
  const many = few && g.regions.words === 1 ? undefined : byOrigins(g, rule, out, mobility);
  if (!few || !many) return few ?? many;
  return (kind, origins) =>
    ir.when(
      origins.count().le(FEW_SLIDERS),
      () => few(kind, origins),
      () => many(kind, origins),
    );
}

function byOrigins(g: Scope, rule: MovesCode, out: Sink, mobility: Mobility | undefined): Entering | undefined {
  const entrant = g.use(RejectionSampler).proposalOf(rule, out, "origins");
  if (!entrant) return undefined;
  return (kind, origins) => {
    const hopeful = mobility && BITBOARDS.take(g.rt) ? origins.intersection(mobility.sites(kind)) : origins;
    g.use(RejectionSampler).enter(entrant, 1, (add) => add(hopeful));
  };
}

function byStrides(g: Scope, rule: MovesCode, out: Sink, mobility: Mobility): Entering | undefined {
  const entrant = g.use(RejectionSampler).proposalOf(rule, out, "strides");
  if (!entrant || !BITBOARDS.take(g.rt)) return undefined;
  return (kind, origins) =>
    mobility.byStride(kind, (parts) =>
      g.use(RejectionSampler).enter(entrant, parts.length, (add) => {
        for (const part of parts) add(part.origins.intersection(origins), part.stride.offsets[0]);
      }),
    );
}

/** Works out what all pieces share, and gives the way to find where the piece on one origin may go. */
type Targets = () => (origin: Expr) => Region;

function byTargets(g: Scope, rule: MovesCode, out: Sink, targets: Targets): Entering | undefined {
  const entrant = g.use(RejectionSampler).proposalOf(rule, out, "targets");
  if (!entrant) return undefined;
  return (_, origins) => {
    const onBoard = origins.intersection(g.regions.run(0, g.board.count(g.board.use)));
    const from = targets();
    g.use(RejectionSampler).enter(entrant, onBoard.count(), (add) =>
      onBoard.forEach((origin) => add(from(origin), origin)),
    );
  };
}

function directionsAt(g: Scope, { directions }: Journey, site: Expr) {
  const type = g.board.use;
  return directions(g.with({ from: site, level: g.pieces.at(type, site).topLevel() }), { type, site });
}

function stepTargets(g: Scope, journey: Journey): Targets {
  const { board } = g;
  return () => {
    const wanted = truthSetOf(g, journey.to?.if, "to")?.sites().settled();
    return (origin) => {
      const around = board.directedRegion(
        "one step",
        board.use,
        origin,
        directionsAt(g, journey, origin),
        (site, all) => all.flatMap((direction) => board.topology.steps(board.use, site, direction)),
      );
      return wanted ? around.intersection(wanted) : around;
    };
  };
}

function slideTargets(g: Scope, journey: Journey): Targets | undefined {
  const { passable, ending } = passageOf(g, journey);
  const { cases } = ir.dryRun(() =>
    directionsAt(g, journey, ir.hold(ir.variable(0)).within(0, g.board.count(g.board.use) - 1)),
  );
  const lanes = passable && RayMasks.of(g, cases, reachOf(g, journey));
  if (!passable || !lanes) {
    RAY_MASKS.decline(
      g.rt,
      passable ? "the board is too large or irregular" : "it is not plain which sites can be passed",
    );
    return undefined;
  }
  RAY_MASKS.take(g.rt);
  return () => {
    const [open, wanted] = [passable.sites().settled(), ending?.sites().settled()];
    return (origin) => {
      const reached = lanes.reach(g, origin, directionsAt(g, journey, origin).which, open);
      return wanted ? reached.intersection(wanted) : reached;
    };
  };
}
