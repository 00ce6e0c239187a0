/** Neighbours for searches without branches: every site has as many, and stands in itself for those that it lacks. */
import { type Expr, Table } from "../../ir/index.js";
import type { Links } from "./flood.js";

export class Neighbours {
  readonly degree: number;
  private readonly table: Table;

  /** For fixed directions. Links that join the same sites share one. */
  static of({ g: { rt }, type, fixed, lists }: Links): Neighbours {
    return rt.memo(`neighbours ${type} ${fixed} padded`, () => {
      const sorted = lists.map((list) => [...new Set(list)].sort((a, b) => a - b));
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
