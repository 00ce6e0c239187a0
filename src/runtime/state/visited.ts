import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import { SiteField } from "./site-field.js";

/** The sites that the earlier moves of this turn started from or ended on. */
export class Visited {
  private readonly sites: SiteField;

  constructor(rt: Runtime) {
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

  /** Lets `body` see some more sites as visited. */
  during<T>(sites: readonly Int[], body: () => T): T {
    const marks = sites.map((site) => ({ site: ir.hold(site), isNew: ir.variable(false) }));
    this.sites.change((set) => {
      for (const { site, isNew } of marks) {
        isNew.set(set.has(site).not());
        set.add(site);
      }
    });
    return ir.always(body, () =>
      this.sites.change((set) => {
        for (const { site, isNew } of marks) ir.when(isNew, () => set.remove(site));
      }),
    );
  }
}
