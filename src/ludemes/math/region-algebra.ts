/** Making sets of sites out of numbers and out of other sets. */

import { ir } from "../../ir/index.js";
import type { Region, RegionCode, Scope } from "../../runtime/index.js";
import { includes, Random, valuesList } from "../../runtime/index.js";
import { regionOf, siteOrRegion } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { eachListedPlayer, eachTeam } from "../roles.js";
import { sitesMeeting } from "../sieve.js";
import { list, named, opt } from "../signature.js";
import * as t from "../types.js";

const NOWHERE: RegionCode = (g) => g.regions.fixed([]);
/** A longer chain of sets is worked out at once, rather than again at each use. */
const LONGEST_CHAIN = 3;

const OPERATIONS = [
  { name: "union", join: ir.any, two: "either of two sets", many: "any of some sets", gives: "{1 2 3}" },
  { name: "intersection", join: ir.all, two: "both of two sets", many: "all of some sets", gives: "{2}" },
] as const;

export const regionOperations = OPERATIONS.flatMap(({ name, join, two, many, gives }) => {
  const lower = (g: Scope, codes: readonly RegionCode[]): Region => {
    const regions = codes.map((code) => code(g));
    const fixed = regions.filter((region) => region.fixed);
    const computed = regions.filter((region) => !region.fixed);
    const [first = NOWHERE(g), ...rest] = [...fixed, ...computed];
    const combined = rest.reduce((a, b) => a[name](b), first);
    return computed.length > LONGEST_CHAIN ? combined.settled() : combined;
  };
  const ofTwo = ludeme({
    name,
    returns: t.region,
    doc: `The sites that are in ${two}.`,
    params: { a: t.region, b: t.region },
    examples: [{ lud: `(${name} (sites {1 2}) (sites {2 3}))`, gives }],
    lower: (g, { a, b }) => lower(g, [a, b]),
    contains: (_, { a, b }, site, contains) => join(...[a, b].map((code) => () => contains(code, site))),
  });
  const ofMany = ludeme({
    name,
    returns: t.region,
    doc: `The sites that are in ${many}.`,
    params: { sets: list(t.region) },
    examples: [{ lud: `(${name} {(sites {1 2}) (sites {2 3}) (sites {2})})`, gives }],
    lower: (g, { sets }) => lower(g, sets),
    contains: (_, { sets }, site, contains) =>
      sets.length === 0 ? ir.int(0) : join(...sets.map((code) => () => contains(code, site))),
  });
  return [ofTwo, ofMany];
});

export const regionDifference = ludeme({
  name: "difference",
  returns: t.region,
  doc: "A set of sites without those of another set, or without one site.",
  params: { source: t.region, without: siteOrRegion },
  examples: [{ lud: "(difference (sites {1 2 3}) 2)", gives: "{1 3}" }],
  lower: (g, { source, without }) => source(g).difference(regionOf(g, without)),
  contains: (g, { source, without }, site, contains) =>
    ir.all(contains(source, site), () =>
      (without.region ? contains(without.region, site) : regionOf(g, without).has(site)).not(),
    ),
});

export const regionIf = ludeme({
  name: "if",
  returns: t.region,
  doc: "The sites `yes` if a condition holds, and else `no`, which is empty if it is left out.",
  params: { condition: t.bool, yes: t.region, no: opt(t.region, NOWHERE) },
  examples: [{ lud: "(if (= 2 (mover)) (sites {1}) (sites {2}))", gives: "{2}" }],
  lower(g, { condition, yes, no }) {
    const test = ir.hold(condition(g));
    const overflowing = new Set<RegionCode>();
    const side = (code: RegionCode) => () => {
      const region = code(g);
      if (region.overflow) overflowing.add(code);
      return region;
    };
    const chosen = g.regions.choose(test, side(yes), side(no));
    if (overflowing.size === 0 || test.constant !== undefined) return chosen;
    return chosen.withOverflow((visit) => {
      const again = (code: RegionCode) => () => void (overflowing.has(code) && code(g).overflow?.(visit));
      ir.when(test, again(yes), again(no));
    });
  },
  contains: (g, { condition, yes, no }, site, contains) =>
    ir.choose(
      condition(g),
      () => contains(yes, site),
      () => contains(no, site),
    ),
});

export const sitesListed = ludeme({
  name: "sites",
  returns: t.region,
  doc: "The sites with the given numbers. Negative ones are left out.",
  params: { sites: list(t.int) },
  examples: [{ lud: "(sites {5 (mover) -1 5})", gives: "{1 5}" }],
  lower(g, { sites }) {
    const values = sites.map((site) => ir.hold(site(g)));
    const fixed = g.regions.fixed(values.flatMap((value) => value.constant ?? []));
    const computed = values.filter((value) => value.constant === undefined);
    const high = computed.filter((value) => value.max >= g.regions.capacity);
    const all =
      computed.length <= 1
        ? fixed.union(g.regions.single(computed[0] ?? -1))
        : g.regions.build((set) => {
            set.addAll(fixed);
            for (const value of computed) set.add(value);
          });
    if (all.fixed || (high.length === 0 && !fixed.overflow)) return all;
    return all.withOverflow((visit) => {
      fixed.overflow?.(visit);
      g.regions.overflowOf(valuesList(g.rt, high))(visit);
    });
  },
  contains: (g, { sites }, site) => {
    const values = sites.map((one) => ir.hold(one(g)));
    const fixed = g.regions.fixed(values.flatMap((value) => value.constant ?? []));
    const computed = values.filter((value) => value.constant === undefined);
    return computed.reduce((found, value) => found.or(value.eq(site).and(site.ge(0))), fixed.has(site));
  },
});

export const sitesOfList = ludeme({
  name: "sites",
  returns: t.region,
  doc: "The sites whose numbers are in a list.",
  params: { sites: t.ints },
  examples: [{ lud: "(sites (array {5 (mover) 5}))", gives: "{1 5}" }],
  lower(g, { sites }) {
    const numbers = sites(g);
    const region = g.regions.ofList(numbers);
    return region.fixed ? region : region.withOverflow(g.regions.overflowOf(numbers));
  },
  contains: (g, { sites }, site) => includes(sites(g), site).and(site.ge(0)),
});

export const sitesWhere = ludeme({
  name: "forEach",
  returns: t.region,
  doc: "The sites of a set at which a condition holds, which sees each as `(site)`.",
  params: { sites: t.region, if: named(t.bool) },
  examples: [{ lud: "(forEach (sites {1 2 3}) if:(is Odd (site)))", gives: "{1 3}" }],
  lower: (g, args) => sitesMeeting(g, args.sites(g), args.if, "site"),
  contains: (g, args, site, contains) => ir.all(contains(args.sites, site), () => args.if(g.with({ site }))),
});

/** The union of `sites` over the scopes that `each` gives. */
function gathered(g: Scope, sites: RegionCode, each: (body: (inner: Scope) => void) => void): Region {
  let overflows = false;
  const all = g.regions.build((set) =>
    each((inner) => {
      const region = sites(inner);
      overflows ||= region.overflow !== undefined;
      set.addAll(region);
    }),
  );
  return overflows ? all.withOverflow((visit) => each((inner) => sites(inner).overflow?.(visit))) : all;
}

export const sitesGathered = [
  ludeme({
    name: "forEach",
    returns: t.region,
    doc: "The union of `sites` over each site of the set `of`, which it sees as `(site)`.",
    params: { of: named(t.region), sites: t.region },
    examples: [{ lud: "(forEach of:(sites {1 2}) (sites {(+ 4 (site))}))", gives: "{5 6}" }],
    lower: (g, { of, sites }) => gathered(g, sites, (body) => of(g).forEach((site) => body(g.with({ site })))),
  }),
  ludeme({
    name: "forEach",
    returns: t.region,
    doc: "The union of `sites` over a list of players, each of whom it sees as `(player)`.",
    params: { players: t.ints, sites: t.region },
    examples: [{ lud: "(forEach (array {1 2}) (sites {(+ 4 (player))}))", gives: "{5 6}" }],
    lower: (g, { players, sites }) => gathered(g, sites, (body) => eachListedPlayer(g, players, body)),
  }),
  ludeme({
    name: "forEach Team",
    returns: t.region,
    doc: "The union of `sites` over the teams, whose players it sees as `(team)`.",
    params: { sites: t.region },
    examples: [{ lud: "(forEach Team (sites {(+ (team))}))", given: { start: "(set Team 1 {P1 P2})" }, gives: "{3}" }],
    lower: (g, { sites }) => gathered(g, sites, (body) => eachTeam(g, body)),
  }),
];

export const sitesRandom = ludeme({
  name: "sites Random",
  returns: t.region,
  doc: "`num` sites drawn from a set, or all of it if it has no more. By default, one of the empty cells.",
  params: { sites: opt(t.region), num: opt(named(t.int), t.constant(1)) },
  features: ["chance"],
  concepts: ["Chance"],
  examples: [{ lud: "(sites Random (sites {1 2 3}) num:2)", shows: "(count Sites in:#)", gives: "2" }],
  lower(g, { sites, num }) {
    const left = g.regions.set();
    left.assign(sites?.(g) ?? g.pieces.empty("Cell"));
    const size = left.region.count();
    const wanted = num(g).atMost(size);
    return g.regions.build((drawn) =>
      ir.range(0, wanted, (taken) => {
        const site = left.region.nth(g.use(Random).outcome(size.sub(taken)));
        left.remove(site);
        drawn.add(site);
      }),
    );
  },
});
