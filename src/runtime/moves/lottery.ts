/**
 * Rejection sampling. In place of offering its moves, a rule enters its origins, each with as many tickets as it could
 * have moves. Tickets are then drawn until one has a move. The moves that other rules gave the sampler hold a ticket
 * each, so every move is as likely as any other.
 */
import { type Expr, type Func, ir, Need, type Variable } from "../../ir/index.js";
import type { MovesCode } from "../code.js";
import { LevelLeak } from "../level-leak.js";
import { Random } from "../random.js";
import type { Runtime } from "../runtime.js";
import { Scope } from "../scope.js";
import type { Region } from "../sets/region.js";
import { Regions, SiteSet } from "../sets/regions.js";
import { Probe } from "./probe.js";
import { Sampler } from "./sampler.js";
import { Sink } from "./sink.js";
import { Streams } from "./streams.js";

/** A rule whose moves from one origin can be tried singly. */
export interface Entrant {
  readonly number: number;
  readonly tickets: number;
  /** Takes an origin, its level and a ticket, and says whether it wrote a move. */
  readonly func: Func;
}

/** An entry lies on the spare stack: the tickets up to its last, its entrant, then its origins. */
const ENTRY = { until: 0, entrant: 4, origins: 8 } as const;
/** With more for each origin, too few would win. */
const MOST_TICKETS = 256;

export const LOTTERY = "a playout tries random candidates until one is a move";

export class Lottery {
  /** Whether rules are to enter, in place of offering their moves. */
  readonly open: Variable;
  readonly need = new Need();
  private readonly tickets: Variable;
  private readonly entrants: Entrant[] = [];

  constructor(private readonly rt: Runtime) {
    this.open = rt.module.global("lottery open");
    this.tickets = rt.module.global("tickets");
  }

  /** Prepares a rule that reads no register but `from` and `level`, if its moves can be numbered. */
  admit(rule: MovesCode, out: Sink): Entrant | undefined {
    const { rt } = this;
    const mode = { ...out.mode, sampled: false, lazy: false, sole: undefined, pooled: undefined };
    return rt.memo(`entrant ${rule.shape ?? `number ${rt.module.funcs.length}`} ${JSON.stringify(mode)}`, () => {
      const func = rt.module.declare(`try a candidate of ${rule.shape ?? "a rule"}`, { params: 3, result: "i32" });
      let tickets = 0;
      rt.module.define(func, (from, level, ticket) =>
        rt.use(LevelLeak).confined(() =>
          ir.search(false, (answer) => {
            const probe = new Probe(ticket, answer);
            const origin = from.within(0, rt.equipment.allSites - 1);
            rule(Scope.routine(rt).with({ from: origin, level }), new Sink(rt, mode, undefined, probe));
            tickets = probe.tickets;
          }),
        ),
      );
      if (tickets > MOST_TICKETS) {
        rt.declined(LOTTERY, "a rule has no small bound on its moves from one site");
        return undefined;
      }
      const entrant = { number: this.entrants.length, tickets, func };
      this.entrants.push(entrant);
      return entrant;
    });
  }

  /** The origins are those of the top pieces. */
  enter({ number, tickets }: Entrant, origins: Region): void {
    const { rt } = this;
    this.need.want();
    const entry = rt.use(Streams).takeSpare(this.entryBytes);
    const set = new SiteSet(rt.use(Regions), entry.add(ENTRY.origins));
    set.assign(origins);
    const until = ir.pin(this.tickets.add(set.region.count().mul(tickets)));
    this.tickets.set(until);
    ir.store("i32", entry, until, ENTRY.until);
    ir.store("i32", entry, number, ENTRY.entrant);
  }

  /** Runs a generation that keeps one move. If the draws are all blanks, it is run again without a lottery. */
  hold(generate: (again: boolean) => void): void {
    const { spare } = this.rt.use(Streams);
    const entries = ir.hold(spare);
    this.need.ifWanted(() => {
      this.open.set(1);
      this.tickets.set(0);
    });
    generate(false);
    this.need.ifWanted(() => {
      this.open.set(0);
      const isDrawn = ir.any(this.tickets.not(), () => ir.callHot(this.drawing(), entries));
      spare.set(entries);
      ir.unless(isDrawn, () => generate(true));
    });
  }

  private get entryBytes(): number {
    return ENTRY.origins + this.rt.use(Regions).bytes;
  }

  private drawing(): Func {
    const { rt } = this;
    // It is first asked for after all of the generation has been built, so every entrant is known by then.
    return rt.func("draw tickets", { params: 1, result: "i32" }, (entries) => {
      const last = rt.use(Streams).spare.sub(this.entryBytes);
      const tickets = ir.hold(this.tickets);
      const all = ir.pin(tickets.add(rt.use(Sampler).seen));
      return ir.search(false, (answer) =>
        // After this many blanks, looking at every candidate is as quick.
        ir.range(0, tickets.shrU(1).add(2), () => {
          const drawn = ir.pin(rt.use(Random).below(all));
          ir.when(drawn.ge(tickets), () => answer(true));
          this.tryOne(this.entryOf(drawn, entries, last), () => answer(true));
        }),
      );
    });
  }

  private entryOf(ticket: Expr, first: Expr, last: Expr): Expr {
    const [entry, passed] = [ir.variable(first), ir.variable(first)];
    ir.loopWhile(
      () => passed.lt(last),
      () => entry.increment(ticket.ge(ir.load("i32", passed, ENTRY.until)).mul(this.entryBytes)),
      () => passed.increment(this.entryBytes),
    );
    return ir.hold(entry);
  }

  private tryOne(entry: Expr, won: () => void): void {
    const { rt } = this;
    const random = rt.use(Random);
    const origins = rt.use(Regions).at(entry.add(ENTRY.origins), rt.equipment.allSites);
    const from = origins.nth(random.below(origins.count())).within(0, rt.equipment.allSites - 1);
    const level = ir.pin(Scope.routine(rt).pieces.at(undefined, from).topLevel());
    const attempt = ({ func, tickets }: Entrant) =>
      ir.when(ir.callHot(func, from, level, tickets > 1 ? random.below(tickets) : 0), won);
    if (this.entrants.length === 1) return attempt(this.entrants[0]);
    const arms = this.entrants.map((entrant) => ({ values: [entrant.number], body: () => attempt(entrant) }));
    ir.dispatch(ir.load("i32", entry, ENTRY.entrant), arms);
  }
}
