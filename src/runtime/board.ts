/** The shape of the board as tables. Each is made when a rule first asks for it. */
import type { AbsoluteDirection } from "../board/directions.js";
import type { SiteUse } from "../board/graph.js";
import type { Topology } from "../board/topology/index.js";
import { type Expr, type Int, ir, Lists, type Loop, type Row, Table } from "../ir/index.js";
import type { Runtime } from "./runtime.js";

/** Directions that may depend on the state: every list that they can be, and the number of the one that they are. */
export interface Directions {
  readonly cases: readonly (readonly AbsoluteDirection[])[];
  readonly which: Expr;
}

/** Where directions are taken from, which settles what a relative one means. */
export interface Origin {
  readonly type: SiteUse;
  readonly site: Expr;
}

export const fixedDirections = (...list: AbsoluteDirection[]): Directions => ({ cases: [list], which: ir.int(0) });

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

  /** A value for each site of the board. `name` must tell it from every other table. */
  table(name: string, type: SiteUse, value: (site: number) => number, outside = -1): Table {
    return this.rt.memo(`table ${name} ${type}`, () => new Table(this.each(type, value), outside));
  }

  /** A list for each site of the board; other sites have an empty one. */
  lists(name: string, type: SiteUse, list: (site: number) => readonly number[]): Lists {
    return this.rt.memo(`lists ${name} ${type}`, () => new Lists(this.each(type, list)));
  }

  /** The list that belongs to a site and to whichever directions apply. It is empty off the board. */
  directed(
    name: string,
    type: SiteUse,
    site: Int,
    { cases, which }: Directions,
    list: (site: number, directions: readonly AbsoluteDirection[]) => readonly number[],
  ): Row {
    const make = () => new Lists(cases.flatMap((directions) => this.each(type, (from) => list(from, directions))));
    const lists = this.rt.memo(`directed ${name} ${type} ${cases.join(";")}`, make);
    return lists.get(
      cases.length === 1 ? site : this.contains(type, site).select(which.mul(this.count(type)).add(site), -1),
    );
  }

  /** The sites one step away, direction by direction. A site that lies in two of them comes twice. */
  steps(type: SiteUse, site: Int, directions: Directions): Row {
    return this.directed("steps", type, site, directions, (from, all) =>
      all.flatMap((one) => this.topology.steps(type, from, one)),
    );
  }

  /** Each radial from a site, direction by direction. Item 0 of a radial is the site itself. */
  forEachRadial(type: SiteUse, site: Int, directions: Directions, body: (radial: Row, loop: Loop) => void): void {
    const pool = this.rt.memo(`radials ${type} ${directions.cases.join(";")}`, () => ({
      paths: [] as (readonly number[])[],
      ids: new Map<readonly number[], number>(),
    }));
    const numberOf = (path: readonly number[]) => {
      if (!pool.ids.has(path)) pool.ids.set(path, pool.paths.push(path) - 1);
      return pool.ids.get(path) ?? 0;
    };
    const numbers = this.directed("radials", type, site, directions, (from, all) =>
      all.flatMap((one) => this.topology.radials(type, from, one).map(numberOf)),
    );
    const paths = this.rt.memo(pool, () => new Lists(pool.paths));
    numbers.forEach((number, loop) => {
      body(paths.get(number), loop);
    });
  }

  private each<T>(type: SiteUse, value: (site: number) => T): T[] {
    return Array.from({ length: this.count(type) }, (_, site) => value(site));
  }
}
