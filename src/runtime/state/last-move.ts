import { type Expr, type Int, ir } from "../../ir/index.js";
import type { MoveRecord } from "../moves/record.js";
import type { Runtime } from "../runtime.js";
import type { Field } from "./layout.js";
import { SiteField } from "./site-field.js";

/** What the actions of a move leave behind of the sites that they start from, or of those that they end on. */
export class Trail {
  /** The site and level of the last action that has a site. */
  readonly site: Field;
  readonly level: Field;
  readonly sites: SiteField;

  constructor(rt: Runtime, name: string, role: "rules" | "derived") {
    this.site = rt.layout.field(name, { role, initial: -1 });
    this.level = rt.layout.field(`${name} level`, { role, initial: -1 });
    this.sites = new SiteField(rt, `${name} sites`, role);
  }

  extend(site: Int, level: Int = 0): void {
    const isNone = ir.int(site).eq(-1);
    this.site.update((old) => isNone.select(old, site));
    this.level.update((old) => isNone.select(old, ir.int(level).atLeast(0)));
    this.sites.add(site);
  }

  clear(): void {
    this.site.set(-1);
    this.level.set(-1);
    this.sites.clear();
  }

  copy(other: Trail): void {
    for (const key of ["site", "level"] as const) this[key].maintain(() => this[key].set(other[key].get()));
    this.sites.change((set) => set.assign(other.sites.region()));
  }
}

type Trails = Readonly<Record<"from" | "to", Trail>>;

/** What the rules can recall of the last move. Start rules count as moves here. */
export class LastMove {
  readonly from: Field;
  readonly to: Field;
  readonly levelFrom: Field;
  readonly levelTo: Field;
  /** The flags of its record: site types, and whether it was a pass. */
  readonly flags: Field;
  readonly mover: Field;
  /** The last player to move who is not that one. */
  readonly formerMover: Field;
  /** Where the first of that player's run of moves began. */
  readonly turnFrom: Field;
  /** Of all its actions. Those of its consequences join once they are all done. */
  readonly final: Trails;
  /** Of the actions run so far. */
  readonly running: Trails;

  constructor(rt: Runtime) {
    const { layout } = rt;
    const site = (name: string) => layout.field(name, { role: "rules", initial: -1 });
    const trails = (name: string, role: "rules" | "derived") => ({
      from: new Trail(rt, `${name} from`, role),
      to: new Trail(rt, `${name} to`, role),
    });
    this.from = site("last from");
    this.to = site("last to");
    this.levelFrom = site("last level from");
    this.levelTo = site("last level to");
    this.flags = layout.field("last flags", { role: "rules" });
    this.mover = layout.field("last mover", { role: "rules" });
    this.formerMover = layout.field("former mover", { role: "rules" });
    this.turnFrom = site("turn's first from");
    this.final = trails("final", "rules");
    this.running = trails("running", "derived");
  }

  /** Makes a move, whose own actions have just run, the last. */
  record(move: MoveRecord, mover: Expr): void {
    const atNewTurn = (field: Field, value: () => Expr) =>
      field.maintain(() => ir.when(this.mover.get().ne(mover), () => field.set(value())));
    atNewTurn(this.turnFrom, () => move.get("from"));
    atNewTurn(this.formerMover, () => this.mover.get());
    for (const word of ["from", "to", "levelFrom", "levelTo", "flags"] as const) this[word].set(move.get(word));
    this.mover.set(mover);
    this.publish();
  }

  startTrails(): void {
    for (const trail of Object.values(this.running)) trail.clear();
  }

  publish(): void {
    for (const end of ["from", "to"] as const) this.final[end].copy(this.running[end]);
  }
}
