/** Rolling dice and moving by them. */
import { type Expr, ir, Lists, Table } from "../../ir/index.js";
import { repeatDouble, rolling, spendDice } from "../../runtime/actions/dice.js";
import { setVariable } from "../../runtime/actions/memory.js";
import { withMoves } from "../../runtime/moves/lookahead.js";
import type { MoveWriter } from "../../runtime/moves/sink.js";
import type { Scope } from "../../runtime/scope.js";
import { Dice } from "../../runtime/state/dice.js";
import { Variables } from "../../runtime/state/variables.js";
import { movesLudeme } from "../moves.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { loaded } from "./scenes.js";

export const roll = movesLudeme({
  name: "roll",
  doc: "Rolls all the dice. The roll is made when the rule is evaluated, so that under `do` one roll serves every move.",
  params: {},
  features: ["chance"],
  concepts: ["Dice"],
  examples: [
    {
      lud: "(roll)",
      given: { ...loaded(2, 3), play: '(do # next:(move Add (piece "Disc1") (to (count Pips))))' },
      shows: "legal",
      gives: "Disc1@B2",
    },
  ],
  lower(g, _, out) {
    const dice = g.use(Dice);
    if (g.equipment.pieces.some((piece) => piece.bias))
      g.rt.quirk("quirk/fair-dice", "biased: has no effect on a roll; list a face several times to make it likelier");
    out.add({}, (move) => move.act(rolling(dice, dice.draw())));
  },
});

/** The dice that can be played together, by how many there are, as masks in the order in which they are tried. */
const COMBINATIONS: Readonly<Record<number, readonly number[]>> = { 2: [0b11], 3: [0b111, 0b011, 0b101, 0b110] };

/** Visits each die of a set, spent or not, and then with `combined` each group of unspent dice. */
function eachSpending(g: Scope, set: Expr, combined: Expr, body: (first: Expr, which: Expr, pips: Expr) => void): void {
  const dice = g.use(Dice);
  const ways = dice.sets.map((one) => {
    const numbers = dice.numbersIn(one);
    const groups = combined.constant === 0 ? [] : (COMBINATIONS[numbers.length] ?? []);
    return [...numbers.map((die) => die * 8 + 1), ...groups.map((mask) => numbers[0] * 8 + mask)];
  });
  new Lists(ways).get(set).forEach((way, loop) => {
    const first = way.shr(3);
    if (combined.constant === 0) return body(first, ir.int(1), dice.unspent.get(first));
    const which = way.and(7);
    ir.when(which.ne(1).and(combined.not()), loop.break);
    const pips = ir.variable(0);
    ir.eachBit(which, (bit) => {
      const more = dice.unspent.get(first.add(bit));
      ir.when(which.ne(1).and(more.eq(0)), loop.continue);
      pips.increment(more);
    });
    body(first, which, ir.hold(pips));
  });
}

function showsDouble(g: Scope, set: Expr): Expr {
  const dice = g.use(Dice);
  const allAlike = ([first, ...others]: number[]) =>
    ir.all(...others.map((die) => () => dice.unspent.get(die).eq(dice.unspent.get(first))));
  return ir.any(...dice.sets.map((one, index) => () => ir.all(set.eq(index), () => allAlike(dice.numbersIn(one)))));
}

/** The unnamed variable holds the pips of a double from its first move to its third, and the second revives the dice. */
function keepDouble(g: Scope, move: MoveWriter, isDouble: Expr, pips: Expr): void {
  const { sites } = g.use(Dice);
  const noted = g.use(Variables).unnamed.get();
  ir.when(
    isDouble,
    () => move.act(setVariable({ value: noted.eq(-1).select(pips, -1) })),
    () => ir.when(noted.ne(-1), () => move.act(repeatDouble({ last: sites.at(-1) ?? -1, face: noted.sub(1) }))),
  );
}

export const forEachDie = movesLudeme({
  name: "forEach Die",
  doc: "The moves of a rule for the `(pips)` of each die of a `set`, each of which spends its die. `combined` adds the sums of two or three dice, and `replayDouble` lets a double be played twice, for which it uses `(var)`.",
  params: {
    set: opt(t.int),
    combined: opt(named(t.bool)),
    replayDouble: opt(named(t.bool)),
    if: opt(named(t.bool)),
    moves: t.moves,
  },
  features: ["chance"],
  concepts: ["Dice"],
  examples: [
    {
      lud: '(forEach Die combined:True (move Add (piece "Disc1") (to (pips))))',
      given: { ...loaded(2, 3), play: "#" },
      shows: "legal",
      gives: "Disc1@B2 Disc1@C1 Disc1@D1",
    },
  ],
  lower(g, a, out) {
    const set = ir.hold(a.set?.(g) ?? 0);
    const isDouble = ir.all(a.replayDouble?.(g) ?? false, () => showsDouble(g, set));
    const sites = new Table(g.use(Dice).sites);
    eachSpending(g, set, ir.hold(a.combined?.(g) ?? 0), (first, which, pips) => {
      const inner = g.with({ pips });
      const spend = (move: MoveWriter) => {
        move.act(spendDice({ last: sites.get(first.add(31).sub(which.clz())), first, which }));
        ir.when(which.eq(1), () => keepDouble(g, move, isDouble, pips));
      };
      ir.when(a.if?.(inner) ?? true, () => {
        if (out.search) return a.moves(inner, out);
        withMoves(inner, a.moves, (list) => list.forEach((record) => out.forward(record, spend)));
      });
    });
  },
});
