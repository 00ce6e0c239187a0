/**
 * Ludii lists the sites of each kind of piece. A move with `count:` onto a pile lists its site a second time, and in a
 * game on one type of site only one entry goes when the pile does. The other stays for good: a ghost. A piece that is
 * promoted while it is all of its stack leaves one too, until another of its kind leaves the bottom of that stack.
 * So does a stack of several pieces that is captured whole, at the end of a turn that (max Moves ...) has chosen.
 * There are ghosts only with `asLudii`.
 */
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { Region } from "../sets/region.js";
import { Regions, SiteSet } from "../sets/regions.js";
import type { Field } from "./layout.js";
import { Pieces } from "./pieces.js";
import type { Place } from "./place.js";

/** The feature of a game that has such moves. */
export const PILE_MOVES = "pile moves";

/** The feature of a game that promotes pieces. */
export const PROMOTIONS = "promotions";

/** The feature of a game that makes a player take the longest chain of moves. */
export const LONGEST_CHAINS = "longest chains";

/** The feature of a game in which some pieces are removed only when the turn ends. */
export const LATE_REMOVALS = "late removals";

export class Ghosts {
  readonly possible: boolean;
  private readonly inLudii: boolean;
  private readonly bits: Field;

  constructor(private readonly rt: Runtime) {
    const { use, containers, pieces } = rt.equipment;
    const inUse = (["Cell", "Vertex", "Edge"] as const).filter(
      (type) => type === use || rt.has(type) || (type === "Cell" && containers.length > 1),
    );
    const { stacked, counted } = rt.use(Pieces);
    this.inLudii = stacked
      ? rt.has(PROMOTIONS) || (rt.has(LONGEST_CHAINS) && rt.has(LATE_REMOVALS))
      : rt.has(PILE_MOVES) && counted && inUse.length === 1 && use !== "Edge";
    this.possible = this.inLudii && (rt.options.asLudii ?? false);
    this.bits = rt.layout.field("ghosts", {
      role: "rules",
      width: "i64",
      length: pieces.length * rt.use(Regions).words,
    });
  }

  /** Leaves a ghost of a kind of piece on a site. Neutral pieces leave none. */
  note(what: Expr, site: Expr): void {
    if (this.possible)
      this.bits.maintain(() => ir.when(this.rt.use(Pieces).ownerOf(what), () => this.setOf(what).add(site)));
  }

  /** Notes that the piece at a level of a stack is about to leave. */
  leaving(place: Place, level: Expr): void {
    if (this.possible) this.bits.maintain(() => ir.unless(level, () => this.setOf(place.what(0)).remove(place.slot)));
  }

  /** Notes that the lowest `count` pieces of a stack are about to go, as the turn ends. */
  clearing(place: Place, count: Expr): void {
    if (!this.possible || !this.rt.has(LONGEST_CHAINS)) return;
    this.leaving(place, ir.int(0));
    ir.when(count.gt(1).and(count.eq(place.height())), () => this.note(place.what(1), place.slot));
  }

  /** The sites of the board's own type with a ghost of one kind. A number that is no piece has none. */
  of(what: Expr): Region {
    if (!this.areSeen()) return this.rt.use(Regions).fixed([]);
    return this.setOf(what.below(this.rt.equipment.pieces.length).select(what, 0)).region;
  }

  /** The sites with a ghost of any of these kinds whose owner is in the mask. */
  sites(kinds: readonly { readonly index: number; readonly owner: number }[], owners: Expr): Region {
    const regions = this.rt.use(Regions);
    if (!this.areSeen()) return regions.fixed([]);
    return regions.build((found) => {
      for (const { index, owner } of kinds) ir.when(owners.bit(owner), () => found.addAll(this.setOf(index).region));
    });
  }

  private areSeen(): boolean {
    if (!this.inLudii) return false;
    return this.rt.use(Pieces).stacked
      ? this.rt.followsBug(
          "quirk/ghost-piece",
          "in Ludii a promoted stack, or one taken whole under (max Moves ...), stays listed where it stood",
        )
      : this.rt.followsBug(
          "quirk/ghost-pile",
          "in Ludii a site stays listed as occupied for good once a move with count: has added to a pile on it",
        );
  }

  private setOf(what: Int): SiteSet {
    const regions = this.rt.use(Regions);
    return new SiteSet(regions, this.bits.start().add(ir.int(what).mul(regions.bytes)));
  }
}
