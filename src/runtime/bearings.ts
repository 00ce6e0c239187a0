/** Directions that depend on play: on the way that a piece faces, or on the way from one site to another. */

import type { SiteUse } from "../board/index.js";
import {
  type AbsoluteDirection,
  absoluteOf,
  type Facing,
  type Relation,
  type RelativeDirection,
  resolveRelative,
  rotated,
  withOneTurn,
} from "../board/index.js";
import { type Expr, type Int, ir, Table } from "../ir/index.js";
import type { Directions, Origin } from "./board.js";
import { SMALL_BOARD } from "./board.js";
import { type Cases, joinCases, mapCases, onlyCase, pickCase } from "./cases.js";
import type { Scope } from "./scope.js";
import { seekAlongRadials } from "./seek-radials.js";
import { LastMove } from "./state/last-move.js";

export const followsLastMove = (name: string | undefined): name is "SameDirection" | "OppositeDirection" =>
  name === "SameDirection" || name === "OppositeDirection";

/** The way that a kind of piece faces. An empty site, and a piece without a facing, face north. */
export function facingOf(g: Scope, what: () => Expr): Cases<Facing> {
  return pickCase(
    g.rt,
    g.equipment.pieces.map((piece) => piece.facing ?? "N"),
    what,
  );
}

/** The directions in which `to` lies from `from`, in the board's order, once for each radial that reaches it. */
export function directionsBetween(
  g: Scope,
  type: SiteUse,
  from: Int,
  to: Int,
  relation: Relation = "All",
): Cases<Facing[]> {
  const { topology } = g.board;
  if (g.board.count(type) > SMALL_BOARD)
    return seekAlongRadials(g, type, from, to, topology.supported(type, relation).map(absoluteOf));
  const seenFrom = (site: number) => {
    const seen = new Map<number, Facing[]>();
    for (const direction of topology.supported(type, relation).map(absoluteOf))
      for (const radial of topology.radials(type, site, direction))
        for (const other of radial.slice(1)) seen.set(other, [...(seen.get(other) ?? []), direction]);
    return seen;
  };
  return g.board.byPair(`directions ${relation}`, type, [from, to], seenFrom, []);
}

/** The names that the steps of a relation bear at a site. */
export function supportedAt(g: Scope, { type, site }: Origin, relation: Relation): Cases<readonly Facing[]> {
  const { board } = g;
  return board.bySite(`supported ${relation}`, type, site, (at) => board.topology.supported(type, relation, at), []);
}

export interface Relative {
  readonly names: readonly RelativeDirection[];
  readonly relation?: Relation;
  /** Whether to turn among the directions of the origin, in place of those of the whole board. */
  readonly bySite?: boolean;
}

export function relativeDirections(
  g: Scope,
  origin: Origin,
  { names: written, relation = "Adjacent", bySite }: Relative,
): Directions {
  const { rt } = g;
  const repeats = written.some((name) => withOneTurn(name) !== name);
  const bug = "in Ludii a repeated letter adds no turn, so that FLL means FL";
  const names = repeats && rt.followsBug("quirk/one-turn", bug) ? written.map(withOneTurn) : written;
  const supported = bySite
    ? supportedAt(g, origin, relation)
    : onlyCase(g.board.topology.supported(origin.type, relation));
  const stance = names.every(followsLastMove) ? undefined : stanceOf(g, origin, supported);
  const turned = (run: readonly RelativeDirection[]): Directions =>
    stance
      ? mapCases(rt, stance, ({ facing, among }) => run.flatMap((name) => resolveRelative(name, facing, 0, among)))
      : onlyCase([]);
  if (!names.some(followsLastMove)) return turned(names);

  const last = g.use(LastMove);
  const followed = (name: RelativeDirection): Directions => {
    const ends = [last.from.get(), last.to.get()];
    const [from, to] = name === "SameDirection" ? ends : ends.reverse();
    return joinCases(rt, directionsBetween(g, origin.type, from, to, relation), supported, (found, among) => {
      const first = among.map(absoluteOf).find((direction) => found.includes(direction));
      return found.filter((direction) => direction === first);
    });
  };
  return names
    .map((name) => (followsLastMove(name) ? followed(name) : turned([name])))
    .reduce((all, more) => joinCases(rt, all, more, (a, b): readonly AbsoluteDirection[] => [...a, ...b]));
}

interface Stance {
  readonly facing: Facing;
  readonly among: readonly Facing[];
}

/** Where the piece on the origin faces once its rotation is counted. */
function stanceOf(g: Scope, origin: Origin, supported: Cases<readonly Facing[]>): Cases<Stance> {
  const { rt } = g;
  const place = () => g.pieces.at(origin.type, origin.site);
  const facings = origin.facing?.() ?? facingOf(g, () => place().what());
  const upright = joinCases(rt, facings, supported, (facing, among) => ({ facing, among }));
  const rotation = origin.rotation ?? (rt.has("rotations") ? place().get("rotation") : undefined);
  if (!rotation) return upright;

  // After its first turn a piece goes round a cycle of facings.
  const cycles = upright.cases.map(({ facing, among }) => {
    const cycle: Facing[] = [];
    for (let next = rotated(facing, 1, among); !cycle.includes(next); next = rotated(next, 1, among)) cycle.push(next);
    return cycle;
  });
  const stride = 1 + Math.max(...cycles.map((cycle) => cycle.length));
  const stances = upright.cases.flatMap(({ facing, among }, i) =>
    Array.from({ length: stride }, (_, turns) => ({ facing: cycles[i][turns - 1] ?? facing, among })),
  );
  return pickCase(rt, stances, () => {
    const period = new Table(cycles.map((cycle) => cycle.length)).at(upright.which);
    const turns = ir.choose(
      rotation.gt(0),
      () => rotation.sub(1).rem(period).add(1),
      () => 0,
    );
    return upright.which.mul(stride).add(turns);
  });
}
