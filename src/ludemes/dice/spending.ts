/** The ways to spend dice on a move. A way is the number of its first die times 8, plus a mask of the dice from there on. */

import { type Expr, ir, Lists, type Row, Table } from "../../ir/index.js";
import type { BoolCode, IntCode, MoveWriter, Scope } from "../../runtime/index.js";
import {
  Dice,
  overridable,
  REPLAYS_DOUBLES,
  repeatDouble,
  setVariable,
  spendDice,
  Variables,
} from "../../runtime/index.js";

export interface DiceRules {
  readonly set?: IntCode;
  readonly combined?: BoolCode;
  readonly replayDouble?: BoolCode;
  readonly if?: BoolCode;
}

/** The dice that can be played together, by how many there are, as masks in the order in which they are tried. */
const COMBINATIONS: Readonly<Record<number, readonly number[]>> = { 2: [0b11], 3: [0b111, 0b011, 0b101, 0b110] };
/** With more dice in a set, a table by which of them are spent would be too large. */
const MOST_TOLD_APART = 6;

/** Each die of the set, and then with `combined` each group of unspent dice. */
export const waysToSpend = overridable((g: Scope, rules: DiceRules): Row => waysAmong(g, rules, "all"));

/** The same, where the single dice may be only the unspent ones. */
export function waysAmong(g: Scope, rules: DiceRules, singles: "all" | "unspent"): Row {
  const dice = g.use(Dice);
  const set = ir.hold(rules.set?.(g) ?? 0);
  const combined = ir.hold(rules.combined?.(g) ?? 0);
  const skipsSpent = singles === "unspent";
  const sets = dice.sets.map((one) => dice.numbersIn(one));
  const isSmall = (numbers: number[]) => numbers.length <= MOST_TOLD_APART;
  const bits = Math.max(0, ...sets.filter(isSmall).map((numbers) => numbers.length));
  const waysOf = (numbers: number[], unspent: number, grouped: number) => [
    ...numbers.filter((_, i) => !skipsSpent || !isSmall(numbers) || (unspent >> i) & 1).map((die) => die * 8 + 1),
    ...((grouped && COMBINATIONS[numbers.length]) || [])
      .filter((mask) => (mask & unspent) === mask)
      .map((mask) => numbers[0] * 8 + mask),
  ];
  const lists = g.rt.memo(`ways to spend ${skipsSpent} ${combined.max}`, () => {
    const rowsOf = (numbers: number[]) =>
      Array.from({ length: 2 << bits }, (_, key) => waysOf(numbers, key >> 1, key & combined.max));
    return new Lists(sets.flatMap(rowsOf));
  });
  const unspentIn = (numbers: number[]) =>
    numbers.reduce((mask, die, i) => mask.or(dice.unspent.get(die).ne(0).shl(i)), ir.int(0));
  const unspent = sets.reduce(
    (mask, numbers, i) => (isSmall(numbers) ? set.eq(i).select(unspentIn(numbers), mask) : mask),
    ir.int(0),
  );
  const row = set.below(sets.length).select(set, sets.length);
  return lists.get(ir.pin(row.shl(bits).or(unspent).shl(1).or(combined.ne(0))));
}

export function pipsOf(g: Scope, way: Expr, { combined }: DiceRules): Expr {
  const { unspent, sites } = g.use(Dice);
  const first = way.shr(3);
  const share = (i: number) => way.bit(i).mul(unspent.get(first.add(i).atMost(sites.length - 1)));
  return combined ? ir.pin(share(0).add(share(1)).add(share(2))) : unspent.get(first);
}

function showsDouble(g: Scope, set: Expr): Expr {
  const dice = g.use(Dice);
  const allAlike = ([first, ...others]: number[]) =>
    others.reduce((alike, die) => alike.and(dice.unspent.get(die).eq(dice.unspent.get(first))), ir.int(1));
  return ir.any(...dice.sets.map((one, index) => () => ir.all(set.eq(index), () => allAlike(dice.numbersIn(one)))));
}

/**
 * The actions with which a move spends its dice, as the state is now. The unnamed variable holds the pips of a double from
 * its first move to its third, and the second revives the dice.
 */
export function spending(g: Scope, rules: DiceRules): (move: MoveWriter, way: Expr, pips: Expr) => void {
  const { sites } = g.use(Dice);
  const isDouble = ir.all(rules.replayDouble?.(g) ?? false, () => showsDouble(g, ir.hold(rules.set?.(g) ?? 0)));
  // Ludii takes any value of the variable for a double, even in a game that replays none.
  const noted = g.rt.has(REPLAYS_DOUBLES) || g.rt.options.asLudii ? g.use(Variables).unnamed.get() : ir.int(-1);
  const siteOf = g.rt.memo(spending, () => new Table(sites));
  return (move, way, pips) => {
    const [first, which] = [way.shr(3), rules.combined ? way.and(7) : ir.int(1)];
    move.act(spendDice({ last: siteOf.get(first.add(which.shr(1).ne(0)).add(which.shr(2))), first, which, pips }));
    ir.when(which.eq(1), () =>
      ir.when(
        isDouble,
        () => move.act(setVariable({ value: noted.eq(-1).select(pips, -1) })),
        () => ir.when(noted.ne(-1), () => move.act(repeatDouble({ last: sites.at(-1) ?? -1, face: noted.sub(1) }))),
      ),
    );
  };
}
