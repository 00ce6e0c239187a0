/** Looking through the levels of a stack. */
import { type Expr, type Int, ir, type Loop } from "../../ir/index.js";
import { LEVEL_LOOPS, LevelLeak } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { movesLudeme } from "../moves.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { TOWER } from "./scenes.js";

/** Visits the levels from `start` up to, but without, `end`, in either order. */
export function eachLevel(start: Int, end: Int, fromTop: Int | boolean, body: (level: Expr, loop: Loop) => void): void {
  const [low, high, down] = [ir.hold(start), ir.hold(end), ir.hold(ir.int(fromTop))];
  if (down.constant) ir.rangeDown(low, high, body);
  else ir.range(low, high, (level, loop) => body(down.select(high.add(low).sub(1).sub(level), level), loop));
}

export const topLevel = ludeme({
  name: "topLevel",
  returns: t.int,
  doc: "The level of the top piece on a site, counted from 0. An empty site gives 0 too.",
  params: { type: opt(t.siteType), at: named(t.int) },
  features: ["stacks"],
  concepts: ["Stacking"],
  examples: [{ lud: "(topLevel at:5)", given: TOWER, gives: "2" }],
  lower(g, { type, at }) {
    const site = ir.hold(at(g));
    const place = g.pieces.at(type, site);
    return place.exists.or(site.lt(0)).select(place.topLevel(), -1);
  },
});

export const countStack = ludeme({
  name: "count Stack",
  returns: t.int,
  doc: "How many pieces of one or more stacks meet a condition, up to the first that meets `stop`. Both see `(to)` and `(level)`.",
  params: {
    order: opt(t.stackDirection, "FromBottom"),
    type: opt(t.siteType),
    at: opt(named(t.int)),
    to: opt(named(t.region)),
    if: opt(named(t.bool)),
    stop: opt(named(t.bool)),
  },
  exactlyOne: [["at", "to"]],
  features: ["stacks"],
  concepts: ["Stacking"],
  examples: [{ lud: "(count Stack FromTop at:5 stop:(= 1 (who at:(to) level:(level))))", given: TOWER, gives: "2" }],
  lower(g, a) {
    const count = ir.variable(0);
    (a.to?.(g) ?? g.regions.single(a.at?.(g) ?? -1)).forEach((to) =>
      eachLevel(0, g.pieces.at(a.type, to).height(), a.order === "FromTop", (level, loop) => {
        const inner = g.with({ to, level });
        g.use(LevelLeak).confined(() => {
          ir.when(a.stop?.(inner) ?? false, loop.break);
          count.increment(a.if?.(inner) ?? 1);
        });
      }),
    );
    return ir.hold(count);
  },
});

export const forEachLevel = movesLudeme({
  name: "forEach Level",
  doc: "The moves of a rule for each `(level)` of the stack on a site, by default from the top.",
  params: { type: opt(t.siteType), site: t.int, order: opt(t.stackDirection, "FromTop"), moves: t.moves },
  features: [LEVEL_LOOPS],
  examples: [{ lud: "(forEach Level 5 (remove 5 level:(level)))", given: TOWER, shows: "(is Empty 5)", gives: "true" }],
  lower(g, { type, site, order, moves }, out) {
    eachLevel(0, g.pieces.at(type, site(g)).height(), order === "FromTop", (level) => {
      g.use(LevelLeak).leave(level);
      moves(g.with({ level }), out);
    });
  },
});

export const levelsWhere = ludeme({
  name: "forEach Level",
  returns: t.region,
  doc: "The levels of a stack that meet a condition on `(level)`, from `startAt` onwards, by default down from the top.",
  params: {
    type: opt(t.siteType),
    at: named(t.int),
    order: opt(t.stackDirection, "FromTop"),
    if: opt(named(t.bool)),
    startAt: opt(named(t.int)),
  },
  examples: [{ lud: "(forEach Level at:5 if:(= 2 (who at:5 level:(level))))", given: TOWER, gives: "{1 2}" }],
  lower(g, a) {
    const height = g.pieces.at(a.type, a.at(g)).height();
    const start = ir.hold(a.startAt?.(g) ?? -1);
    const [low, high] =
      a.order === "FromTop" ? [0, start.below(height).select(start.add(1), height)] : [start.atLeast(0), height];
    const { capacity } = g.regions;
    return g.regions.build((levels) =>
      ir.range(low, high, (level) =>
        ir.when(
          g.use(LevelLeak).confined(() => a.if?.(g.with({ level })) ?? true),
          () => {
            g.rt.failIf(
              level.ge(capacity),
              "limit/region",
              `a set of levels cannot go beyond ${capacity} on this board`,
            );
            levels.add(level);
          },
        ),
      ),
    );
  },
});
