/** Compact forms for the board's larger tables. */
import type { Radial } from "../board/topology/index.js";
import { type Expr, ir, Lists, Table } from "../ir/index.js";

/** The radials of an entry lie one after another, each behind its length, and end with a length of 0. */
export function packRadials(entries: readonly (readonly Radial[])[]) {
  const words = [0];
  let [shortest, longest] = [Number.POSITIVE_INFINITY, 0];
  const starts = entries.map((radials) => {
    if (radials.length === 0) return 0;
    const start = words.length;
    for (const radial of radials) {
      words.push(radial.length);
      for (const site of radial) words.push(site);
      shortest = Math.min(shortest, radial.length);
      longest = Math.max(longest, radial.length);
    }
    words.push(0);
    return start;
  });
  return { starts: new Table(starts, 0), words: new Table(words, 0), shortest, longest };
}

type Rows = readonly (readonly number[])[];

export function densePairs(others: Rows, numbers: Rows): (from: Expr, to: Expr) => Expr {
  const count = others.length;
  const all = new Array<number>(count * count + 1).fill(0);
  for (const [from, row] of others.entries())
    for (const [i, to] of row.entries()) all[from * count + to] = numbers[from][i];
  const table = new Table(all, 0);
  return (from, to) =>
    table.at(
      from
        .below(count)
        .and(to.below(count))
        .select(from.mul(count).add(to), count * count),
    );
}

export function sparsePairs(others: Rows, numbers: Rows): (from: Expr, to: Expr) => Expr {
  const [keys, values] = [new Lists(others), new Lists(numbers)];
  return (from, to) => {
    const row = keys.get(from);
    return ir.search(0, (answer) =>
      ir.range(0, row.length, (place) => ir.when(row.at(place).eq(to), () => answer(values.get(from).at(place)))),
    );
  };
}
