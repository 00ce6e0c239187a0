/** A search for a threat that meets a test of each move, as it does wherever no move may leave the king in check. */
import { ir } from "../../ir/index.js";
import { allOf, argsOf, ifCondition, isThreatened, not, oneOf } from "../../ludemes/index.js";
import type { BoolCode, MovesCode } from "../../runtime/index.js";
import { filterMoves, hasMove, SIMULTANEOUS } from "../../runtime/index.js";
import { mayDraw } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";

export const THREATS_FIRST = new FastPath("threats are sought before moves are listed");
export const UNTRIED_THREATS = new FastPath("a move that threatens is not tried for the threats that it would meet");

/** During that search nothing counts as threatened. */
function holdsUnthreatened(condition: BoolCode | undefined): boolean {
  const denied = argsOf(condition, not)?.condition;
  if (denied) return argsOf(denied, isThreatened) !== undefined;
  const either = argsOf(condition, ifCondition);
  if (either) return holdsUnthreatened(either.yes) && holdsUnthreatened(either.no);
  const [all, any] = [argsOf(condition, allOf), argsOf(condition, oneOf)];
  return all?.conditions.every(holdsUnthreatened) ?? any?.conditions.some(holdsUnthreatened) ?? false;
}

export const threatsFirst = override(filterMoves, (plain, g, moves, out, test) => {
  if (!out.mode.aimed || !out.search) return plain(g, moves, out, test);
  const inFull: MovesCode = (inner, sink) => moves(inner, sink.with({ shallow: false }));
  // The rules that go along tracks, or take turns together, can show a search moves that they would not list.
  const isExact = g.equipment.tracks.length === 0 && !g.rt.has(SIMULTANEOUS) && !mayDraw(g, moves);
  if (isExact && holdsUnthreatened(test.condition)) {
    UNTRIED_THREATS.take(g.rt);
    return inFull(g, out);
  }
  // Few searches find even a candidate, and looking for one is far cheaper than listing.
  THREATS_FIRST.take(g.rt);
  ir.when(hasMove(g, inFull, out.search.target()), () => plain(g, moves, out, test));
});
