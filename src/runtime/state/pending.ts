import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { Field } from "./layout.js";
import { SiteField } from "./site-field.js";

/** The numbers that the last move left for the next. Each question about them has a summary of its own. */
export class Pending {
  readonly sites: SiteField;
  private readonly any: Field;
  private readonly several: Field;
  /** The value, if there is exactly one, and else 0. */
  private readonly only: Field;

  constructor(rt: Runtime) {
    this.sites = new SiteField(rt, "pending sites", "situation");
    this.any = rt.layout.field("any pending", { role: "situation", width: "u8" });
    this.several = rt.layout.field("several pending", { role: "situation", width: "u8" });
    this.only = rt.layout.field("pending value", { role: "situation" });
  }

  isSet(): Expr {
    return this.any.get().within(0, 1);
  }

  value(): Expr {
    return this.only.get();
  }

  add(value: Int): void {
    const given = ir.hold(value);
    this.only.maintain(() => {
      const several = this.several.get().or(this.isSet().and(this.value().ne(given)));
      this.several.set(several);
      this.only.set(several.select(0, given));
    });
    this.any.set(1);
    this.sites.add(given);
  }

  clear(): void {
    for (const field of [this.any, this.several, this.only]) field.set(0);
    this.sites.clear();
  }
}
