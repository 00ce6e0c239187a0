/**
 * Sowing in place. The whole of a consequence is carried out as soon as it is evaluated, so its seeds can change the
 * state directly, and its captures need no trial move.
 */

import { ir } from "../../ir/index.js";
import {
  capture,
  type SeedRules,
  type Sowing,
  sowAndCapture,
  sowOnward,
  sowOrigin,
  walkHoles,
} from "../../ludemes/index.js";
import type { Scope } from "../../runtime/index.js";
import { HIDINGS, loggingOf, runItems, Streams, trial } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { isWholeConsequence } from "../sampling/strategy-sink.js";
import { type Drop, evenShare, mayPour, pour } from "./pouring.js";

export const IN_PLACE = new FastPath("seeds fall at once, and captures see the board itself");

/** Rules that choose the holes read the board as it was, so no seed may fall, nor `first` run, until all are known. */
function pourAfterWalk(g: Scope, rules: SeedRules, sowing: Sowing, first: () => void): void {
  const streams = g.use(Streams);
  streams.framed((entries) => {
    walkHoles(g, rules, sowing, (hole, seeds) =>
      ir.when(seeds, () => {
        const entry = streams.takeSpare(8);
        ir.store("i32", entry, hole);
        ir.store("i32", entry, seeds, 4);
      }),
    );
    first();
    const dropAll = (drop: Drop) =>
      ir.range(0, streams.spare.sub(entries).shrU(3), (i) => {
        const entry = entries.add(i.shl(3));
        drop(ir.load("i32", entry), rules.numPerHole ? ir.load("i32", entry, 4) : 1);
      });
    pour(g.rt, sowing.type, sowing.start, dropAll);
  });
}

function pourOnward(g: Scope, rules: SeedRules, sowing: Sowing, first: () => void): void {
  if (!evenShare(g, rules, sowing)) return pourAfterWalk(g, rules, sowing, first);
  first();
  pour(g.rt, sowing.type, sowing.start, (drop) => walkHoles(g, rules, sowing, drop));
}

export const sownInPlace = override(sowAndCapture, (plain, g, move, rules, sowing, out) => {
  const { rt } = g;
  const fits = isWholeConsequence(out) || IN_PLACE.decline(rt, "the sowing is not all of a (then ...)");
  // A watcher must be shown each action.
  if (!fits || rt.options.watch) return plain(g, move, rules, sowing, out);
  IN_PLACE.take(rt);
  const { top } = g.use(Streams);
  const written = ir.hold(top);
  // Where the actions are being logged, they have to be written after all.
  const inPlace = ir.pin(loggingOf(rt).not());
  const catchUp = () => {
    runItems(rt, written, top);
    top.set(inPlace.select(written, top));
  };
  ir.when(sowing.atOrigin, () => sowOrigin(g, move, rules, sowing));
  ir.when(sowing.gone.lt(sowing.count), () =>
    ir.when(
      ir.all(inPlace, () => mayPour(g, rules, sowing, HIDINGS)),
      () => pourOnward(g, rules, sowing, () => rules.origin && catchUp()),
      () => sowOnward(g, move, rules, sowing),
    ),
  );
  const { apply } = rules;
  if (!apply) return;
  const captureAfterSeeds = () => {
    catchUp();
    capture(g, move, rules, apply, sowing);
  };
  trial(rt, captureAfterSeeds, inPlace.not());
});
