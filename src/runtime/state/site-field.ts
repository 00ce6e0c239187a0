import { type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { Region } from "../sets/region.js";
import { Regions, SiteSet } from "../sets/regions.js";
import type { Field, FieldRole } from "./layout.js";

/** A set of sites in the state. Like any field, it costs nothing unless a rule reads it. */
export class SiteField {
  readonly bits: Field;
  private readonly regions: Regions;

  constructor(rt: Runtime, name: string, role: FieldRole) {
    this.regions = rt.use(Regions);
    this.bits = rt.layout.field(name, { role, width: "i64", length: this.regions.words });
  }

  region(): Region {
    return this.regions.at(this.bits.start());
  }

  add(site: Int): void {
    const held = ir.hold(site);
    this.change((set) => set.add(held));
  }

  clear(): void {
    this.change((set) => set.clear());
  }

  /** Builds `work` only if the set exists. */
  change(work: (set: SiteSet) => void): void {
    this.bits.maintain(() => work(new SiteSet(this.regions, this.bits.start())));
  }
}
