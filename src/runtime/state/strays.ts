/**
 * Ludii lists the sites of each kind of piece, and forgets to update the lists of neutral kinds when a whole stack
 * moves. Such a piece stays listed where it was, and is not listed where it is. Only `asLudii` follows that.
 */
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { Region } from "../sets/region.js";
import { Regions, SiteSet } from "../sets/regions.js";
import type { Field } from "./layout.js";
import { Pieces } from "./pieces.js";
import type { Place } from "./place.js";

/** The feature of a game in which a stack may move as one. */
export const STACK_MOVES = "stack moves";

export class Strays {
  private readonly inLudii: boolean;
  /** For each kind, the sites that are listed though it has left them, and those that it holds unlisted. */
  private readonly left: Field;
  private readonly unlisted: Field;

  constructor(private readonly rt: Runtime) {
    const { pieces } = rt.equipment;
    this.inLudii = rt.has(STACK_MOVES) && pieces.some(({ index, owner }) => index > 0 && owner === 0);
    const spec = { role: "rules", width: "i64", length: pieces.length * rt.use(Regions).words } as const;
    this.left = rt.layout.field("left by neutral pieces", spec);
    this.unlisted = rt.layout.field("unlisted neutral pieces", spec);
  }

  /** Whether a rule that asks for the pieces of these kinds is to see Ludii's lists. */
  misleads(kinds: readonly { readonly owner: number }[]): boolean {
    return (
      this.inLudii &&
      kinds.some(({ owner }) => owner === 0) &&
      this.rt.followsBug(
        "quirk/neutral-stack",
        "in Ludii a neutral piece that moves with stack:True stays listed where it was",
      )
    );
  }

  /** The sites of the board's own type at which Ludii lists a kind of piece. */
  listed(what: Int): Region {
    const held = this.rt.use(Pieces).holding("what", this.rt.equipment.use, what);
    return held.difference(this.setOf(this.unlisted, what).region).union(this.abandoned(what));
  }

  /** Those among them that it has left. */
  abandoned(what: Int): Region {
    return this.setOf(this.left, what).region;
  }

  /** Wraps the move of a whole stack. */
  moving(origin: Place, target: Place, move: () => void): void {
    const pieces = this.rt.use(Pieces);
    const eachNeutral = (place: Place, body: (what: Expr) => void) =>
      this.left.maintain(() =>
        ir.when(this.isTracked(origin).and(this.isTracked(target)), () =>
          ir.range(0, place.height(), (level) => {
            const what = place.what(level);
            ir.unless(pieces.ownerOf(what), () => body(what));
          }),
        ),
      );
    eachNeutral(origin, (what) => {
      const [left, unlisted] = [this.setOf(this.left, what), this.setOf(this.unlisted, what)];
      ir.unless(unlisted.region.has(origin.slot), () => left.add(origin.slot));
      ir.unless(pieces.holding("what", this.rt.equipment.use, what).has(target.slot), () => unlisted.add(target.slot));
    });
    const wasMoving = this.isMoving;
    this.isMoving = true;
    move();
    this.isMoving = wasMoving;
  }

  private isMoving = false;

  /** Notes that the piece at a level is about to leave. Unless its whole stack moves, its entry goes with it. */
  leaving(place: Place, level: Expr): void {
    const { isMoving } = this;
    this.left.maintain(() =>
      ir.when(this.isTracked(place), () => {
        const what = place.what(level);
        this.setOf(this.unlisted, what).remove(place.slot);
        if (!isMoving) this.setOf(this.left, what).remove(place.slot);
      }),
    );
  }

  private isTracked(place: Place): Expr {
    return place.slot.below(this.rt.equipment.allSites);
  }

  private setOf(field: Field, what: Int): SiteSet {
    const regions = this.rt.use(Regions);
    return new SiteSet(regions, field.start().add(ir.int(what).mul(regions.bytes)));
  }
}
