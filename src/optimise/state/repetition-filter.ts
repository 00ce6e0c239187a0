/** A blocked Bloom filter over the positions of a game, so that most new ones need no search of its history. */
import { type Expr, ir } from "../../ir/index.js";
import type { Runtime } from "../../runtime/index.js";
import { hasOccurred, recordPosition } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";

export const REPETITION_FILTER = new FastPath("a filter rules out most repetitions");

/** The top six bits of a hash pick a word, and the next twelve pick two bits in it. */
const WORDS = 64;
const wordOf = (hash: Expr) => hash.shrU(58).narrow();
const bitsOf = (hash: Expr) =>
  ir
    .i64(1)
    .shl(hash.shrU(52))
    .or(ir.i64(1).shl(hash.shrU(46)));

const filterOf = (rt: Runtime) =>
  rt.memo(filterOf, () => rt.layout.field("filter of positions", { role: "derived", width: "i64", length: WORDS }));

export const filteredPositions = [
  override(recordPosition, (plain, history, hash) => {
    plain(history, hash);
    filterOf(history.rt).update((word) => word.or(bitsOf(hash)), wordOf(hash));
  }),
  override(hasOccurred, (plain, history, hash) => {
    REPETITION_FILTER.take(history.rt);
    const unset = bitsOf(hash).and(filterOf(history.rt).get(wordOf(hash)).invert());
    return ir.all(unset.not(), () => plain(history, hash));
  }),
];
