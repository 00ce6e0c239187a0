/**
 * What a play rule and the pieces' rules do, by their declarations. Effect inference would count the writes of a look
 * ahead, which are taken back.
 */

import { maxDistance } from "../../ludemes/control/farthest.js";
import { WRITES_STALEMATE } from "../../ludemes/control/questions.js";
import { reaches } from "../../ludemes/reading.js";
import type { MovesCode } from "../../runtime/code.js";
import type { Scope } from "../../runtime/scope.js";

/** Whether a rule's moves depend on the consequences in its sink. A fast path must then give it the plain build's. */
export const searchesTheTurn = (g: Scope, rule: MovesCode): boolean =>
  !g.rt.options.asLudii && reaches(g, rule, ({ ludeme }) => ludeme === maxDistance);

/** Whether asking for a rule's moves leaves nothing in the state that only a whole copy would take back. */
export const leavesNoTrace = (g: Scope, rule: MovesCode): boolean =>
  !reaches(g, rule, ({ ludeme, args }) => ludeme.features(args).includes(WRITES_STALEMATE));
