import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import { SiteField } from "./site-field.js";

/** The sites that the earlier moves of this turn started from or ended on. */
export class Visited {
  private readonly sites: SiteField;

  constructor(private readonly rt: Runtime) {
    this.sites = new SiteField(rt, "visited", "rules");
  }

  has(site: Int): Expr {
    return this.sites.region().has(site);
  }

  mark(site: Int): void {
    this.sites.add(site);
  }

  clear(): void {
    this.sites.clear();
  }

  /** Lets `body` see some more sites as visited. In Ludii they then lose even the marks that they had before. */
  during<T>(sites: readonly Int[], body: () => T): T {
    const held = sites.map((site) => ir.hold(site));
    const hadMarks = held.map(() => ir.variable(0));
    if (!this.rt.options.asLudii)
      this.sites.change((set) => {
        for (const [i, site] of held.entries()) hadMarks[i].set(set.region.has(site));
      });
    for (const site of held) this.mark(site);
    return ir.always(body, () =>
      this.sites.change((set) => {
        for (const [i, site] of held.entries()) ir.unless(hadMarks[i], () => set.remove(site));
      }),
    );
  }
}
