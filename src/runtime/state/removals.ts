import { type Expr, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { Region } from "../sets/region.js";
import { Regions } from "../sets/regions.js";
import { Ghosts, LATE_REMOVALS } from "./ghosts.js";
import type { Field } from "./layout.js";
import { Pieces } from "./pieces.js";
import { vacate } from "./place.js";
import { SiteField } from "./site-field.js";

/** The sites whose pieces are captured but stay until the turn ends. They count as sites of the board's own type. */
export class Removals {
  private readonly marked: SiteField;
  /** How many are due in all. */
  readonly total: Field;
  /** How often each site was marked, which is how many pieces a stack loses. */
  private readonly times: Field;

  constructor(private readonly rt: Runtime) {
    const { layout, equipment } = rt;
    this.marked = new SiteField(rt, "to clear", "rules");
    this.total = layout.field("removals due", { role: "rules" });
    this.times = layout.field("times to clear", { role: "rules", width: "u16", length: equipment.allSites });
  }

  /** How many removals are due, repeats included. */
  length(): Expr {
    return this.rt.has(LATE_REMOVALS) ? this.total.get() : ir.int(0);
  }

  sites(): Region {
    const regions = this.rt.use(Regions);
    return this.rt.has(LATE_REMOVALS) ? this.marked.region() : regions.fixed([]);
  }

  /** How many are due at a site. */
  dueAt(site: Expr): Expr {
    return this.times.at(site);
  }

  add(site: Expr): void {
    ir.when(site.below(this.times.length), () => {
      this.marked.add(site);
      this.times.update((times) => times.add(1), site);
      this.total.update((total) => total.add(1));
    });
  }

  /** Carries them out. A stack loses its lowest pieces. It builds nothing in a game that has none. */
  flush(): void {
    const pieces = this.rt.use(Pieces);
    ir.when(this.length(), () => {
      this.sites().forEach((site) => {
        const place = pieces.at(undefined, site);
        if (pieces.stacked) {
          const count = this.times.get(site).atMost(place.height());
          this.rt.use(Ghosts).clearing(place, count);
          ir.rangeDown(0, count, (level) => place.extract(level));
        } else vacate(place);
        this.times.set(0, site);
      });
      this.marked.clear();
      this.total.set(0);
    });
  }
}
