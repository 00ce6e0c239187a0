/** What a puzzle asks of its values. A constraint holds as long as the sites that are still open could yet meet it. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir, Lists, type Row, Table } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { Entries, PUZZLE } from "../../runtime/index.js";
import { ludeme, useOf } from "../code.js";
import { NamedRegions } from "../setup/named-regions.js";
import { list, named, opt } from "../signature.js";
import * as t from "../types.js";
import { familiesOf, forEachGroup } from "./families.js";
import { puzzle } from "./staging.js";

type Sites = Pick<Row, "forEach">;

const shared = { returns: t.bool, features: [PUZZLE] } as const;
const ROWS = "(regions Rows)";

/** Whether nothing in `body` fails. */
const holds = (body: (failIf: (test: Expr) => void) => void): Expr =>
  ir.search(true, (answer) => body((test) => ir.when(test, () => answer(false))));

/** Whether what the values of some sites contribute has gone past a total, or falls short of it with none open. */
function misses(g: Scope, type: SiteUse, sites: Sites, total: Int, share: (value: Expr) => Int): Expr {
  const entries = g.use(Entries);
  const [sum, isOpen] = [ir.variable(0), ir.variable(false)];
  sites.forEach((site) =>
    ir.when(
      entries.isSet(type, site),
      () => sum.increment(share(entries.valueAt(type, site))),
      () => isOpen.set(true),
    ),
  );
  return isOpen.select(sum.gt(total), sum.ne(total));
}

/** The regions that are written out and whose name contains `name`, each part by itself. */
function forEachPlainRegion(g: Scope, body: (sites: Sites) => void, name = ""): void {
  const regions = g.equipment.regions.filter((region) => region.name.includes(name));
  const parts = regions.flatMap((region) => region.parts);
  const fixed = parts.map((part) => ir.dryRun(() => part(g)).fixed);
  forEachGroup(
    g.rt.memo(`plain regions ${name}`, () => new Lists(fixed.flatMap((sites) => (sites ? [sites] : [])))),
    body,
  );
  for (const region of regions)
    for (const part of region.parts.filter((one) => !fixed[parts.indexOf(one)]))
      body(region.parts.length === 1 ? g.use(NamedRegions).sites(g, [region]) : part(g));
}

export const allDifferent = ludeme({
  ...shared,
  name: "all Different",
  doc: "Whether no value comes twice in a region, by default in each that the equipment declares. The value 0 may not come at all, unless it is an exception.",
  params: { type: opt(t.siteType), region: opt(t.region), except: opt(named(t.int)), excepts: opt(named(list(t.int))) },
  atMostOne: [["except", "excepts"]],
  examples: [
    {
      lud: "(all Different)",
      given: puzzle("#", ROWS),
      shows: "legal",
      gives: "set:A2:1 set:A2:2 set:B1:2 set:B2:1 set:B2:2",
    },
  ],
  lower(g, { type = g.board.use, region, except, excepts = except ? [except] : [] }) {
    const entries = g.use(Entries);
    const exceptions = excepts.map((exception) => ir.hold(exception(g)));
    const bytes = 8 * Math.ceil(g.equipment.pieces.length / 8);
    const seen = ir.scratch(bytes);
    return holds((failIf) => {
      const check = (sites: Sites) => {
        ir.fill(seen, 0, bytes);
        sites.forEach((site) => {
          const value = entries.valueAt(type, site);
          ir.when(ir.all(entries.isSet(type, site), ...exceptions.map((one) => one.ne(value))), () => {
            failIf(value.not().or(ir.load("u8", seen.add(value))));
            ir.store("u8", seen.add(value), 1);
          });
        });
      };
      if (region) return check(region(g));
      forEachPlainRegion(g, check);
      // The lines through a site matter only once something stands on it.
      for (const { name, groups } of familiesOf(g))
        forEachGroup(groups, (sites, site) =>
          ir.when(name !== "AllDirections" || entries.valueAt(type, site), () => check(sites)),
        );
    });
  },
});

const totalling = {
  type: opt(t.siteType),
  region: opt(t.region),
  of: opt(named(t.int)),
  name: opt(t.string),
  total: t.int,
};

export const isSum = ludeme({
  ...shared,
  name: "is Sum",
  doc: "Whether the values in a region can still add up to `total`. By default it asks this of each region of the equipment whose `name` fits. A total of `(hint)` is asked only of families, and is each region's own hint.",
  params: totalling,
  examples: [{ lud: "(is Sum (sites Bottom) 3)", given: puzzle("#", ROWS), shows: "legal", gives: "set:B1:2" }],
  lower(g, { type = "Cell", region, name, total }) {
    const isWrong = (sites: Sites, scope = g) => misses(g, type, sites, ir.hold(total(scope)), (value) => value);
    if (region) return isWrong(region(g)).not();
    const families = familiesOf(g, name);
    const hints = new Table(g.equipment.hints[type].map((hint) => hint.value));
    const isHint = useOf(total)?.ludeme.name === "hint";
    const hasPlain =
      !isHint && g.equipment.regions.some((one) => one.parts.length > 0 && one.name.includes(name ?? ""));
    const bug = "without a region, Ludii sums only families such as Rows, and no region that is written out";
    const sumsPlain = hasPlain && !g.rt.followsBug("quirk/sum-of-families", bug);
    return holds((failIf) => {
      if (sumsPlain) forEachPlainRegion(g, (sites) => failIf(isWrong(sites)), name);
      for (const { groups } of families)
        forEachGroup(groups, (sites, place) => failIf(isWrong(sites, isHint ? g.with({ hint: hints.get(place) }) : g)));
    });
  },
});

export const isCount = ludeme({
  ...shared,
  name: "is Count",
  doc: "Whether a region can still come to hold the value `of`, by default 1, exactly `total` times. Without a region it is false.",
  params: totalling,
  examples: [
    {
      lud: "(is Count (sites Board) of:1 1)",
      given: puzzle("(forAll Cell #)", ROWS),
      shows: "legal",
      gives: "set:A2:2 set:B1:2 set:B2:2",
    },
  ],
  lower(g, { type = g.board.use, region, of, total }) {
    if (!region) return ir.int(false);
    const wanted = ir.hold(of?.(g) ?? 1);
    return misses(g, type, region(g), ir.hold(total(g)), (value) => value.eq(wanted)).not();
  },
});

export const isUnique = ludeme({
  ...shared,
  name: "is Unique",
  doc: "Whether no two full regions of a family, such as two rows, have the same values in the same order.",
  params: { type: opt(t.siteType, "Cell") },
  examples: [
    { lud: "(is Unique)", given: puzzle("#", ROWS, "(set {{0 1} {1 2} {2 1}})"), shows: "legal", gives: "set:B2:1" },
  ],
  lower(g, { type }) {
    const entries = g.use(Entries);
    const isFull = (sites: Row) => holds((failIf) => sites.forEach((site) => failIf(entries.isSet(type, site).not())));
    const begins = (whole: Row, part: Row) =>
      holds((failIf) => {
        failIf(whole.length.lt(part.length));
        ir.range(0, part.length, (i) =>
          failIf(entries.valueAt(type, whole.at(i)).ne(entries.valueAt(type, part.at(i)))),
        );
      });
    return holds((failIf) => {
      for (const { groups } of familiesOf(g))
        forEachGroup(groups, (one, place) =>
          ir.when(isFull(one), () =>
            ir.range(place.add(1), groups.lists.length, (later) => {
              const other = groups.get(later);
              failIf(ir.all(isFull(other), () => begins(other, one)));
            }),
          ),
        );
    });
  },
});
