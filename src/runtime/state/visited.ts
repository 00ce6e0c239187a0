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

  /** Lets `body` see some more sites as visited. As in Ludii, they then lose their marks, even those they had before. */
  during<T>(sites: readonly Int[], body: () => T): T {
    const held = sites.map((site) => ir.hold(site));
    for (const site of held) this.mark(site);
    return ir.always(body, () =>
      this.sites.change((set) => {
        for (const site of held) set.remove(site);
      }),
    );
  }
}
