/** What the dice show. */
import { ir, Table } from "../../ir/index.js";
import { Dice } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { byRole } from "../roles.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { loaded } from "./scenes.js";

export const countPips = ludeme({
  name: "count Pips",
  returns: t.int,
  doc: "The sum of the pips on a player's dice, by default the shared ones, whether they are spent or not. Only `role` and `of` have an effect.",
  params: {
    type: opt(t.siteType),
    role: opt(byRole),
    of: opt(named(t.int)),
    name: opt(t.string),
    in: opt(named(t.region)),
    if: opt(named(t.bool)),
  },
  atMostOne: [["role", "of"]],
  features: ["chance"],
  concepts: ["Dice"],
  examples: [{ lud: "(count Pips)", given: loaded(2, 3), gives: "5" }],
  lower(g, { role, of }) {
    const { sets, sums } = g.use(Dice);
    const shared = g.equipment.players + 1;
    const byOwner = Array.from({ length: shared + 1 }, (_, owner) => sets.findIndex((set) => set.owner === owner));
    return sums.at(new Table(byOwner).get((of ?? role?.number)?.(g) ?? shared));
  },
});

export const face = ludeme({
  name: "face",
  returns: t.int,
  doc: "The pips that the die on a site shows, or -1 if there is none.",
  params: { site: t.int },
  concepts: ["Dice"],
  examples: [{ lud: "(face 17)", given: loaded(2, 3), gives: "3" }],
  lower: (g, { site }) => g.use(Dice).pipsAt(site(g)),
});

export const isAnyDie = ludeme({
  name: "is AnyDie",
  returns: t.bool,
  doc: "Whether a die of the first set has this many `pips` left. A spent die has 0.",
  params: { pips: opt(t.int) },
  features: ["chance"],
  concepts: ["Dice"],
  examples: [{ lud: "(is AnyDie 3)", given: loaded(2, 3), gives: "true" }],
  lower(g, { pips }) {
    const dice = g.use(Dice);
    if (!pips || dice.sets.length === 0) return ir.int(false);
    const wanted = ir.hold(pips(g));
    return ir.any(...dice.numbersIn(dice.sets[0]).map((die) => dice.unspent.get(die).eq(wanted)));
  },
});

export const allDiceUsed = ludeme({
  name: "all DiceUsed",
  returns: t.bool,
  doc: "Whether no die has any pips left to spend.",
  params: {},
  features: ["chance"],
  concepts: ["Dice"],
  examples: [
    {
      lud: "(all DiceUsed)",
      given: { ...loaded(2), play: '(forEach Die (move Add (piece "Disc1") (to (pips))))' },
      after: "Disc1@C1",
      gives: "true",
    },
  ],
  lower(g) {
    const { sites, unspent } = g.use(Dice);
    return sites.reduce((left, _, die) => left.or(unspent.get(die)), ir.int(0)).not();
  },
});

export const allDiceEqual = ludeme({
  name: "all DiceEqual",
  returns: t.bool,
  doc: "Whether the last roll turned up the same face on every die. Faces are compared by their place, not their pips.",
  params: {},
  features: ["chance"],
  concepts: ["Dice"],
  examples: [
    {
      lud: "(all DiceEqual)",
      given: { ...loaded(2, 2), play: "(move Pass (then (roll)))" },
      after: "pass",
      gives: "true",
    },
  ],
  lower: (g) => g.use(Dice).allEqual.get().within(0, 1),
});
