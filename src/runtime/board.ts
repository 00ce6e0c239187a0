/** The shape of the board as tables. Each is made when a rule first asks for it. */

import type { SiteUse } from "../board/index.js";
import {
  type AbsoluteDirection,
  type Facing,
  isFacing,
  type Radial,
  type Run,
  sitesOf,
  type Topology,
} from "../board/index.js";
import { type Expr, type Int, ir, Lists, type Loop, type Row, Table } from "../ir/index.js";
import { type Cases, distinct, onlyCase } from "./cases.js";
import { densePairs, packRadials, sparsePairs } from "./packing.js";
import type { Runtime } from "./runtime.js";
import { listOf } from "./sets/int-list.js";
import type { Region } from "./sets/region.js";
import { Regions } from "./sets/regions.js";

/** Directions that may depend on the state. */
export type Directions = Cases<readonly AbsoluteDirection[]>;

/** Where directions are taken from, which settles what a relative one means. */
export interface Origin {
  readonly type: SiteUse;
  readonly site: Expr;
  /** These stand in for those of the piece on the site. */
  readonly facing?: () => Cases<Facing>;
  readonly rotation?: Expr;
}

/** The part of the radials that a rule can use: the first `most` steps of those that have at least `least`. */
export interface Reach {
  readonly least?: number;
  readonly most?: number;
}

type PerCase<T, V> = (site: number, chosen: T) => V;

export const fixedDirections = (...list: AbsoluteDirection[]): Directions => onlyCase(list);

/** Up to this many sites, a table may have an entry for every pair. */
export const SMALL_BOARD = 400;
/** Rules that reach further than this share one table of whole radials. */
const SHORT_REACH = 2;
const MOST_ENTRIES = 1024;
const MOST_MASK_BYTES = 1 << 18;

/** In all methods, `name` must tell the table from every other. */
export class Board {
  readonly topology: Topology;
  /** The type of site that the rules mean where they name none. */
  readonly use: SiteUse;

  constructor(private readonly rt: Runtime) {
    this.topology = rt.equipment.topology;
    this.use = rt.equipment.use;
  }

  count(type: SiteUse): number {
    return this.topology.count(type);
  }

  contains(type: SiteUse, site: Int): Expr {
    return ir.int(site).below(this.count(type));
  }

  /** A value for each site of the board. */
  table(name: string, type: SiteUse, value: (site: number) => number, outside = -1): Table {
    return this.rt.memo(`table ${name} ${type}`, () => new Table(this.each(type, value), outside));
  }

  /** A list for each site of the board; other sites have an empty one. */
  lists(name: string, type: SiteUse, list: (site: number) => readonly number[]): Lists {
    return this.rt.memo(`lists ${name} ${type}`, () => new Lists(this.each(type, list)));
  }

  /** The number that belongs to a site and to whichever case holds. It is -1 off the board. */
  directedValue<T>(name: string, type: SiteUse, site: Int, given: Cases<T>, value: PerCase<T, number>): Expr {
    const table = this.perCase(`value ${name}`, type, given, value, (values) => new Table(values));
    return table.get(this.entry(type, site, given));
  }

  /** The list that belongs to a site and to whichever case holds. It is empty off the board. */
  directed<T>(name: string, type: SiteUse, site: Int, given: Cases<T>, list: PerCase<T, readonly number[]>): Row {
    const lists = this.perCase(`list ${name}`, type, given, list, (all) => new Lists(all));
    return lists.get(this.entry(type, site, given));
  }

  /** The same as a region. */
  directedRegion<T>(
    name: string,
    type: SiteUse,
    site: Int,
    given: Cases<T>,
    list: PerCase<T, readonly number[]>,
  ): Region {
    const regions = this.rt.use(Regions);
    const count = this.count(type);
    const entry = this.entry(type, site, given);
    const entries = count * given.cases.length;
    if (entry.constant === undefined && entries * regions.bytes > MOST_MASK_BYTES)
      return regions.ofList(this.directed(name, type, site, given, list));
    const sites = (index: number) => list(index % count, given.cases[Math.floor(index / count)]);
    return regions.lookup(`${name} ${type} ${given.cases.join(";")}`, entries, sites, entry);
  }

  /** A value for each site, as cases. */
  bySite<T>(name: string, type: SiteUse, site: Int, value: (site: number) => T, outside: T): Cases<T> {
    const { cases, table } = this.rt.memo(`by site ${name} ${type}`, () => {
      const found = distinct([...this.each(type, value), outside]);
      return { cases: found.cases, table: new Table(found.places, found.places.at(-1)) };
    });
    return { cases, which: table.get(site) };
  }

  /** A value for each pair of sites, as cases. `values` gives the other sites for which it is not `otherwise`. */
  byPair<T>(
    name: string,
    type: SiteUse,
    [from, to]: readonly [Int, Int],
    values: (from: number) => ReadonlyMap<number, T>,
    otherwise: T,
  ): Cases<T> {
    const count = this.count(type);
    const { cases, read } = this.rt.memo(`by pair ${name} ${type}`, () => {
      const rows = this.each(type, values);
      const found = distinct([otherwise, ...rows.flatMap((row) => [...row.values()])]);
      const others = rows.map((row) => [...row.keys()]);
      let next = 1;
      const numbers = others.map((row) => row.map(() => found.places[next++]));
      return { cases: found.cases, read: (count <= SMALL_BOARD ? densePairs : sparsePairs)(others, numbers) };
    });
    return { cases, which: read(ir.hold(from), ir.hold(to)) };
  }

  /** The sites one step away, direction by direction. A site that lies in two of them comes twice. */
  steps(type: SiteUse, site: Int, directions: Directions): Row {
    return this.directed("steps", type, site, directions, (from, all) => this.stepsFrom(type, from, all));
  }

  /** The same without repeats. */
  neighbours(type: SiteUse, site: Int, directions: Directions): Row {
    return this.directed("neighbours", type, site, directions, (from, all) => [
      ...new Set(this.stepsFrom(type, from, all)),
    ]);
  }

  /** The radials of a site, direction by direction, at compile time. */
  radialsFrom(type: SiteUse, site: number, directions: readonly AbsoluteDirection[], reach: Reach = {}): Radial[] {
    return this.runsFrom(type, site, directions, reach).map((run) => sitesOf(run));
  }

  private runsFrom(type: SiteUse, site: number, directions: readonly AbsoluteDirection[], reach: Reach): Run[] {
    const { least = 1, most = Number.POSITIVE_INFINITY } = reach;
    // Single steps need no radial to be traced, which saves compile time.
    if (most === 1 && least <= 1 && !directions.includes("Rotational"))
      return this.stepsFrom(type, site, directions).map((to) => ({ sites: [site, to], start: 0, length: 2 }));
    const found: Run[] = [];
    for (const direction of directions)
      for (const run of this.topology.runs(type, site, direction))
        if (run.length > least) found.push(run.length > most + 1 ? { ...run, length: most + 1 } : run);
    return found;
  }

  /** Each radial from a site, direction by direction. Item 0 of a radial is the site itself. */
  forEachRadial(
    type: SiteUse,
    site: Int,
    directions: Directions,
    body: (radial: Row, loop: Loop) => void,
    { least = 1, most = this.count(type) }: Reach = {},
  ): void {
    if (most < Math.max(least, 1)) return;
    const whole = { least: 1, most: this.count(type) };
    const trimmed = (radial: Row, loop: Loop) => {
      ir.when(radial.length.le(least), loop.continue);
      body(most < radial.length.max ? listOf(radial.length.atMost(most + 1), radial.at) : radial, loop);
    };
    const shared = this.sharedFacings(type, directions);
    if (shared)
      shared.numbers.forEach((which, outer) =>
        this.eachPacked(type, site, { cases: shared.singles, which }, whole, (radial, loop) =>
          trimmed(radial, { break: outer.break, continue: loop.continue }),
        ),
      );
    else if (most <= SHORT_REACH) this.eachPacked(type, site, directions, { least, most }, body);
    else this.eachPacked(type, site, directions, whole, trimmed);
  }

  /** Where the cases would need a large table of their own, their facings as numbers in one table that all rules share. */
  private sharedFacings(type: SiteUse, { cases, which }: Directions) {
    if (cases.length * this.count(type) <= MOST_ENTRIES || !cases.flat().every(isFacing)) return undefined;
    const facings: readonly AbsoluteDirection[] = this.topology.supported(type, "All");
    const make = () =>
      new Lists(cases.map((names) => names.map((name) => facings.indexOf(name)).filter((n) => n >= 0)));
    const numbers = this.rt.memo(`facings ${type} ${cases.join(";")}`, make).get(which);
    return { numbers, singles: facings.map((facing) => [facing]) };
  }

  private eachPacked(
    type: SiteUse,
    site: Int,
    directions: Directions,
    reach: Reach,
    body: (radial: Row, loop: Loop) => void,
  ): void {
    const radialsOf = (from: number, all: readonly AbsoluteDirection[]) => this.runsFrom(type, from, all, reach);
    const name = `radials ${reach.least} ${reach.most}`;
    const isShared = this.count(type) > SMALL_BOARD && (reach.most ?? 0) > SHORT_REACH;
    const { starts, words, shared, shortest, longest } = this.perCase(name, type, directions, radialsOf, (all) =>
      packRadials(all, isShared),
    );
    if (longest === 0) return;
    const next = ir.variable(starts.get(this.entry(type, site, directions)));
    ir.loop((loop) => {
      const start = ir.hold(next);
      const size = ir.pin(words.at(start));
      ir.unless(size, loop.break);
      const length = shortest === longest ? ir.int(longest) : size.within(shortest, longest);
      next.set(start.add(shared ? 1 : length).add(1));
      const [first, skip] = shared ? [ir.pin(words.at(start.add(1))), 0] : [start, 1];
      const at = (place: Int) =>
        (shared ?? words).at(first.add(ir.int(place).add(skip))).within(0, this.count(type) - 1);
      body(listOf(length, at), loop);
    });
  }

  private stepsFrom(type: SiteUse, site: number, directions: readonly AbsoluteDirection[]): readonly number[] {
    if (directions.length === 1) return this.topology.steps(type, site, directions[0]);
    return directions.flatMap((one) => this.topology.steps(type, site, one));
  }

  /** Makes something once from the values of every case and site, which `entry` numbers. */
  private perCase<T, V, R>(
    name: string,
    type: SiteUse,
    { cases }: Cases<T>,
    value: PerCase<T, V>,
    make: (all: V[]) => R,
  ): R {
    return this.rt.memo(`${name} ${type} ${cases.join(";")}`, () =>
      make(cases.flatMap((chosen) => this.each(type, (site) => value(site, chosen)))),
    );
  }

  private entry(type: SiteUse, site: Int, { cases, which }: Cases<unknown>): Expr {
    if (cases.length === 1) return ir.hold(site);
    return this.contains(type, site).select(which.mul(this.count(type)).add(site), -1);
  }

  private each<T>(type: SiteUse, value: (site: number) => T): T[] {
    return Array.from({ length: this.count(type) }, (_, site) => value(site));
  }
}
