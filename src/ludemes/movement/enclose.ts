import type { SiteUse } from "../../board/index.js";
import { type Expr, ir, type Row } from "../../ir/index.js";
import type { Scope, Sink, SiteSet } from "../../runtime/index.js";
import { fixedDirections, overridable } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { useOf } from "../code.js";
import type { Use } from "../declaration.js";
import { movesLudeme } from "../moves.js";
import { type Args, named, opt } from "../signature.js";
import * as t from "../types.js";
import { directionsParam, lastTo, startingFrom } from "./common.js";
import { SiteQueue } from "./site-queue.js";
import { enemyAt, fateOf, strikeBetween } from "./victims.js";

const CONTENTS = ["is Friend", "is Enemy", "is Empty"];

/** What a condition asks a site to hold, as Ludii reads it from the text: `not` turns one content into the other two. */
function contentsTested(use: Use): string[] {
  const { ludeme, children } = use.original ?? use;
  const { name } = ludeme;
  const found = [name, ...children.flatMap(contentsTested)];
  const tested = CONTENTS.filter((content) => found.includes(content));
  return name === "not" && tested.length > 0 ? CONTENTS.filter((content) => content !== tested[0]) : tested;
}

/** Whether a walk from the first site around a group, always to the first neighbour left, visits them all. */
function isOneWall(g: Scope, type: SiteUse, group: SiteQueue, inside: SiteSet, around: (site: Expr) => Row): Expr {
  const wall = g.regions.set();
  const current = ir.variable(-1);
  group.forEach((member) =>
    around(member).forEach((site) =>
      ir.unless(inside.has(site), () => {
        wall.add(site);
        current.set(current.lt(0).select(site, current));
      }),
    ),
  );
  const hasWall = current.ge(0);
  ir.loopWhile(
    () => current.ge(0),
    () => {
      wall.remove(current);
      const next = g.board.steps(type, ir.hold(current), fixedDirections("All"));
      current.set(ir.search(-1, (answer) => next.forEach((site) => ir.when(wall.has(site), () => answer(site)))));
    },
  );
  return hasWall.and(wall.region.isEmpty());
}

const params = {
  type: opt(t.siteType),
  from: opt(clause.from),
  directions: directionsParam,
  between: opt(clause.between),
  numException: opt(named(t.int), t.constant(0)),
};

/** Whether empty sites are targets, so that the sites around a group must form one chain. */
export function needsOneWall({ between }: Args<typeof params>): boolean {
  const condition = useOf(between?.if);
  return condition !== undefined && contentsTested(condition).includes("is Empty");
}

/** Captures the groups next to the piece on one site. */
export const captureAround = overridable((g: Scope, a: Args<typeof params>, origin: Expr, out: Sink): void => {
  const { type = g.board.use, directions, between, numException } = a;
  const isTarget = (site: Expr) => (between?.if ?? enemyAt(type, "between"))(g.with({ between: site }));
  const isEmpty = (site: Expr) => g.pieces.at(type, site).what().not();
  const around = (site: Expr) => g.board.neighbours(type, site, directions(g, { type, site }));

  const exceptions = ir.hold(numException(g));
  const done = g.regions.set();
  around(origin).forEach((seed, { continue: spare }) => {
    const mayBeGap = () => ir.all(exceptions.gt(0), () => isEmpty(seed));
    ir.unless(
      ir.all(done.has(seed).not(), () => ir.any(isTarget(seed), mayBeGap)),
      spare,
    );
    const left = ir.variable(exceptions.sub(mayBeGap()));
    const inside = g.regions.set();
    const group = new SiteQueue(g.board.count(type));
    inside.add(seed);
    group.push(seed);
    group.forEach((member) => {
      around(member).forEach((site, loop) => {
        ir.when(inside.has(site), loop.continue);
        ir.unless(isTarget(site), () => {
          ir.unless(isEmpty(site), loop.continue);
          ir.when(exceptions.max <= 0 || left.le(0), spare);
          left.increment(-1);
        });
        inside.add(site);
        group.push(site);
      });
      done.add(member);
    });
    if (needsOneWall(a)) ir.unless(isOneWall(g, type, group, inside, around), spare);
    group.forEach((member) => strikeBetween(g, member, fateOf(between?.apply, type, "between"), out));
  });
});

export const enclose = movesLudeme({
  name: "enclose",
  doc: "Applies the effect of `between` to each group of its targets that touches a piece, by default the one at `(last To)`, and no empty site. A group may take in `numException` empty sites. If empty sites are targets, the sites around the group must form one chain.",
  params,
  concepts: ["EnclosureCapture"],
  examples: [
    {
      lud: "(enclose (from 1) Orthogonal (between if:(is Enemy (who at:(between))) (apply (remove (between)))))",
      given: { start: '(place "Disc1" (sites {1 4})) (place "Disc2" (sites {0 2}))' },
      gives: "xA1",
    },
  ],
  lower(g, a, out) {
    const { type = g.board.use } = a;
    startingFrom(g, { type, site: a.from?.site }, lastTo, ({ site }) =>
      ir.when(g.pieces.at(type, site).what(), () => captureAround(g, a, site, out)),
    );
  },
});
