import type { Removals } from "../../board/index.js";
import type { Runtime } from "../../runtime/index.js";
import type { Use } from "../declaration.js";
import { removeFromGraph } from "./edits.js";

/** Notes each `remove` that lists a number twice. A board is drafted before there is a `Runtime` to tell. */
export function noteRepeatedRemovals(rt: Runtime, uses: readonly Use[]): void {
  for (const { ludeme, args, form } of uses) {
    if (ludeme !== removeFromGraph) continue;
    const { cells, vertices } = args as unknown as Removals;
    rt.span = form;
    if ([cells, vertices].some((given) => new Set(given?.numbered).size < (given?.numbered?.length ?? 0)))
      rt.followsBug("quirk/removed-twice", "for a number that is given twice, Ludii also removes the next element");
  }
  rt.span = undefined;
}
