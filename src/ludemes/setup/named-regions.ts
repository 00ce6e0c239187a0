/**
 * The sites of the regions that the equipment declares. One that the board settles is worked out while compiling, or
 * else before the start rules, and so is one that is drawn at random. One that depends on play is worked out at each use.
 */
import { type Int, ir } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { Field, NamedRegion, Region, Runtime } from "../../runtime/index.js";
import { Regions, Scope, SiteSet } from "../../runtime/index.js";
import { useOf } from "../code.js";
import { declares, someUse } from "../declaration.js";

export class NamedRegions {
  private readonly stores: ReadonlyMap<NamedRegion, Field>;
  /** Those that are being lowered, outermost first. */
  private readonly open: NamedRegion[] = [];

  constructor(private readonly rt: Runtime) {
    const spec = { role: "derived", width: "i64", length: rt.use(Regions).words } as const;
    this.stores = new Map(rt.equipment.regions.map((one) => [one, rt.layout.field(`region ${one.name}`, spec)]));
  }

  /** A player's regions, in the order of their declaration, narrowed to those whose name contains `name`. */
  ownedBy(owner: number, name = ""): NamedRegion[] {
    return this.rt.equipment.regions.filter((region) => region.owner === owner && region.name.includes(name));
  }

  /** The union of some regions. `afresh` is for where even Ludii follows the position. */
  sites(g: Scope, regions: readonly NamedRegion[], afresh = false): Region {
    return regions.reduce((all, region) => all.union(this.one(g, region, afresh)), g.regions.fixed([]));
  }

  /** The union of what `ownedBy` gives, for a player who may be known only in play. */
  sitesOwnedBy(g: Scope, who: Int, name = "", afresh = false): Region {
    const owner = ir.hold(who);
    if (owner.constant !== undefined) return this.sites(g, this.ownedBy(owner.constant, name), afresh);
    const count = this.rt.equipment.regions.reduce((most, region) => Math.max(most, region.owner + 1), 0);
    const each = Array.from({ length: count }, (_, player) =>
      this.sites(
        g,
        this.ownedBy(player, name).filter((region) => !region.families),
        afresh,
      ),
    );
    if (each.every((region) => region.fixed))
      return g.regions.lookup(`owned ${name}`, count, (player) => each[player].fixed ?? [], owner);
    return g.regions.build((set) => {
      for (const [player, region] of each.entries()) ir.when(owner.eq(player), () => set.addAll(region));
    });
  }

  /** Works out the regions that the compiler could not, and that some rule reads. */
  prepare(g: Scope): void {
    for (const [region, store] of this.stores)
      store.maintain(() => new SiteSet(g.regions, store.start()).assign(this.lower(g, region)));
  }

  private one(g: Scope, region: NamedRegion, afresh: boolean): Region {
    if (region.families)
      throw new Fault("bad-equipment", `"${region.name}" stands for many regions, so it has no one set of sites.`);
    const bug = `Ludii works the region "${region.name}" out once, on the empty board`;
    if (this.dependsOnPlay(region) && (afresh || !this.rt.followsBug("quirk/frozen-region", bug)))
      return this.lower(g, region);
    const fixed = this.rt.memo(region, () => ir.dryRun(() => this.lower(g, region)).fixed);
    if (fixed) return g.regions.fixed(fixed);
    const { regions } = this.rt.equipment;
    const isReady = this.open.every((reader) => regions.indexOf(reader) > regions.indexOf(region));
    const store = this.stores.get(region);
    return store && isReady ? g.regions.at(store.start()) : this.lower(g, region);
  }

  /** Whether it may read the state or an iterator, and draws nothing at random. */
  dependsOnPlay(region: NamedRegion): boolean {
    const { rt } = this;
    return rt.memo(`region ${rt.equipment.regions.indexOf(region)} depends on play`, () => {
      const isDrawn = region.parts.map(useOf).some((use) => !use || someUse(use, (one) => declares(one, "chance")));
      if (region.listed || isDrawn) return false;
      let readsRegister = false;
      const read = () => {
        readsRegister = true;
        return ir.hold(ir.variable(0));
      };
      const watching = new Scope(rt, { unbound: false, read, spill: read });
      return ir.readsLateMemory(() => this.lower(watching, region).word(0)) || readsRegister;
    });
  }

  private lower(g: Scope, region: NamedRegion): Region {
    if (this.open.includes(region))
      throw new Fault("bad-equipment", `The region "${region.name}" is made from itself.`);
    this.open.push(region);
    const sites = region.parts.reduce((all, part) => all.union(part(g)), g.regions.fixed([]));
    this.open.pop();
    return sites;
  }
}
