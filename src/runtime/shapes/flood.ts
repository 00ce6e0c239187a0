/** Groups: the sites that can be reached from one site by steps between members. */
import type { AbsoluteDirection, SiteUse } from "../../board/index.js";
import { type Bool, type Expr, type Int, ir, type Loop, type Row } from "../../ir/index.js";
import { fixedDirections } from "../board.js";
import type { DirectionsCode } from "../code.js";
import { overridable } from "../overridable.js";
import type { Runtime } from "../runtime.js";
import type { Scope } from "../scope.js";
import { listOf } from "../sets/int-list.js";
import type { Region } from "../sets/region.js";
import type { SiteSet } from "../sets/regions.js";

/** Sites of one type, and the directions in which they join. */
export class Links {
  readonly rt: Runtime;
  readonly type: SiteUse;
  readonly count: number;
  /** The directions, if they are the same everywhere. */
  readonly fixed: readonly AbsoluteDirection[] | undefined;
  private readonly directions: DirectionsCode;

  constructor(
    readonly g: Scope,
    type: SiteUse | undefined,
    directions: DirectionsCode | AbsoluteDirection = "Adjacent",
  ) {
    this.rt = g.rt;
    this.type = type ?? g.board.use;
    this.count = g.board.count(this.type);
    this.directions = typeof directions === "string" ? () => fixedDirections(directions) : directions;
    const { cases } = ir.dryRun(() => this.directions(g, { type: this.type, site: ir.hold(ir.variable(0)) }));
    this.fixed = cases.length === 1 ? cases[0] : undefined;
  }

  /** Every site of the board. */
  get sites(): Region {
    return this.g.regions.run(0, this.count);
  }

  from(site: Expr): Row {
    const { g, type } = this;
    return g.board.steps(type, site, this.directions(g, { type, site }));
  }
}

/** A set of board sites that also knows the order in which they came. It lasts until the function returns. */
export class Trail {
  private readonly set: SiteSet;
  private readonly queue: Expr;
  private readonly length = ir.variable(0);

  constructor(
    g: Scope,
    private readonly limit: number,
  ) {
    this.set = g.regions.set(Math.max(limit, 1));
    this.queue = ir.scratch(2 * limit);
  }

  get size(): Expr {
    return this.length.within(0, this.limit);
  }

  get region(): Region {
    return this.set.region;
  }

  get address(): Expr {
    return this.set.address;
  }

  /** The sites so far, in order. */
  get list(): Row {
    return listOf(this.size, (place) => this.at(place));
  }

  has(site: Int): Expr {
    return this.set.has(site);
  }

  at(place: Int): Expr {
    return ir.load("u16", this.queue.add(ir.int(place).shl(1))).within(0, this.limit - 1);
  }

  /** For a site of the board that it does not have yet. */
  push(site: Expr): void {
    this.set.add(site);
    ir.store("u16", this.queue.add(this.length.shl(1)), site);
    this.length.increment();
  }

  /** Visits every site in order, also those that `body` adds. */
  explore(body: (site: Expr, loop: Loop) => void): void {
    const next = ir.variable(0);
    ir.loopWhile(
      () => next.lt(this.length),
      (loop) => body(this.at(next), loop),
      () => next.increment(),
    );
  }
}

/**
 * The group of `seed`, breadth first; empty if that is off the board. `joins` is asked about each step from a member
 * to a site outside, and may end the search. So does reaching `enough` members.
 */
export function flood(
  links: Links,
  seed: Int,
  joins: (site: Expr, member: Expr, stop: () => void) => Bool,
  enough?: number,
): Trail {
  const group = new Trail(links.g, links.count);
  const first = ir.hold(seed);
  ir.when(first.below(links.count), () => group.push(first.within(0, links.count - 1)));
  group.explore((member, search) => {
    if (enough) ir.when(group.size.ge(enough), search.break);
    links
      .from(member)
      .forEach((site) =>
        ir.unless(group.has(site), () => ir.when(joins(site, member, search.break), () => group.push(site))),
      );
  });
  return group;
}

/** The group of `seed`, a site of the board, where the other members must lie in `allowed`. */
export const floodWithin = overridable(
  (links: Links, seed: Expr, allowed: Region): Region => flood(links, seed, (site) => allowed.has(site)).region,
);

/** Calls `body` for the lowest of `seeds` that no earlier call has claimed, until none is left. It claims what it returns. */
export function eachUnclaimed(g: Scope, seeds: Region, body: (seed: Expr, loop: Loop) => Region): void {
  const left = g.regions.set(Math.max(seeds.limit, 1));
  left.assign(seeds);
  ir.loop((loop) => {
    const seed = ir.search(-1, (answer) => left.region.forEach((site) => answer(site)));
    ir.when(seed.lt(0), loop.break);
    left.remove(seed);
    left.assign(left.region.difference(body(seed.within(0, seeds.limit - 1), loop)));
  });
}

/** The board sites whose top piece belongs to a player. */
export function ownedBy({ g, type, sites }: Links, owner: Expr): Region {
  const held = g.pieces.holding("who", type, owner).intersection(sites);
  return g.pieces.stacked ? held.filter((site) => g.pieces.at(type, site).who().eq(owner)) : held;
}
