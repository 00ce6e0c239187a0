/** How the moves of a player's pieces take part in a playout's lottery. */
import type { MovesCode } from "../../runtime/code.js";
import { type Entrant, LOTTERY, Lottery } from "../../runtime/moves/lottery.js";
import { SIMULTANEOUS } from "../../runtime/moves/makers.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { Scope } from "../../runtime/scope.js";
import { useOf } from "../code.js";
import { alternativesOf } from "../movement/origins.js";

/** A larger rule would cost more to build again than its playouts gain. */
const LARGEST_RULE = 600;

/** Whether a rule may enter its moves here, in place of offering them. */
export function mayEnter({ rt, unbound }: Scope, out: Sink): boolean {
  if (out.mode.pooled !== "this" || !unbound || rt.has(SIMULTANEOUS)) return false;
  return !rt.has("chance") || rt.declined(LOTTERY, "a second try could meet other luck");
}

/** The alternatives of a rule enter apart, so that each can leave out its own pieces. Undefined if one cannot enter. */
export function entrantsOf(g: Scope, rule: MovesCode, out: Sink): { rule: MovesCode; entrant: Entrant }[] | undefined {
  const use = useOf(rule);
  if (!use || use.size > LARGEST_RULE) return undefined;
  if (use.ludeme.name !== "or" && use.ludeme.name !== "and") {
    const entrant = g.use(Lottery).admit(rule, out);
    return entrant && [{ rule, entrant }];
  }
  const followed = out.followedBy(use.args.then as MovesCode | undefined);
  const parts = alternativesOf(rule)?.map((one) => entrantsOf(g, one, followed));
  return parts?.every((part) => part !== undefined) ? parts.flat() : undefined;
}
