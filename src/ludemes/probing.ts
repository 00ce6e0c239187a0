/** Which probe goes around a ludeme in a build that is made for tracing. */
import type { Expr } from "../ir/index.js";
import { type IntList, type Probe, Probes, type Region, type Scope, type Sink } from "../runtime/index.js";
import type { Use } from "./declaration.js";

/** The uses from which a rule takes the ends of its moves. */
const ends = new WeakMap<Use, Probe["end"]>();

function markEnds(use: Use, end: Probe["end"]): void {
  for (const child of use.children) {
    const { name } = child.ludeme.returns;
    const param = Object.keys(use.written).find((key) => use.written[key] === child.form);
    const isSite = name === "int" && param !== undefined && Object.hasOwn(Object(use.args[param]), "site");
    if (name === "from" || name === "to") markEnds(child, name);
    else if (name === "sites" || isSite) ends.set(child, end);
  }
}

/** `V` is the kind of value that the ludeme's category stands for, which its name tells. */
export function probed<V>(g: Scope, use: Use, [first]: readonly unknown[], lower: () => V): V {
  const probes = g.use(Probes);
  const { form: span, ludeme } = use;
  const as = <T>() => lower as unknown as () => T;
  switch (ludeme.returns.name) {
    case "moves":
      markEnds(use, "either");
      return probes.around({ kind: "rule", span, ludeme, mode: (first as Sink).mode.kind }, g, lower);
    case "boolean":
      return probes.test({ kind: "test", span, ludeme }, g, as<Expr>()) as V;
    case "int":
      return probes.number({ kind: "number", span, ludeme, end: ends.get(use) }, g, as<Expr>()) as V;
    case "sites":
      return probes.sites({ kind: "sites", span, ludeme, end: ends.get(use) }, g, as<Region>()) as V;
    case "ints":
      return probes.numbers({ kind: "numbers", span, ludeme }, as<IntList>()) as V;
    case "end":
    case "end rule":
    case "result":
      return probes.around({ kind: ludeme.returns.name, span, ludeme }, g, lower);
    default:
      return lower();
  }
}
