/** Putting rules of moves together. */

import { ir } from "../../ir/index.js";
import type { MovesCode, Scope, Sink } from "../../runtime/index.js";
import { FRACTION_GRAIN, hasMove, overridable, Probes, Random, withMoves } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { movesLudeme } from "../moves.js";
import { list, named, opt } from "../signature.js";
import * as t from "../types.js";

const [A, B] = ["(move Add (to 0))", "(move Add (to 1))"];

/** The two ways to write a ludeme over rules of moves: with two of them, or with a list. */
function overRules(
  name: string,
  doc: string,
  gives: string,
  lower: (g: Scope, rules: readonly MovesCode[], out: Sink) => void,
) {
  const shared = { name, doc, transparent: name !== "priority" };
  return [
    movesLudeme({
      ...shared,
      params: { first: t.moves, second: t.moves },
      examples: [{ lud: `(${name} ${A} ${B})`, gives }],
      lower: (g, a, out) => lower(g, [a.first, a.second], out),
    }),
    movesLudeme({
      ...shared,
      params: { rules: list(t.moves) },
      examples: [{ lud: `(${name} {${A} ${B}})`, gives }],
      lower: (g, a, out) => lower(g, a.rules, out),
    }),
  ] as const;
}

export const [[andPair, andList], [orPair, orList]] = ["and", "or"].map((name) =>
  overRules(
    name,
    "The moves of all the rules. In play they are choices, and as an effect they all happen.",
    "Disc1@A1 Disc1@B1",
    (g, rules, out) => {
      for (const rule of rules) rule(g, out.passedThrough());
    },
  ),
);

export const joins = [andPair, andList, orPair, orList];

export const firstWithMoves = overridable((g: Scope, rules: readonly MovesCode[], out: Sink): void =>
  ir.block((done) => {
    for (const rule of rules.slice(0, -1)) {
      const offered = out.tryFirst((sink) => rule(g, sink));
      // A search for a move to one site passes over moves to others, which still rule out the later rules.
      const hasAny = out.mode.aimed ? hasMove(g, rule) : offered;
      ir.when(
        g.use(Probes).implied(g, "this rule of a (priority ...) has moves", () => hasAny, rule.span),
        done.break,
      );
    }
    rules.at(-1)?.(g, out.delegated());
  }),
);

export const priority = overRules("priority", "The moves of the first rule that has any.", "Disc1@A1", firstWithMoves);

export const ifMoves = movesLudeme({
  name: "if",
  doc: "The moves of `yes` if the condition holds, or else those of `no`.",
  transparent: true,
  params: { condition: t.bool, yes: t.moves, no: opt(t.moves) },
  examples: [{ lud: `(if (is Mover P2) ${A} ${B})`, gives: "Disc1@B1" }],
  lower: (g, { condition, yes, no }, out) =>
    out.either(
      condition(g),
      () => yes(g, out.delegated()),
      () => no?.(g, out.delegated()),
    ),
});

export const fuseMoves = overridable((g: Scope, moves: MovesCode, out: Sink): void =>
  withMoves(g, moves, (all) =>
    ir.unless(all.isEmpty(), () =>
      out.add(all.at(0).header, (move) => move.chosen(() => all.forEach((part) => move.items(part.actions, part.end)))),
    ),
  ),
);

export const append = movesLudeme({
  name: "append",
  doc: "One move that makes all the moves of a rule, each with its consequences.",
  params: { moves: t.moves },
  examples: [{ lud: "(append (add (to (sites {0 1}))))", shows: "(count Pieces)", gives: "2" }],
  lower(g, { moves }, out) {
    const fuse = (sink: Sink) => fuseMoves(g, moves, sink);
    // Chance could give other moves the second time that the rule is asked.
    if (g.rt.has("chance")) fuse(out);
    else out.addLate(() => hasMove(g, moves), fuse);
  },
});

export const allCombinations = movesLudeme({
  name: "allCombinations",
  doc: "A move for each way to make one move of the `first` rule and then one of the `second`.",
  params: { first: t.moves, second: t.moves },
  examples: [{ lud: `(allCombinations ${A} (add (to (sites {1 2}))))`, gives: "Disc1@A1 Disc1@A1#2" }],
  lower: (g, { first, second }, out) =>
    withMoves(g, first, (firsts) =>
      withMoves(g, second, (seconds) =>
        firsts.forEach((a) =>
          seconds.forEach((b) =>
            out.add(a.header, (move) => {
              for (const part of [a, b]) move.items(part.actions, part.end);
            }),
          ),
        ),
      ),
    ),
});

export const randomMoves = ludeme({
  name: "random",
  returns: t.moves,
  doc: "`num` of the moves of a rule, drawn at random. One can be drawn twice.",
  params: { moves: t.moves, num: named(t.int) },
  features: ["chance"],
  examples: [{ lud: `(random ${A} num:3)`, gives: "Disc1@A1" }],
  lower: (g, { moves, num }, out) =>
    withMoves(g, moves, (all) => {
      const count = all.count();
      ir.range(0, num(g).atMost(count), () => out.forward(all.at(g.use(Random).outcome(count))));
    }),
});

export const randomRule = ludeme({
  name: "random",
  returns: t.moves,
  doc: "The moves of one of the `rules`, drawn at random with the given `weights`.",
  params: { weights: list(t.float), rules: list(t.moves) },
  features: ["chance"],
  examples: [{ lud: `(random {0 1} {${A} ${B}})`, gives: "Disc1@B1" }],
  lower(g, args, out) {
    const weights = args.weights.slice(0, args.rules.length).map((weight) => ir.pin(weight(g)));
    const total = weights.reduce((sum, weight) => sum.add(weight), ir.f64(0));
    const left = ir.variable(g.use(Random).outcome(FRACTION_GRAIN).float().add(0.5).div(FRACTION_GRAIN).mul(total));
    ir.block((done) => {
      for (const [i, weight] of weights.entries()) {
        left.increment(weight.negate());
        ir.when(left.le(0), () => {
          args.rules[i](g, out);
          done.break();
        });
      }
    });
  },
});
