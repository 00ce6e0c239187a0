/** Reading a piece's rule as the steps, hops, slides and leaps that it consists of. */

import type { AbsoluteDirection, Facing, WalkStep } from "../../board/index.js";
import { ir } from "../../ir/index.js";
import type { clause } from "../../ludemes/index.js";
import {
  andList,
  argsOf,
  emptySites,
  hop,
  ifMoves,
  leap,
  orList,
  priority,
  registerOf,
  slide,
  step,
  type TruthSet,
  unionOf,
} from "../../ludemes/index.js";
import type { DirectionsCode, MovesCode } from "../../runtime/index.js";
import { fixedDirections, onlyCase, Scope } from "../../runtime/index.js";
import { truthSetOf } from "../regions/truth-set.js";

/** The arguments of a step, hop, slide or leap. */
export interface Journey {
  readonly kind: "step" | "hop" | "slide" | "leap";
  readonly from?: clause.From;
  readonly directions: DirectionsCode;
  readonly between?: clause.Between;
  readonly to?: clause.To;
  readonly track?: string;
  readonly walks?: readonly (readonly WalkStep[])[];
}

/** The rules within `(or ...)`, or another ludeme that offers no moves but theirs. */
export function alternativesOf(rule: MovesCode): readonly MovesCode[] | undefined {
  const [priorityPair, priorityList] = priority;
  const pair = argsOf(rule, priorityPair);
  const branches = argsOf(rule, ifMoves);
  if (branches) return branches.no ? [branches.yes, branches.no] : [branches.yes];
  return pair ? [pair.first, pair.second] : argsOf(rule, andList, orList, priorityList)?.rules;
}

/** A leap follows its walks, and no direction. */
const NO_DIRECTIONS: DirectionsCode = () => fixedDirections();

function asJourney(rule: MovesCode): Journey | undefined {
  const [steps, hops, slides, leaps] = [
    argsOf(rule, ...step),
    argsOf(rule, ...hop),
    argsOf(rule, ...slide),
    argsOf(rule, ...leap),
  ];
  if (steps) return { ...steps, kind: "step" };
  if (hops) return { ...hops, kind: "hop" };
  if (slides) return { ...slides, kind: "slide" };
  return leaps && { ...leaps, kind: "leap", directions: NO_DIRECTIONS };
}

/** The rule as one journey that starts at `(from)`, if it is one. */
export function journeyOf(g: Scope, rule: MovesCode): Journey | undefined {
  const journey = asJourney(rule);
  if (!journey) return undefined;
  const { site, region, type = g.board.use } = journey.from ?? {};
  const isHere = !region && (!site || registerOf(site) === "from");
  return isHere && type === g.board.use && journey.track === undefined ? journey : undefined;
}

/** All that a rule consists of, if that is only such journeys. */
export function journeysOf(g: Scope, rule: MovesCode): Journey[] | undefined {
  const journey = journeyOf(g, rule);
  const parts = journey ? [[journey]] : alternativesOf(rule)?.map((one) => journeysOf(g, one));
  return parts?.every((part) => part !== undefined) ? parts.flat() : undefined;
}

export const facingsOf = (g: Scope): Facing[] => g.equipment.pieces.map((piece) => piece.facing ?? "N");

/** Every direction that a piece with one of these facings might take, and whether it is sure to have them all. */
export function directionsOf(g: Scope, { directions }: Journey, facings: readonly Facing[]) {
  const cases = [...new Set(facings)].flatMap((facing) =>
    ir.dryRun(() => {
      const site = ir.hold(ir.variable(0));
      return directions(Scope.routine(g.rt), { type: g.board.use, site, facing: () => onlyCase(facing) }).cases;
    }),
  );
  const names: AbsoluteDirection[] = [...new Set(cases.flat())];
  return { names, areSure: cases.every((some) => names.every((name) => some.includes(name))) };
}

/** No slide or hop of this journey is longer. */
export function reachOf(g: Scope, { kind, between }: Journey): number {
  const range = kind === "slide" ? between?.range : undefined;
  const most = range ? ir.dryRun(() => ir.hold(range(Scope.routine(g.rt)).max)).max : Number.POSITIVE_INFINITY;
  return Math.max(1, Math.min(most, g.board.count(g.board.use)));
}

/** Where a slide may pass, and where it may end. */
export interface Passage {
  readonly passable?: TruthSet;
  readonly ending?: TruthSet;
}

export function passageOf(g: Scope, { between, to }: Pick<Journey, "between" | "to">): Passage {
  const passable = between?.if ? truthSetOf(g, between.if, "to", "between") : emptySites(g);
  return { passable, ending: to?.if ? unionOf([passable, truthSetOf(g, to.if, "to")]) : passable };
}
