/** Groups: the sites that can be reached from one site by steps between members. */
import type { AbsoluteDirection } from "../../board/directions.js";
import type { SiteUse } from "../../board/graph.js";
import { type Bool, type Expr, type Int, ir, type Loop, type Row } from "../../ir/index.js";
import { fixedDirections } from "../board.js";
import type { DirectionsCode } from "../code.js";
import type { Scope } from "../scope.js";
import { listOf } from "../sets/int-list.js";
import type { Region } from "../sets/region.js";
import { SiteSet } from "../sets/regions.js";

/** Up to this many words, a flood that keeps its sets in variables beats one that keeps a queue. */
export const REGISTER_WORDS = 3;

/** Sites of one type, and the directions in which they join. */
export class Links {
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

  /** For fixed directions: the same sites as `from`. */
  around(site: Expr): Region {
    return this.g.regions.lookup(`links ${this.type} ${this.fixed}`, this.count, (one) => this.listed(one), site);
  }

  /** Whether the directions are fixed, and every step can be taken back. */
  get isMutual(): boolean {
    return this.g.rt.memo(`mutual ${this.type} ${this.fixed}`, () => {
      const { lists } = this;
      return this.fixed !== undefined && lists.every((list, site) => list.every((to) => lists[to].includes(site)));
    });
  }

  /** For fixed directions: what `from` gives for each site. */
  get lists(): readonly (readonly number[])[] {
    return this.g.rt.memo(`link lists ${this.type} ${this.fixed}`, () =>
      Array.from({ length: this.count }, (_, site) => this.listed(site)),
    );
  }

  private listed(site: number): number[] {
    return (this.fixed ?? []).flatMap((direction) => this.g.board.topology.steps(this.type, site, direction));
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
export function floodWithin(links: Links, seed: Expr, allowed: Region): Region {
  const { g, type, fixed } = links;
  const { regions, rt } = g;
  if (!fixed || regions.words > REGISTER_WORDS || !rt.fast("groups spread 64 sites at a time"))
    return flood(links, seed, (site) => allowed.has(site)).region;

  const spread = rt.func(`spread ${type} ${fixed}`, { params: 2 }, (address, first) => {
    const start = regions.single(first);
    for (const [index, word] of spreadWithin(links, start, regions.at(address).union(start)).entries())
      ir.store("i64", address, word, 8 * index);
  });
  const group = new SiteSet(regions, ir.scratch(regions.bytes), links.count);
  group.assign(allowed);
  ir.call(spread, group.address, seed);
  return group.region;
}

/** For fixed directions and a few words: the words of all that can be reached within `allowed` from some of its sites. */
export function spreadWithin(links: Links, seeds: Region, allowed: Region): Expr[] {
  const words = Array.from({ length: links.g.regions.words }, (_, index) => index);
  const open = words.map((index) => ir.pin(allowed.word(index)));
  const waiting = words.map((index) => ir.variable(seeds.word(index)));
  const unseen = words.map((index) => ir.variable(open[index].xor(waiting[index])));
  const expand = (index: number) => {
    const site = waiting[index].ctz().add(64 * index);
    const near = links.around(site.within(0, links.count - 1));
    waiting[index].set(waiting[index].and(waiting[index].sub(1)));
    for (const other of words) {
      const found = ir.pin(near.word(other).and(unseen[other]));
      unseen[other].set(unseen[other].xor(found));
      waiting[other].set(waiting[other].or(found));
    }
  };
  ir.loopWhile(
    () => waiting.reduce<Expr>((all, word) => all.or(word), ir.i64(0)).ne(0),
    () => {
      for (const index of words)
        ir.loopWhile(
          () => waiting[index].ne(0),
          () => expand(index),
        );
    },
  );
  return words.map((index) => open[index].xor(unseen[index]));
}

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
