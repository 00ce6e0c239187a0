/** The cost and the phase of a site, which only start rules change. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Field, Runtime, Scope } from "../../runtime/index.js";
import { regionOf } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { noteStep } from "./steps.js";

type Fact = "Cost" | "Phase";

function siteFacts(rt: Runtime, fact: Fact, type: SiteUse): Field {
  const { topology } = rt.equipment;
  const name = `${fact} by ${type}`;
  const initial = fact === "Phase" ? (site: number) => topology.phase(type, site) : 0;
  return rt.memo(name, () => rt.layout.field(name, { role: "derived", length: topology.count(type), initial }));
}

export const phaseInPlay = (g: Scope, type: SiteUse, site: Expr): Expr => siteFacts(g.rt, "Phase", type).at(site, -1);

const setFact = (fact: Fact, doc: string, shows: string) =>
  ludeme({
    name: `set ${fact}`,
    returns: t.startRule,
    doc,
    params: { value: t.int, type: opt(t.siteType), site: opt(named(t.int, "at")), region: opt(named(t.region, "to")) },
    exactlyOne: [["site", "region"]],
    features: [`set ${fact}`],
    examples: [{ lud: `(set ${fact} 3 to:(sites Bottom))`, shows, gives: "3" }],
    lower(g, { value, type = g.board.use, ...where }) {
      regionOf(g, where).forEach((site) => {
        siteFacts(g.rt, fact, type).setAt(site, value(g));
        noteStep(g.rt, type, site);
      });
    },
  });

export const setFacts = [
  setFact("Cost", "Gives some sites of the board a cost.", "(cost at:1)"),
  setFact(
    "Phase",
    "Changes what `(phase ...)` says of some sites. `(sites Phase ...)` stays as it was.",
    "(phase of:(last To))",
  ),
];

export const cost = ludeme({
  name: "cost",
  returns: t.int,
  doc: "The cost of a site, or the sum over a region. The sites are cells unless a type is given, whatever the board is played on.",
  params: { type: opt(t.siteType, "Cell"), site: opt(named(t.int, "at")), region: opt(named(t.region, "in")) },
  exactlyOne: [["site", "region"]],
  examples: [{ lud: "(cost in:(sites Left))", given: { start: "(set Cost 2 to:(sites Board))" }, gives: "8" }],
  lower(g, { type, ...where }) {
    const sum = ir.variable(0);
    regionOf(g, where).forEach((site) => sum.increment(siteFacts(g.rt, "Cost", type).at(site)));
    return ir.hold(sum);
  },
});
