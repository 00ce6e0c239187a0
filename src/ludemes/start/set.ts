import { type Expr, ir } from "../../ir/index.js";
import type { IntList, Scope } from "../../runtime/index.js";
import {
  numbersOf,
  Remembered,
  rememberValue,
  runAction,
  setAmount,
  setCount,
  setHidden,
  setScore,
  setTeam,
  valuesList,
} from "../../runtime/index.js";
import { regionOf, siteOrRegion } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { numberOf, playersOf, type Role, role, whoOf } from "../roles.js";
import { siteLabelled } from "../setup/names.js";
import { list, named, oneOrMore, opt } from "../signature.js";
import * as t from "../types.js";
import { forEachListed, noteStep, placePiece, type SiteList } from "./steps.js";

/** A player stands for the piece with their number, whoever owns it. */
function pieceFor(g: Scope, who: Role): Expr {
  const number = numberOf(g, who);
  if (who !== "Neutral" && who !== "Shared" && who !== "All") return number;
  return ir.int(g.equipment.pieces.find(({ index, owner }) => index > 0 && owner === number.constant)?.index ?? number);
}

function claim(g: Scope, who: Role, type = g.board.use, sites: SiteList): void {
  const what = ir.hold(pieceFor(g, who));
  ir.when(what.sub(1).below(g.equipment.pieces.length - 1), () =>
    forEachListed(g, type, sites, (site) => placePiece(g.rt, type, site, what)),
  );
}

export const setOwnerOfSite = ludeme({
  name: "set",
  returns: t.startRule,
  doc: "Puts on a site the piece that has a player's number, or the first neutral or shared piece.",
  params: { role, type: opt(t.siteType), site: opt(t.int), coord: opt(named(t.string)) },
  examples: [{ lud: '(set P2 coord:"B2")', shows: "(who at:5)", gives: "2" }],
  lower(g, { role: who, type = g.board.use, site, coord }) {
    const given = coord === undefined ? site : t.constant(siteLabelled(g.equipment, type, coord));
    claim(g, who, type, { sites: given && [given] });
  },
});

export const setOwnerOfSites = ludeme({
  name: "set",
  returns: t.startRule,
  doc: "Puts on each of some sites the piece that has a player's number, or the first neutral or shared piece.",
  params: { role, type: opt(t.siteType), sites: opt(list(t.int)), region: opt(t.region), coords: opt(list(t.string)) },
  examples: [{ lud: "(set P1 (sites Left))", shows: "(sites Occupied by:P1)", gives: "{0 4 8 12}" }],
  lower: (g, a) => claim(g, a.role, a.type, a),
});

export const setStartCount = ludeme({
  name: "set Count",
  returns: t.startRule,
  doc: "Makes some sites hold so many of the last piece of the equipment, without an owner, as seeds are held.",
  params: { count: t.int, type: opt(t.siteType), site: opt(named(t.int, "at")), region: opt(named(t.region, "to")) },
  exactlyOne: [["site", "region"]],
  features: ["counts", "ownerless piles"],
  examples: [{ lud: "(set Count 4 to:(sites Bottom))", shows: "(count in:(sites Board))", gives: "16" }],
  lower(g, { count, type = g.board.use, ...where }) {
    const { rt } = g;
    const fill = rt.func(`start count ${type}`, { params: 2 }, (to, seeds) => {
      runAction(rt, setCount({ type, to, what: rt.equipment.pieces.length - 1, count: seeds }));
      noteStep(rt, type, to);
    });
    regionOf(g, where)
      .settled()
      .forEach((site) => ir.call(fill, site, count(g)));
  },
});

const setAccount = (kind: "Score" | "Amount", action: typeof setScore, everyone: readonly Role[], doc: string) =>
  ludeme({
    name: `set ${kind}`,
    returns: t.startRule,
    doc,
    params: { role: opt(role), value: t.int },
    features: kind === "Score" ? ["scores"] : [],
    examples: [{ lud: `(set ${kind} P2 10)`, shows: `(${kind.toLowerCase()} P2)`, gives: "10" }],
    lower(g, a) {
      const value = ir.hold(a.value(g));
      const give = (player: Expr) => runAction(g.rt, action({ player, value }));
      if (a.role === undefined || everyone.includes(a.role)) ir.range(1, g.equipment.players + 1, give);
      else give(numberOf(g, a.role));
      noteStep(g.rt);
    },
  });

export const setAccounts = [
  setAccount("Score", setScore, ["Each", "All"], "Sets the score that a player, or Each, begins with."),
  setAccount("Amount", setAmount, [], "Sets the amount that a player has to bet. Without a role, it sets everyone's."),
];

export const setStartTeam = ludeme({
  name: "set Team",
  returns: t.startRule,
  doc: "Puts players in the team with this number. Those who are not in the game are passed over.",
  params: { team: t.int, roles: list(role) },
  features: ["teams"],
  concepts: ["Team"],
  examples: [{ lud: "(set Team 2 {P1 P2})", shows: "(id TeamMover)", gives: "2" }],
  lower(g, { team, roles }) {
    const value = ir.hold(team(g));
    valuesList(
      g.rt,
      roles.map((one) => ir.hold(numberOf(g, one))),
    ).forEach((player) =>
      ir.when(player.sub(1).below(g.equipment.players), () => {
        runAction(g.rt, setTeam({ player, value }));
        noteStep(g.rt);
      }),
    );
  },
});

const includes = (values: IntList, wanted: Expr) =>
  ir.search(false, (answer) => values.forEach((value) => ir.when(value.eq(wanted), () => answer(true))));

export const setRememberValue = ludeme({
  name: "set RememberValue",
  returns: t.startRule,
  doc: "Remembers a number that is not negative, or each site of a region. With `unique`, one that is in the list already is left out.",
  params: { name: opt(t.string), values: siteOrRegion, unique: opt(named(t.bool)) },
  examples: [
    { lud: '(set RememberValue "Marked" (sites Left))', shows: '(values Remembered "Marked")', gives: "{0 4 8 12}" },
  ],
  lower(g, { name, values, unique }) {
    const sites = numbersOf(g.rt, regionOf(g, values));
    const once = ir.hold(unique?.(g) ?? 0);
    sites.forEach((value) =>
      ir.unless(
        ir.all(once, () => includes(g.use(Remembered).values(name), value)),
        () => {
          runAction(g.rt, rememberValue({ name, value }));
          noteStep(g.rt);
        },
      ),
    );
  },
});

export const setStartHidden = ludeme({
  name: "set Hidden",
  returns: t.startRule,
  doc: "Hides from some players what is on some sites, or only the listed facts about it. With False it shows them.",
  params: {
    aspects: opt(oneOrMore(t.hiddenData)),
    type: opt(t.siteType),
    site: opt(named(t.int, "at")),
    region: opt(t.region),
    level: opt(named(t.int)),
    hidden: opt(t.bool),
    to: named(role),
  },
  exactlyOne: [["site", "region"]],
  features: ["hiding"],
  concepts: ["HiddenInformation"],
  examples: [{ lud: "(set Hidden (sites Top) to:P1)", shows: "(sites Hidden to:P1)", gives: "{12 13 14 15}" }],
  lower(g, a) {
    const { rt } = g;
    const { type = g.board.use } = a;
    const sites = regionOf(g, a).settled();
    const [level, hidden] = [ir.hold(a.level?.(g) ?? 0), ir.hold(a.hidden?.(g) ?? 1)];
    const players = ir.hold(playersOf(g, whoOf(a.to)));
    for (const hiding of a.aspects?.map((one) => `hidden${one}` as const) ?? ["hidden" as const]) {
      const hide = rt.func(`start ${hiding} ${type}`, { params: 4 }, (to, mask, at, on) =>
        ir.eachBit(mask, (player) => {
          runAction(rt, setHidden({ type, to, hiding, player, hidden: on, level: at }));
          noteStep(rt, type, to);
        }),
      );
      sites.forEach((site) => ir.call(hide, site, players, level, hidden));
    }
  },
});
