/**
 * Ludii lists the sites of each kind of piece. A move with `count:` onto a pile lists its site a second time, and in a
 * game on one type of site only one entry goes when the pile does. The other stays for good: a ghost.
 */
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { Region } from "../sets/region.js";
import { Regions, SiteSet } from "../sets/regions.js";
import type { Field } from "./layout.js";
import { Pieces } from "./pieces.js";

/** The feature of a game that has such moves. */
export const PILE_MOVES = "pile moves";

export class Ghosts {
  readonly possible: boolean;
  private readonly bits: Field;

  constructor(private readonly rt: Runtime) {
    const { use, containers, pieces } = rt.equipment;
    const inUse = (["Cell", "Vertex", "Edge"] as const).filter(
      (type) => type === use || rt.has(type) || (type === "Cell" && containers.length > 1),
    );
    this.possible = rt.has(PILE_MOVES) && rt.use(Pieces).counted && inUse.length === 1 && use !== "Edge";
    this.bits = rt.layout.field("ghosts", {
      role: "rules",
      width: "i64",
      length: pieces.length * rt.use(Regions).words,
    });
  }

  /** Notes that several pieces of a kind have come to a site that was not empty. Neutral ones leave no ghost. */
  note(what: Expr, site: Expr): void {
    if (this.possible)
      this.bits.maintain(() => ir.when(this.rt.use(Pieces).ownerOf(what), () => this.setOf(what).add(site)));
  }

  /** The sites with a ghost of any of these kinds whose owner is in the mask. */
  sites(kinds: readonly { readonly index: number; readonly owner: number }[], owners: Expr): Region {
    const regions = this.rt.use(Regions);
    if (!this.possible) return regions.fixed([]);
    this.rt.quirk(
      "quirk/ghost-pile",
      "a site stays listed as occupied for good once a move with count: has added to a pile on it",
    );
    return regions.build((found) => {
      for (const { index, owner } of kinds) ir.when(owners.bit(owner), () => found.addAll(this.setOf(index).region));
    });
  }

  private setOf(what: Int): SiteSet {
    const regions = this.rt.use(Regions);
    return new SiteSet(regions, this.bits.start().add(ir.int(what).mul(regions.bytes)));
  }
}
