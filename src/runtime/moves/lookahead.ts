/** Looking at moves without making them. */

import { type Bool, type Expr, type Func, type Int, ir } from "../../ir/index.js";
import type { MovesCode } from "../code.js";
import { overridable } from "../overridable.js";
import { Probes } from "../probes.js";
import type { Runtime } from "../runtime.js";
import type { Scope } from "../scope.js";
import { Watcher } from "../watcher.js";
import { MoveList } from "./record.js";
import { Sink } from "./sink.js";
import { Streams } from "./streams.js";

/** Lists the moves of a rule for `use` to look through. The list is gone afterwards. */
export function withMoves<T>(g: Scope, moves: MovesCode, use: (list: MoveList) => T): T {
  const streams = g.use(Streams);
  return streams.framed((start) => {
    const list = () => moves(g, new Sink(g.rt, { kind: "list" }));
    streams.aside(() => g.use(Probes).around({ kind: "list" }, undefined, list));
    return use(new MoveList(start, ir.hold(streams.spare)));
  });
}

/** Whether a rule offers any move, or any to `target`. It stops at the first. */
export function hasMove(g: Scope, moves: MovesCode, target?: Int): Expr {
  const scope = g.with({ target });
  return ir.search(false, (answer) => {
    const search = { found: () => answer(true), target: () => scope.get("target") };
    moves(
      scope,
      new Sink(g.rt, { kind: "exists", aimed: target !== undefined, shallow: target !== undefined }, search),
    );
  });
}

/** The functions that save the state on the spare stack, and restore it from the address that they gave. */
export const checkpointing = overridable((rt: Runtime): { readonly save: Func; readonly restore: Func } => {
  const streams = rt.use(Streams);
  const size = () => rt.layout.liveBytes(rt.has("stacks"));
  const save = rt.func("save state", { result: "i32" }, () => {
    rt.spend();
    const bytes = size();
    const copy = streams.takeSpare(bytes.add(8));
    ir.store("i32", copy, bytes);
    ir.copy(copy.add(8), rt.layout.start(), bytes);
    return copy;
  });
  const restore = rt.func("restore state", { params: 1 }, (copy) => {
    ir.copy(rt.layout.start(), copy.add(8), rt.has("stacks") ? ir.load("i32", copy) : size());
    streams.spare.set(copy);
  });
  return { save, restore };
});

/** Runs `body`, and then puts the state back as it was, unless `isUndone` is false. */
export function trial<T>(rt: Runtime, body: () => T, isUndone: Bool = true): T {
  const { save, restore } = checkpointing(rt);
  const saved = ir.choose(
    isUndone,
    () => ir.call(save),
    () => 0,
  );
  return ir.always(
    () => rt.use(Watcher).quietly(() => rt.use(Probes).around({ kind: "trial" }, undefined, body)),
    () => ir.when(isUndone, () => ir.call(restore, saved)),
  );
}
