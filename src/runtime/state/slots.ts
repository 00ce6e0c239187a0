import type { SiteUse } from "../../board/index.js";
import type { Runtime } from "../runtime.js";
import { Regions } from "../sets/regions.js";

/**
 * One numbering for the sites of every type in use. One more slot, always empty, stands for any site that does not
 * exist. Hands share the slots of the board's own site type.
 */
export class Slots {
  /** The first slot of each site type in use. */
  readonly firstSlot: Partial<Record<SiteUse, number>> = {};
  readonly nowhere: number;
  /** The 64-bit words in one set of slots. */
  readonly slotWords: number;

  constructor(rt: Runtime) {
    const { use, allSites, topology } = rt.equipment;
    const regions = rt.use(Regions);
    const types = [use, ...(["Cell", "Vertex", "Edge"] as const).filter((type) => type !== use && rt.has(type))];
    for (const [i, type] of types.entries()) this.firstSlot[type] = i * regions.capacity;
    const last = types[types.length - 1];
    this.nowhere = (this.firstSlot[last] ?? 0) + (last === use ? allSites : topology.count(last));
    this.slotWords = types.length * regions.words;
  }
}
