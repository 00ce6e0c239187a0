/** A capture is tried out only to learn what its consequences do, so one that has none is written as it stands. */

import type { Use } from "../../ludemes/index.js";
import { addCapture, forEachPiece, thenClause, useOf } from "../../ludemes/index.js";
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
