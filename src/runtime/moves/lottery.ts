/**
 * Rejection sampling. In place of offering its moves, a rule enters its origins, each with as many tickets as it could
 * have moves. Tickets are then drawn until one has a move. The moves that other rules gave the sampler hold a ticket
 * each, so every move is as likely as any other.
 */
import { type Expr, type Func, type Int, ir, Need, type Variable } from "../../ir/index.js";
import type { MovesCode } from "../code.js";
import { LevelLeak } from "../level-leak.js";
import { Random } from "../random.js";
import type { Runtime } from "../runtime.js";
import { Scope } from "../scope.js";
import type { Region } from "../sets/region.js";
import { Regions } from "../sets/regions.js";
import { Pieces } from "../state/pieces.js";
import { Probe } from "./probe.js";
import { Sampler } from "./sampler.js";
import { Sink } from "./sink.js";
import { Streams } from "./streams.js";

/**
 * What the set of an entry holds.
 * - `origins`: origins, each with a ticket for every candidate that the rule could have.
 * - `strides`: the origins of moves that all go the entry's `base` further.
 * - `targets`: the ends of moves that all start on the entry's `base`.
 */
export type Form = "origins" | "strides" | "targets";

/** A rule whose moves from one origin can be tried singly. */
export interface Entrant {
  readonly number: number;
  readonly form: Form;
  /** For each site of an entry. */
  readonly tickets: number;
  /** Takes an origin, its level and a ticket or target, and says whether it wrote a move. */
  readonly func: Func;
}

/** An entry lies on the spare stack. `before` counts the tickets of those before it. */
const ENTRY = { before: 0, entrant: 4, base: 8, reciprocal: 12, sites: 16 } as const;
/** With more for each origin, too few would win. */
const MOST_TICKETS = 256;
/** A division by the tickets of a site is a multiplication by a reciprocal with this many bits, which is exact here. */
const SCALE = 31;

export const LOTTERY = "a playout tries random candidates until one is a move";

export class Lottery {
  /** Whether rules are to enter, in place of offering their moves. */
  readonly open: Variable;
  private readonly need = new Need();
  private readonly tickets: Variable;
  private readonly entrants: Entrant[] = [];

  constructor(private readonly rt: Runtime) {
    this.open = rt.module.global("lottery open");
    this.tickets = rt.module.global("tickets");
  }

  /** Prepares a rule that reads no register but `from` and `level`, if its moves can be numbered. */
  admit(rule: MovesCode, out: Sink, form: Form): Entrant | undefined {
    const { rt } = this;
    const mode = { ...out.mode, sampled: false, lazy: false, sole: undefined, pooled: undefined };
    const name = `try a candidate of ${rule.shape ?? `rule ${rt.module.funcs.length}`}`;
    return rt.memo(`${name} ${form} ${JSON.stringify(mode)}`, () => {
      const func = rt.module.declare(name, { params: 3, result: "i32" });
      const sites = form === "origins" ? rt.equipment.allSites : rt.equipment.boardSites;
      let tickets = 0;
      rt.module.define(func, (from, level, choice) =>
        rt.use(LevelLeak).confined(() =>
          ir.search(false, (answer) => {
            const probe =
              form === "origins"
                ? new Probe(choice, answer)
                : new Probe(ir.int(0), answer, choice.within(0, sites - 1));
            rule(
              Scope.routine(rt).with({ from: from.within(0, sites - 1), level }),
              new Sink(rt, mode, undefined, probe),
            );
            tickets = Math.max(1, probe.tickets);
          }),
        ),
      );
      if (tickets > MOST_TICKETS) {
        rt.declined(LOTTERY, "a rule has no small bound on its moves from one site");
        return undefined;
      }
      const entrant = { number: this.entrants.length, form, tickets, func };
      this.entrants.push(entrant);
      return entrant;
    });
  }

  /** Makes exactly `count` entries, which `body` gives. An origin stands for its top piece. */
  enter({ number, tickets }: Entrant, count: Int, body: (add: (sites: Region, base?: Int) => void) => void): void {
    const { rt } = this;
    this.need.want();
    const entry = ir.variable(rt.use(Streams).takeSpare(ir.int(count).mul(this.entryBytes)));
    const sofar = ir.variable(this.tickets);
    body((sites, base = 0) => {
      const at = ir.hold(entry);
      const words = { before: ir.hold(sofar), entrant: number, base, reciprocal: Math.ceil(2 ** SCALE / tickets) };
      for (const [name, value] of Object.entries(words)) ir.store("i32", at, value, ENTRY[name as keyof typeof words]);
      rt.use(Regions).eachIndex((index) => {
        const word = ir.pin(sites.word(index));
        ir.store("i64", at.add(index.shl(3)), word, ENTRY.sites);
        sofar.increment(word.popcount().mul(tickets));
      });
      entry.increment(this.entryBytes);
    });
    this.tickets.set(sofar);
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
    return ENTRY.sites + this.rt.use(Regions).bytes;
  }

  private drawing(): Func {
    const { rt } = this;
    // It is first asked for after all of the generation has been built, so every entrant is known by then.
    return rt.func("draw tickets", { params: 1, result: "i32" }, (entries) => {
      const end = ir.hold(rt.use(Streams).spare);
      const tickets = ir.hold(this.tickets);
      const all = ir.pin(tickets.add(rt.use(Sampler).seen));
      return ir.search(false, (answer) =>
        // After this many blanks, looking at every candidate is as quick.
        ir.range(0, tickets.shrU(1).add(2), () => {
          const drawn = ir.pin(rt.use(Random).below(all));
          ir.when(drawn.ge(tickets), () => answer(true));
          this.tryOne(drawn, this.entryOf(drawn, entries, end), () => answer(true));
        }),
      );
    });
  }

  /** No branch depends on the ticket. */
  private entryOf(ticket: Expr, first: Expr, end: Expr): Expr {
    const [entry, later] = [ir.variable(first), ir.variable(first.add(this.entryBytes))];
    ir.loopWhile(
      () => later.lt(end),
      () => entry.increment(ticket.ge(ir.load("i32", later, ENTRY.before)).mul(this.entryBytes)),
      () => later.increment(this.entryBytes),
    );
    return ir.hold(entry);
  }

  private tryOne(drawn: Expr, entry: Expr, won: () => void): void {
    const { rt, entrants } = this;
    const field = (name: keyof typeof ENTRY) => ir.load("i32", entry, ENTRY[name]);
    const own = ir.pin(drawn.sub(field("before")));
    const place = entrants.every(({ tickets }) => tickets === 1)
      ? own
      : ir.pin(own.wide().mul(field("reciprocal")).shrU(SCALE).narrow());
    const site = ir.pin(rt.use(Regions).at(entry.add(ENTRY.sites), rt.equipment.allSites).unordered().at(place));
    const attempt = ({ func, form, tickets }: Entrant) => {
      const from = form === "targets" ? field("base") : site;
      const choice =
        form === "origins" ? own.sub(place.mul(tickets)) : form === "targets" ? site : site.add(field("base"));
      ir.when(ir.callHot(func, from, rt.use(Pieces).at(undefined, from).topLevel(), choice), won);
    };
    if (entrants.length === 1) return attempt(entrants[0]);
    ir.dispatch(
      field("entrant"),
      entrants.map((entrant) => ({ values: [entrant.number], body: () => attempt(entrant) })),
    );
  }
}
