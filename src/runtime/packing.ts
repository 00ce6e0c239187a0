/** Compact forms for the board's larger tables. */
import { type Run, sitesOf } from "../board/index.js";
import { type Expr, ir, Lists, Table } from "../ir/index.js";

/** Lays runs one after another in `sites`, each list that they share only once, and gives the place of each. */
export function sharing(sites: number[], end?: number): (run: Run) => number {
  const bases = new Map<readonly number[], number>();
  return (run) => {
    let base = bases.get(run.sites);
    if (base === undefined) {
      base = sites.length;
      bases.set(run.sites, base);
      for (const site of run.sites) sites.push(site);
      if (end !== undefined) sites.push(end);
    }
    return base + run.start;
  };
}

/**
 * The radials of an entry lie one after another, each behind its length, and end with a length of 0. If `isShared`, a
 * radial is only its place in `sites`: that costs a load, and keeps the tables linear in the size of the board.
 */
export function packRadials(entries: readonly (readonly Run[])[], isShared: boolean) {
  const [words, sites] = [[0], [] as number[]];
  const placeOf = sharing(sites);
  let [shortest, longest] = [Number.POSITIVE_INFINITY, 0];
  const starts = entries.map((radials) => {
    if (radials.length === 0) return 0;
    const start = words.length;
    for (const radial of radials) {
      words.push(radial.length, ...(isShared ? [placeOf(radial)] : sitesOf(radial)));
      shortest = Math.min(shortest, radial.length);
      longest = Math.max(longest, radial.length);
    }
    words.push(0);
    return start;
  });
  const shared = isShared ? new Table(sites, 0) : undefined;
  return { starts: new Table(starts, 0), words: new Table(words, 0), shared, shortest, longest };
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
