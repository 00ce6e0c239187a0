/** The exports that tell a player what they see. They follow `Sight`, to which a test holds them. */

import { type Expr, type Int, ir, Lists, Table } from "../../ir/index.js";
import { namesakesOf, veilsOf } from "../../manifest/index.js";
import type { HIDINGS, Runtime } from "../../runtime/index.js";
import { Actions, Dice, MoveRecord, Pieces, Turn } from "../../runtime/index.js";
import { openPhases, openVariables } from "../manifest.js";
import { BUFFER_BYTES, HIDDEN, REFUSAL, SIGHT_ROW } from "./contract.js";
import { type Answer, EmbeddedHost } from "./embedded-host.js";
import { Listing } from "./listing.js";
import { enrol, Names, sitesOf } from "./names.js";
import { Wording } from "./wording.js";

const ROW_BYTES = 4 * SIGHT_ROW.length;

type Row = Record<(typeof SIGHT_ROW)[number], Expr>;
type Hiding = (typeof HIDINGS)[number];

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
  const veils = veilsOf(rt.use(Pieces).counted);
  const rows = ir.variable(0);

  const glimpse = (site: Expr, slot: Expr, level: Expr): Row => {
    const what = host.read(fields.what, slot, level);
    const shown = (hiding: Hiding, value: Expr) => {
      const isVeiled = veils[hiding].reduce((any, other) => any.or(hides(other, slot, level)), ir.int(0));
      const unhidden = what.ne(0).and(isVeiled).select(HIDDEN, value);
      return ir.pin(hides(hiding, slot, level).select(what.select(HIDDEN, 0), unhidden));
    };
    const trait = (hiding: Hiding, name: "state" | "rotation" | "value") => {
      const value = shown(hiding, host.read(fields[name], slot, level));
      if (!rt.rules.secrecy.blurredMarks.includes(name)) return value;
      return ir.pin(player.ne(0).and(what.ne(0)).and(value.eq(0)).select(HIDDEN, value));
    };
    const owner = shown("hiddenWho", what.select(pieces.ownerOf(what), 0));
    return {
      site,
      piece: shown("hiddenWhat", owner.eq(HIDDEN).select(namesakes.get(what), what)),
      owner,
      count: shown("hiddenCount", counted || covering ? amount.get(slot) : what.ne(0)),
      state: trait("hiddenState", "state"),
      rotation: trait("hiddenRotation", "rotation"),
      value: trait("hiddenValue", "value"),
    };
  };

  ir.range(0, slots.values.length, (site) => {
    const [slot, first, isUncounted] = [ir.pin(slots.at(site)), ir.hold(rows), ir.variable(0)];
    ir.range(0, heightOf(rt, slot), (level, loop) => {
      ir.when(hides("hidden", slot, level), loop.continue);
      const row = glimpse(site, slot, level);
      const isMarked = ir.pin(row.state.or(row.rotation).or(row.value));
      ir.unless(row.piece.or(row.count).or(isMarked), loop.continue);
      // A stack whose count is hidden shows only its top.
      isUncounted.set(isUncounted.or(row.count.eq(HIDDEN)));
      ir.when(isUncounted, () => rows.set(first));
      const count = ir.pin(row.piece.select(isUncounted.select(HIDDEN, counted ? row.count : 1), 0));
      ir.unless(row.piece.select(count, isMarked), loop.continue);
      ir.when(rows.ge(Math.floor(BUFFER_BYTES / ROW_BYTES)), () => answer(REFUSAL.tooLarge));
      const address = ir.pin(host.buffer.add(rows.mul(ROW_BYTES)));
      for (const [i, word] of SIGHT_ROW.entries()) ir.store("i32", address, { ...row, count }[word], 4 * i);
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
    const isHidden = ir.any(
      ...(["hidden", "hiddenWhat", "hiddenState"] as const).map((hiding) => hides(hiding, slot, top)),
    );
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
