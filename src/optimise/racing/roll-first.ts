/** `(do (roll) next:...)`, which changes too little to need a copy of the state. */

import { type Expr, ir } from "../../ir/index.js";
import { argsOf, following, ifMoves, offerNext, roll } from "../../ludemes/index.js";
import type { BoolCode, Field, MovesCode, Runtime, Scope } from "../../runtime/index.js";
import {
  Actions,
  Dice,
  hasDice,
  LastMove,
  Pieces,
  prefixOf,
  Random,
  rolling,
  SIMULTANEOUS,
  type Sink,
  Streams,
} from "../../runtime/index.js";
import { mayWriteStalemate } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";
import { ReservoirSampler } from "../sampling/reservoir.js";
import { strategyOf } from "../sampling/strategy-sink.js";
import { rollInPlace } from "./declared-dice.js";

export const ROLL_FIRST = new FastPath("a roll before the moves copies only the dice");
export const ROLL_IN_PLACE = new FastPath("playouts roll the dice once, in place");

/** A rule that rolls the dice, perhaps on a condition, and does nothing else. */
interface Roll {
  readonly condition?: BoolCode;
}

export function asRoll(rule: MovesCode): Roll | undefined {
  const isRoll = (one: MovesCode) => argsOf(one, roll) !== undefined && !argsOf(one, roll)?.then;
  if (isRoll(rule)) return {};
  const guarded = argsOf(rule, ifMoves);
  return guarded && !guarded.no && !guarded.then && isRoll(guarded.yes) ? { condition: guarded.condition } : undefined;
}

/** All that a roll changes. */
function cellsOf(rt: Runtime): { readonly field: Field; get(): Expr; set(value: Expr): void }[] {
  const dice = rt.use(Dice);
  const items = (field: Field) =>
    Array.from({ length: field.length }, (_, i) => ({
      field,
      get: () => field.get(i),
      set: (value: Expr) => field.set(value, i),
    }));
  const faces = dice.sites.map((_, die) => ({
    field: rt.use(Pieces).fields.state,
    get: () => dice.place(die).get("state"),
    set: (face: Expr) => dice.place(die).set("state", face),
  }));
  return [...faces, ...[dice.unspent, dice.sums, dice.allEqual, dice.thrown, ...dice.doubleUnderWay].flatMap(items)];
}

/** Rolls, and leaves on the spare stack what the dice were and then the action, which becomes the prefix. */
function rollAhead(rt: Runtime): void {
  const [dice, streams, prefix] = [rt.use(Dice), rt.use(Streams), prefixOf(rt)];
  const cells = cellsOf(rt);
  const saved = streams.takeSpare(4 * cells.length);
  for (const [i, cell] of cells.entries()) cell.field.maintain(() => ir.store("i32", saved, cell.get(), 4 * i));
  const faces = dice.draw();
  dice.show(faces);
  prefix.start.set(streams.spare);
  streams.writeSpare(rt.use(Actions).encode(rolling(dice, faces), false));
  prefix.end.set(streams.spare);
}

function takeBack(rt: Runtime, saved: Expr): void {
  for (const [i, cell] of cellsOf(rt).entries()) cell.field.maintain(() => cell.set(ir.load("i32", saved, 4 * i)));
  rt.use(Streams).spare.set(saved);
}

/** Whether a playout is picking its move from here alone. It is then sure to make this roll, so the dice can stay as they fall. */
function isFinal(g: Scope, { condition }: Roll, out: Sink): Expr {
  const { rt } = g;
  if (!strategyOf(out).sampled) return ir.int(false);
  if (strategyOf(out).sole !== "this") return ir.int(ROLL_IN_PLACE.decline(rt, "some moves do not follow this roll"));
  ROLL_IN_PLACE.take(rt);
  const trails = Object.values(g.use(LastMove).running).flatMap(({ site, level, sites }) => [site, level, sites.bits]);
  // These would show that the move lacks its roll. A stalemate is judged before the move, by asking the condition again.
  const witnesses = condition ? [...trails, g.turn.stalemated] : trails;
  const isUnseen = ir.late(() => Number(!witnesses.some((field) => field.need.wanted)));
  return ir.all(isUnseen, () => g.use(ReservoirSampler).kept.ne(0).and(g.use(Random).hosted.not()));
}

export const rollFirst = override(following, (plain, g, first, next, out) => {
  const { rt } = g;
  const rolled = asRoll(first);
  // A bias is checked where the ludeme itself is lowered, which gives a fault or a note its place.
  const isBiased = g.equipment.pieces.some((piece) => piece.bias);
  if (!rolled || !hasDice(g.rt) || isBiased || out.mode.prefixed || rt.has(SIMULTANEOUS) || mayWriteStalemate(g, next))
    return plain(g, first, next, out);
  ROLL_FIRST.take(rt);
  // There is always a move, if only a pass. But a host is asked for every throw, also one that cannot change the answer.
  if (out.search && !out.mode.aimed) ir.unless(g.use(Random).hosted, out.search.found);
  const prefix = prefixOf(rt);
  const rolls = ir.hold(rolled.condition?.(g) ?? 1);
  const stays = isFinal(g, rolled, out);
  const saved = ir.variable(0);
  const rollAndGoOn = () => {
    const ahead = () => {
      saved.set(g.use(Streams).spare);
      ir.call(rt.func("roll ahead", {}, () => rollAhead(rt)));
    };
    ir.when(rolls, () => ir.when(stays, () => rollInPlace(rt), ahead));
    offerNext(g, next, out.with({ prefixed: true }));
  };
  const undo = rt.func("take back roll", { params: 1 }, (address) => takeBack(rt, address));
  ir.always(
    () => ir.withValue(prefix.start, 0, () => ir.withValue(prefix.end, 0, rollAndGoOn)),
    () => ir.when(saved, () => ir.call(undo, saved)),
  );
});
