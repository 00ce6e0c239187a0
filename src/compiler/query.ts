/** Evaluating one expression in a position, as the examples of the reference do. */
import { type Expr, ir } from "../ir/index.js";
import type { Syntax } from "../language/index.js";
import { either, type Type, t, type ValueOf } from "../ludemes/index.js";
import type { Runtime } from "../runtime/index.js";
import { Scope, Sink, Streams } from "../runtime/index.js";

const KINDS = {
  int: t.int,
  boolean: t.bool,
  sites: t.region,
  ints: t.ints,
  float: t.float,
  range: t.range,
  moves: t.moves,
};
const ANY = either(KINDS);

export type QueryKind = keyof typeof KINDS;
export type Queried = ValueOf<typeof ANY>;

export interface Query {
  readonly syntax: Syntax;
  /** What to take it for, where it could be several things. */
  readonly kind?: QueryKind;
}

export const isQueryKind = (name: string): name is QueryKind => Object.hasOwn(KINDS, name);

export const queryType = ({ kind }: Query): Type<Queried> => (kind ? either({ [kind]: KINDS[kind] }) : ANY);

/** Adds the export `query`, which writes 64-bit floats or move records at `top` and gives the address where they end. */
export function addQuery(rt: Runtime, value: Queried): void {
  rt.module.exported("query", { result: "i32" }, () => {
    const g = Scope.routine(rt);
    const streams = rt.use(Streams);
    const put = (number: Expr) => ir.store("f64", streams.take(8), number);
    rt.renewBudget();
    return ir.withValue(streams.top, streams.top, () => {
      const number = value.int ?? value.boolean ?? value.float;
      if (number) put(ir.pin(number(g)));
      (value.sites ?? value.ints)?.(g).forEach(put);
      for (const bound of Object.values(value.range?.(g) ?? {})) put(bound);
      value.moves?.(g, new Sink(rt, { kind: "list" }));
      return streams.top;
    });
  });
}
