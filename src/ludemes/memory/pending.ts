/** What one move leaves for the next. */
import { ir } from "../../ir/index.js";
import { Pending, setPending, Visited } from "../../runtime/index.js";
import { siteOrRegion } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { movesLudeme } from "../moves.js";
import { opt } from "../signature.js";
import * as t from "../types.js";

const afterSetting = (values: string) => ({
  given: { play: `(move Pass (then (set Pending ${values})))` },
  after: "pass",
});

export const leavePending = movesLudeme({
  name: "set Pending",
  doc: "Leaves a number, by default 1, or some sites pending until the next move begins.",
  dropsThen: true,
  params: { values: opt(siteOrRegion, {}) },
  concepts: ["Pending"],
  examples: [{ lud: "(set Pending)", shows: "(value Pending)", gives: "1" }],
  lower(g, { values: { site, region } }, out) {
    const sites = region?.(g);
    if (!sites) out.add({}, (move) => move.act(setPending({ value: site?.(g) ?? -1 })));
    else
      ir.unless(sites.isEmpty(), () =>
        out.add({}, (move) => sites.forEach((value) => move.act(setPending({ value })))),
      );
  },
});

export const isPending = ludeme({
  name: "is Pending",
  returns: t.bool,
  doc: "Whether any number is pending.",
  params: {},
  examples: [{ lud: "(is Pending)", ...afterSetting("0"), gives: "true" }],
  lower: (g) => g.use(Pending).isSet(),
});

export const pendingValue = ludeme({
  name: "value Pending",
  returns: t.int,
  doc: "The number that is pending, or 0 unless there is exactly one.",
  params: {},
  examples: [
    { lud: "(value Pending)", ...afterSetting("700"), gives: "700" },
    { lud: "(value Pending)", ...afterSetting("(sites {2 3})"), gives: "0" },
  ],
  lower: (g) => g.use(Pending).value(),
});

export const pendingSites = ludeme({
  name: "sites Pending",
  returns: t.region,
  doc: "The sites whose numbers are pending.",
  params: { type: opt(t.siteType) },
  examples: [{ lud: "(sites Pending)", ...afterSetting("(sites {2 3})"), gives: "{2 3}" }],
  lower: (g) => g.use(Pending).sites.region(),
});

export const isVisited = ludeme({
  name: "is Visited",
  returns: t.bool,
  doc: "Whether an earlier move of this turn started from a site or ended on it.",
  params: { site: t.int },
  examples: [
    {
      lud: "(is Visited 1)",
      given: { play: "(move Add (to (sites Empty)) (then (moveAgain)))" },
      after: "Disc1@B1 Disc1@C1",
      gives: "true",
    },
  ],
  lower: (g, { site }) => g.use(Visited).has(site(g)),
});
