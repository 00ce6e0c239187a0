/** Adjacency tables, for links whose directions are fixed. */
import { type Expr, Table } from "../../ir/index.js";
import type { Links, Region } from "../../runtime/index.js";

const stepsFrom = ({ g, type, fixed = [] }: Links, site: number): number[] =>
  fixed.flatMap((direction) => g.board.topology.steps(type, site, direction));

export const adjacencyOf = (links: Links): readonly (readonly number[])[] =>
  links.rt.memo(`link lists ${links.type} ${links.fixed}`, () =>
    Array.from({ length: links.count }, (_, site) => stepsFrom(links, site)),
  );

/** The neighbours of a site as a bitboard. */
export const neighbourSet = (links: Links, site: Expr): Region =>
  links.g.regions.lookup(`links ${links.type} ${links.fixed}`, links.count, (one) => stepsFrom(links, one), site);

/** Whether the directions are fixed, and every step can be taken back. */
export const isSymmetric = (links: Links): boolean =>
  links.rt.memo(`symmetric ${links.type} ${links.fixed}`, () => {
    const lists = adjacencyOf(links);
    return links.fixed !== undefined && lists.every((list, site) => list.every((to) => lists[to].includes(site)));
  });

/** Padded for branchless searches: every site has as many neighbours, and stands in itself for those that it lacks. */
export class Neighbours {
  readonly degree: number;
  private readonly table: Table;

  /** Links that join the same sites share one. */
  static of(links: Links): Neighbours {
    const { rt, type, fixed } = links;
    return rt.memo(`neighbours ${type} ${fixed} padded`, () => {
      const sorted = adjacencyOf(links).map((list) => [...new Set(list)].sort((a, b) => a - b));
      return rt.memo(`neighbours ${type} ${sorted.join(";")}`, () => new Neighbours(sorted));
    });
  }

  private constructor(lists: readonly (readonly number[])[]) {
    this.degree = lists.reduce((most, list) => Math.max(most, list.length), 1);
    const padded = (list: readonly number[], site: number) =>
      Array.from({ length: this.degree }, (_, i) => list[i] ?? site);
    this.table = new Table(lists.flatMap(padded), 0);
  }

  at(site: Expr, place: Expr): Expr {
    return this.table.at(site.mul(this.degree).add(place));
  }

  around(site: Expr): Expr[] {
    return this.table.row(site, this.degree);
  }
}
