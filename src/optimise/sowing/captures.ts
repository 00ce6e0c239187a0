/** A capture is tried out only to learn what its consequences do, so one that has none is written as it stands. */
import { thenClause } from "../../ludemes/clauses/clauses.js";
import { useOf } from "../../ludemes/code.js";
import { forEachPiece } from "../../ludemes/control/each-piece.js";
import type { Use } from "../../ludemes/declaration.js";
import { addCapture } from "../../ludemes/sowing/captures.js";
import { FastPath, override } from "../fast-path.js";

export const UNTRIED_CAPTURES = new FastPath("captures without consequences are not tried out");

/** The rules of pieces lie elsewhere, and may have consequences of their own. */
const mayHaveConsequences = ({ ludeme, children }: Use): boolean =>
  ludeme === thenClause || ludeme === forEachPiece || children.some(mayHaveConsequences);

export const untriedCapture = override(addCapture, (plain, g, move, effect) => {
  const use = useOf(effect);
  if (!use || mayHaveConsequences(use)) return plain(g, move, effect);
  UNTRIED_CAPTURES.take(g.rt);
  move.effects(g, effect);
});
