/** A move with no rival is the best, and measuring it may mean searching the rest of the turn. */
import { needsMeasuring } from "../../ludemes/index.js";
import { FastPath, override } from "../fast-path.js";

export const LONE_MOVE = new FastPath("a lone move is not measured against others");

export const loneMove = override(needsMeasuring, (_, g, all) => {
  LONE_MOVE.take(g.rt);
  return all.count().gt(1);
});
