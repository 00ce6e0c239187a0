/** `(do (roll) next:...)`, which changes too little to need a copy of the state. */

import { type Expr, ir } from "../../ir/index.js";
import { ReservoirSampler } from "../../optimise/sampling/reservoir.js";
import { strategyOf } from "../../optimise/sampling/strategy-sink.js";
import { Actions } from "../../runtime/actions/action.js";
import { rolling } from "../../runtime/actions/dice.js";
import type { BoolCode, MovesCode } from "../../runtime/code.js";
import { SIMULTANEOUS } from "../../runtime/moves/makers.js";
import { prefixOf, type Sink } from "../../runtime/moves/sink.js";
import { Streams } from "../../runtime/moves/streams.js";
import { Random } from "../../runtime/random.js";
import type { Runtime } from "../../runtime/runtime.js";
import type { Scope } from "../../runtime/scope.js";
import { Dice } from "../../runtime/state/dice.js";
import { LastMove } from "../../runtime/state/last-move.js";
import { useOf } from "../code.js";
import type { Use } from "../declaration.js";

/** A rule that rolls the dice, perhaps on a condition, and does nothing else. */
interface Roll {
  readonly condition?: BoolCode;
}

function asRoll(rule: MovesCode): Roll | undefined {
  const isRoll = (use: Use | undefined) => use?.ludeme.name === "roll" && !use.args.then;
  const use = useOf(rule);
  if (isRoll(use)) return {};
  const isGuarded = use?.ludeme.name === "if" && !use.args.no && !use.args.then;
  return isGuarded && isRoll(useOf(use.args.yes as MovesCode))
    ? { condition: use.args.condition as BoolCode }
    : undefined;
}

/** Rolls, and leaves on the spare stack what the dice were and then the action, which becomes the prefix. */
function rollAhead(rt: Runtime): void {
  const [dice, streams, prefix] = [rt.use(Dice), rt.use(Streams), prefixOf(rt)];
  const cells = dice.cells();
  const saved = streams.takeSpare(4 * cells.length);
  for (const [i, cell] of cells.entries()) cell.field.maintain(() => ir.store("i32", saved, cell.get(), 4 * i));
  const faces = dice.draw();
  dice.show(faces);
  prefix.start.set(streams.spare);
  streams.writeSpare(rt.use(Actions).encode(rolling(dice, faces), false));
  prefix.end.set(streams.spare);
}

function takeBack(rt: Runtime, saved: Expr): void {
  for (const [i, cell] of rt.use(Dice).cells().entries())
    cell.field.maintain(() => cell.set(ir.load("i32", saved, 4 * i)));
  rt.use(Streams).spare.set(saved);
}

/** Whether a playout is picking its move from here alone. It is then sure to make this roll, so the dice can stay as they fall. */
function isFinal(g: Scope, { condition }: Roll, out: Sink): Expr {
  const { rt } = g;
  const description = "playouts roll the dice once, in place";
  if (!strategyOf(out).sampled) return ir.int(false);
  if (strategyOf(out).sole !== "this") return ir.int(rt.declined(description, "some moves do not follow this roll"));
  rt.fast(description);
  const trails = Object.values(g.use(LastMove).running).flatMap(({ site, level, sites }) => [site, level, sites.bits]);
  // These would show that the move lacks its roll. A stalemate is judged before the move, by asking the condition again.
  const witnesses = condition ? [...trails, g.turn.stalemated] : trails;
  const isUnseen = ir.late(() => Number(!witnesses.some((field) => field.need.wanted)));
  return ir.all(isUnseen, () => g.use(ReservoirSampler).kept.ne(0).and(g.use(Random).hosted.not()));
}

/** Like `afterPrefix`, if `first` is a roll; otherwise it builds nothing and gives false. `body` must offer a move. */
export function afterRoll(g: Scope, first: MovesCode, out: Sink, body: (out: Sink) => void): boolean {
  const { rt } = g;
  const roll = asRoll(first);
  // A bias is checked where the ludeme itself is lowered, which gives a fault or a note its place.
  const isBiased = g.equipment.pieces.some((piece) => piece.bias);
  if (
    !roll ||
    isBiased ||
    out.mode.prefixed ||
    rt.has(SIMULTANEOUS) ||
    !rt.fast("a roll before the moves copies only the dice")
  )
    return false;
  // A host is asked for every throw, also one that cannot change the answer.
  if (out.search && !out.mode.aimed) ir.unless(g.use(Random).hosted, out.search.found);
  const prefix = prefixOf(rt);
  const rolls = ir.hold(roll.condition?.(g) ?? 1);
  const stays = isFinal(g, roll, out);
  const saved = ir.variable(0);
  const rollAndGoOn = () => {
    const ahead = () => {
      saved.set(g.use(Streams).spare);
      ir.call(rt.func("roll ahead", {}, () => rollAhead(rt)));
    };
    ir.when(rolls, () => ir.when(stays, () => g.use(Dice).roll(), ahead));
    body(out.with({ prefixed: true }));
  };
  const undo = rt.func("take back roll", { params: 1 }, (address) => takeBack(rt, address));
  ir.always(
    () => ir.withValue(prefix.start, 0, () => ir.withValue(prefix.end, 0, rollAndGoOn)),
    () => ir.when(saved, () => ir.call(undo, saved)),
  );
  return true;
}
