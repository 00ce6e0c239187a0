/** The exports that tell a player what they see. The rules are those of `manifest/hiding.ts`, as for `Sight`. */

import { type Expr, type Int, ir, Lists, Table } from "../../ir/index.js";
import { glimpsing, HIDES_THROW, type Hiding, namesakesOf, reportOf, showsAny } from "../../manifest/index.js";
import type { Runtime } from "../../runtime/index.js";
import { Actions, Dice, HIDINGS, MoveRecord, Pieces, Turn } from "../../runtime/index.js";
import { openPhases, openVariables } from "../manifest.js";
import { ON_IR } from "./arithmetic.js";
import { BUFFER_BYTES, HIDDEN, REFUSAL, SIGHT_ROW } from "./contract.js";
import { type Answer, EmbeddedHost } from "./embedded-host.js";
import { Listing } from "./listing.js";
import { enrol, Names, sitesOf } from "./names.js";
import { Wording } from "./wording.js";

const ROW_BYTES = 4 * SIGHT_ROW.length;

/** Player 0 sees everything. */
function viewerOf(rt: Runtime, player: Expr, answer: Answer) {
  ir.unless(player.below(rt.equipment.players + 1), () => answer(REFUSAL.badArgument));
  const bit = ir.pin(player.ne(0).shl(player));
  return (hiding: Hiding, slot: Int, level: Int) =>
    rt.use(EmbeddedHost).read(rt.use(Pieces).fields[hiding], slot, level).and(bit).ne(0);
}

const heightOf = (rt: Runtime, slot: Int) => (rt.use(Pieces).stacked ? rt.use(Pieces).amount.get(slot) : ir.int(1));

function observe(rt: Runtime, answer: Answer, player: Expr): Expr {
  const [host, pieces] = [rt.use(EmbeddedHost), rt.use(Pieces)];
  const { counted, covering, fields, amount } = pieces;
  const hides = viewerOf(rt, player, answer);
  const slots = new Table(
    sitesOf(rt)
      .slots()
      .map(([, slot]) => slot),
  );
  const namesakes = new Table(namesakesOf(rt.equipment), 0);
  const see = glimpsing(ON_IR, counted, rt.rules.secrecy.blurredMarks);
  const rows = ir.variable(0);

  const glimpse = (slot: Expr, level: Expr) => {
    const read = (name: keyof typeof fields) => ir.pin(host.read(fields[name], slot, level));
    const what = read("what");
    return see({
      what,
      owner: what.select(pieces.ownerOf(what), 0),
      count: counted || covering ? amount.get(slot) : what.ne(0),
      state: read("state"),
      rotation: read("rotation"),
      value: read("value"),
      namesake: namesakes.get(what),
      hidings: ir.pin(HIDINGS.reduce((bits, hiding, i) => bits.or(hides(hiding, slot, level).shl(i)), ir.int(0))),
      isPlayer: player.ne(0),
    });
  };

  ir.range(0, slots.values.length, (site) => {
    const [slot, first, isUncounted] = [ir.pin(slots.at(site)), ir.hold(rows), ir.variable(0)];
    ir.range(0, heightOf(rt, slot), (level, loop) => {
      ir.when(hides("hidden", slot, level), loop.continue);
      const seen = glimpse(slot, level);
      ir.unless(showsAny(ON_IR, seen), loop.continue);
      // A stack whose count is hidden shows only its top.
      isUncounted.set(isUncounted.or(seen.count.eq(HIDDEN)));
      ir.when(isUncounted, () => rows.set(first));
      const { count, isTold } = reportOf(ON_IR, { ...seen, count: isUncounted.select(HIDDEN, seen.count) }, counted);
      ir.unless(isTold, loop.continue);
      const row = { ...seen, site, piece: seen.what, count };
      ir.when(rows.ge(Math.floor(BUFFER_BYTES / ROW_BYTES)), () => answer(REFUSAL.tooLarge));
      const address = ir.pin(host.buffer.add(rows.mul(ROW_BYTES)));
      for (const [i, word] of SIGHT_ROW.entries()) ir.store("i32", address, row[word], 4 * i);
      rows.increment();
    });
  });
  return rows;
}

/** A fresh throw is carried by the legal moves, and reaches the state only when one of them is played. */
function throwOf(rt: Runtime, answer: Answer, player: Expr): Int {
  const [host, actions, { sites }, { fields }] = [rt.use(EmbeddedHost), rt.use(Actions), rt.use(Dice), rt.use(Pieces)];
  const hides = viewerOf(rt, player, answer);
  if (sites.length === 0) return 0;
  ir.unless(rt.use(Turn).active.get(), () => answer(0));
  rt.use(Listing).count();
  const [move, roll] = [new MoveRecord(host.list), ir.variable(0)];
  const next = enrol(rt.use(Names).kinds, "next");
  actions.forEachItem(move.actions, move.consequences, (item) => {
    ir.when(actions.is(item, "roll"), () => roll.set(item));
    ir.when(ir.load("i32", item).and(1).and(rt.use(Wording).fact("kind", item).eq(next)), () => answer(0));
  });
  const faces = new Lists(rt.equipment.pieces.map((piece) => piece.faces ?? []));
  for (const [die, slot] of sites.entries()) {
    const face = ir.choose(
      roll,
      () => actions.operand(ir.hold(roll), `face${die}`),
      () => host.read(fields.state, slot),
    );
    const own = faces.get(fields.what.get(slot));
    const pips = ir.choose(
      face.below(own.length),
      () => own.at(face),
      () => 0,
    );
    const top = heightOf(rt, slot).sub(1).atLeast(0);
    const isHidden = ir.any(...HIDES_THROW.map((hiding) => hides(hiding, slot, top)));
    ir.store("i32", host.buffer, isHidden.select(HIDDEN, pips), 4 * die);
  }
  return sites.length;
}

function variables(rt: Runtime): number {
  const open = openVariables(rt);
  for (const [i, [, field]] of open.entries()) ir.store("i32", rt.use(EmbeddedHost).buffer, field.get(), 4 * i);
  return open.length;
}

/** Counted from 1, with 0 for none. */
function phaseOf(rt: Runtime, answer: Answer, side: Expr): Int {
  ir.unless(side.sub(1).below(rt.equipment.players), () => answer(REFUSAL.badArgument));
  const { length } = openPhases(rt);
  return length > 1 ? rt.use(Turn).phase.get(side).add(1) : length;
}

export function addObserving(rt: Runtime): void {
  const host = rt.use(EmbeddedHost);
  host.offer("observe", { params: 1 }, (answer, player) => observe(rt, answer, player));
  host.offer("variables", {}, () => variables(rt));
  host.offer("phase", { params: 1 }, (answer, side) => phaseOf(rt, answer, side));
  host.offer("dice", { params: 1 }, (answer, player) => throwOf(rt, answer, player));
}
