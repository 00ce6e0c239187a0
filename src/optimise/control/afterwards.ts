/** Testing as few moves as possible for `ifAfterwards`, since each test plays its move on a copy of the state. */

import { ir } from "../../ir/index.js";
import {
  argsOf,
  doLudeme,
  firstWithMoves,
  isThreatened,
  lastEnds,
  noMoves,
  someUse,
  t,
  type Use,
  useOf,
} from "../../ludemes/index.js";
import type { MovesCode } from "../../runtime/index.js";
import { CHANCE_IN_PLAY, filterMoves, hasDice, hasMove, holdsAfter, LastMove, prefixOf } from "../../runtime/index.js";
import { effectsOf, searchesTheTurn } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";
import { alternativesOf } from "../moving/journeys.js";
import { postpone } from "../sampling/postponed.js";
import { strategyOf } from "../sampling/strategy-sink.js";

export const POSTPONED_TEST = new FastPath("ifAfterwards is tested only on the move that a playout picks");
export const TESTED_PRIORITY = new FastPath("one move that passes its test settles a priority");
export const JUDGED_BY_ENDS = new FastPath("a move is judged by its two ends, without being tried");

export const postponedTest = override(filterMoves, (plain, g, moves, out, test) => {
  const { prefixed } = out.mode;
  if ((prefixed && hasDice(g.rt)) || !strategyOf(out).mayPostpone || !g.unbound || searchesTheTurn(g, moves))
    return plain(g, moves, out, test);
  POSTPONED_TEST.take(g.rt);
  // A later test would take the actions of a prefix for the move's own.
  const prefix = prefixed ? prefixOf(g.rt) : undefined;
  ir.when(
    prefix?.start.eq(prefix.end) ?? true,
    () => moves(g, postpone(out.delegated(), test)),
    () => plain(g, moves, out, test),
  );
});

function isFiltered(rule: MovesCode): boolean {
  const a = argsOf(rule, doLudeme);
  return a ? a.ifAfterwards !== undefined && !a.next : (alternativesOf(rule)?.some(isFiltered) ?? false);
}

/** To learn whether a rule has moves by offering them, all would have to be tested. */
export const testedPriority = override(firstWithMoves, (plain, g, rules, out) => {
  const earlier = rules.slice(0, -1);
  const mayWait = strategyOf(out).mayPostpone && g.unbound && !out.mode.prefixed && !g.rt.has(CHANCE_IN_PLAY);
  if (!mayWait || !earlier.some(isFiltered)) return plain(g, rules, out);
  TESTED_PRIORITY.take(g.rt);
  ir.block((done) => {
    for (const rule of earlier)
      if (!isFiltered(rule))
        ir.when(
          out.tryFirst((sink) => rule(g, sink)),
          done.break,
        );
      else
        ir.when(hasMove(g, rule), () => {
          rule(g, out.delegated());
          done.break();
        });
    rules.at(-1)?.(g, out.delegated());
  });
});

/** Inferring the effects of such a condition would lower whole rules of moves once more. */
const looksAhead = ({ ludeme }: Use) => ludeme === isThreatened || ludeme.returns === t.moves || ludeme === noMoves;

/** A condition that reads nothing but the two sites of the last move needs only the move's header. */
export const judgedByEnds = override(holdsAfter, (plain, g, move, condition, end) => {
  const use = useOf(condition);
  const { from, to } = g.use(LastMove);
  const mayFit =
    use && someUse(use, ({ ludeme }) => lastEnds.some((one) => one === ludeme)) && !someUse(use, looksAhead);
  const effects = mayFit && !g.rt.has(CHANCE_IN_PLAY) ? effectsOf(g, condition) : undefined;
  const readsMore = effects?.reads(({ name }) => name !== from.name && name !== to.name);
  if (!effects?.isSpeculatable || readsMore) return plain(g, move, condition, end);
  JUDGED_BY_ENDS.take(g.rt);
  return from.override(move.get("from"), () => to.override(move.get("to"), () => ir.pin(condition(g))));
});
