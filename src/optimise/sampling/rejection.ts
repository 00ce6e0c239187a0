/**
 * Rejection sampling with replacement. In place of offering its moves, a rule enters its origins, each with as many
 * candidates as it could have moves. Candidates are then drawn until one is a move. The moves that other rules gave the
 * reservoir count as a candidate each, so every move is as likely as any other.
 */

import { type Expr, type Func, type Int, ir, Need, type Variable } from "../../ir/index.js";
import type { MovesCode, Region, Runtime, Sink } from "../../runtime/index.js";
import {
  CHANCE_IN_PLAY,
  LevelLeak,
  Pieces,
  Random,
  Regions,
  Scope,
  SIMULTANEOUS,
  Streams,
} from "../../runtime/index.js";
import { FastPath } from "../fast-path.js";
import { CandidatePicker } from "./candidate-picker.js";
import { ReservoirSampler } from "./reservoir.js";
import { StrategySink, strategyOf, withStrategy } from "./strategy-sink.js";

/**
 * What the set of an entry holds.
 * - `origins`: origins, each with a candidate for every move that the rule could have.
 * - `strides`: the origins of moves that all go the entry's `base` further.
 * - `targets`: the ends of moves that all start on the entry's `base`.
 * - `pairs`: the same, where either may lie off the board.
 * - `ways`: moves whose two ends are bytes in the table at the entry's `base`.
 */
export type Form = "ways" | "origins" | "strides" | "targets" | "pairs";

/** A rule whose moves from one origin can be tried singly. */
export interface Proposal {
  readonly number: number;
  readonly form: Form;
  /** For each site of an entry. */
  readonly candidates: number;
  /** Takes an origin, its level and the index of a candidate or a target, and says whether it wrote a move. */
  readonly func: Func;
}

/** An entry lies on the spare stack. `before` counts the candidates of those before it. */
const ENTRY = { before: 0, proposal: 4, base: 8, reciprocal: 12, sites: 16 } as const;
/** With more for each origin, too many would be rejected. */
const MOST_CANDIDATES = 256;
/** A division by the candidates of a site is a multiplication by a reciprocal with this many bits, which is exact here. */
const SCALE = 31;

export const REJECTION_SAMPLING = new FastPath("a playout tries random candidates until one is a move");

/** Whether a rule may enter its candidates here, in place of offering its moves. */
export function mayEnter({ rt, unbound }: Scope, out: Sink): boolean {
  const { untouched, withoutReplacement } = strategyOf(out);
  if (untouched !== "this" || withoutReplacement || !unbound || rt.has(SIMULTANEOUS)) return false;
  return !rt.has(CHANCE_IN_PLAY) || REJECTION_SAMPLING.decline(rt, "a second try could meet other luck");
}

export class RejectionSampler {
  /** Whether rules are to enter, in place of offering their moves. */
  readonly open: Variable;
  private readonly need = new Need();
  private readonly candidates: Variable;
  private readonly proposals: Proposal[] = [];

  constructor(private readonly rt: Runtime) {
    this.open = rt.module.global("rejection sampling");
    this.candidates = rt.module.global("candidates");
  }

  /** Prepares a rule that reads no register but `from` and `level`, if its moves can be numbered. */
  proposalOf(rule: MovesCode, out: Sink, form: Form, most = MOST_CANDIDATES): Proposal | undefined {
    const { rt } = this;
    const sink = withStrategy(out.exact(), { sampled: false, sole: undefined, untouched: undefined });
    const name = `try a candidate of ${rule.shape ?? `rule ${rt.module.funcs.length}`}`;
    return rt.memo(`${name} ${form} ${most} ${withStrategy(sink, { suffix: undefined }).key}`, () => {
      const func = rt.module.declare(name, { params: 3, result: "i32" });
      const sites = form === "origins" || form === "pairs" ? rt.equipment.allSites : rt.equipment.boardSites;
      let candidates = 0;
      rt.module.define(func, (from, level, choice) =>
        rt.use(LevelLeak).confined(() =>
          ir.search(false, (answer) => {
            const picker =
              form === "origins"
                ? new CandidatePicker(choice, answer)
                : new CandidatePicker(ir.int(0), answer, choice.within(0, sites - 1));
            rule(
              Scope.routine(rt).with({ from: from.within(0, sites - 1), level }),
              new StrategySink(rt, sink.mode, strategyOf(sink), picker),
            );
            candidates = Math.max(1, picker.candidates);
          }),
        ),
      );
      if (candidates > most) {
        REJECTION_SAMPLING.decline(rt, "a rule has no small bound on its moves from one site");
        return undefined;
      }
      return this.register(form, candidates, func);
    });
  }

  /** Makes a proposal of a function that can try each of so many candidates. */
  register(form: Form, candidates: number, func: Func): Proposal {
    const proposal = { number: this.proposals.length, form, candidates, func };
    this.proposals.push(proposal);
    return proposal;
  }

  /** Makes exactly `count` entries, which `body` gives. An origin stands for its top piece. */
  enter({ number, candidates }: Proposal, count: Int, body: (add: (sites: Region, base?: Int) => void) => void): void {
    const { rt } = this;
    this.need.want();
    const entry = ir.variable(rt.use(Streams).takeSpare(ir.int(count).mul(this.entryBytes)));
    const sofar = ir.variable(this.candidates);
    body((sites, base = 0) => {
      const at = ir.hold(entry);
      const words = { before: ir.hold(sofar), proposal: number, base, reciprocal: Math.ceil(2 ** SCALE / candidates) };
      for (const [name, value] of Object.entries(words)) ir.store("i32", at, value, ENTRY[name as keyof typeof words]);
      rt.use(Regions).eachIndex((index) => {
        const word = ir.pin(sites.word(index));
        ir.store("i64", at.add(index.shl(3)), word, ENTRY.sites);
        sofar.increment(word.popcount().mul(candidates));
      });
      entry.increment(this.entryBytes);
    });
    this.candidates.set(sofar);
  }

  /** Runs a generation that keeps one move. If every draw is rejected, it is run again with no rule entering. */
  sample(generate: (again: boolean) => void): void {
    const { spare } = this.rt.use(Streams);
    const entries = ir.hold(spare);
    this.need.ifWanted(() => {
      this.open.set(1);
      this.candidates.set(0);
    });
    generate(false);
    this.need.ifWanted(() => {
      this.open.set(0);
      const isDrawn = ir.any(this.candidates.not(), () => ir.callHot(this.drawing(), entries));
      spare.set(entries);
      ir.unless(isDrawn, () => generate(true));
    });
  }

  private get entryBytes(): number {
    return ENTRY.sites + this.rt.use(Regions).bytes;
  }

  private drawing(): Func {
    const { rt } = this;
    // It is first asked for after all of the generation has been built, so every proposal is known by then.
    return rt.func("draw with replacement", { params: 1, result: "i32" }, (entries) => {
      const end = ir.hold(rt.use(Streams).spare);
      const candidates = ir.hold(this.candidates);
      const all = ir.pin(candidates.add(rt.use(ReservoirSampler).seen));
      return ir.search(false, (answer) =>
        // After this many rejections, looking at every candidate is as quick.
        ir.range(0, candidates.shrU(1).add(2), () => {
          const drawn = ir.pin(rt.use(Random).below(all));
          ir.when(drawn.ge(candidates), () => answer(true));
          this.tryOne(drawn, this.entryOf(drawn, entries, end), () => answer(true));
        }),
      );
    });
  }

  /** No branch depends on the draw. */
  private entryOf(drawn: Expr, first: Expr, end: Expr): Expr {
    const [entry, later] = [ir.variable(first), ir.variable(first.add(this.entryBytes))];
    ir.loopWhile(
      () => later.lt(end),
      () => entry.set(drawn.ge(ir.load("i32", later, ENTRY.before)).select(later, entry)),
      () => later.increment(this.entryBytes),
    );
    return entry.within(0, 2 ** 31 - 1);
  }

  private tryOne(drawn: Expr, entry: Expr, accept: () => void): void {
    const { rt, proposals } = this;
    const field = (name: keyof typeof ENTRY) => ir.load("i32", entry, ENTRY[name]);
    const own = ir.pin(drawn.sub(field("before")));
    const place = proposals.every(({ candidates }) => candidates === 1)
      ? own
      : ir.pin(own.wide().mul(field("reciprocal")).shrU(SCALE).narrow());
    const limit = proposals.some(({ form }) => form === "ways") ? 64 : rt.equipment.allSites;
    const site = ir.pin(rt.use(Regions).at(entry.add(ENTRY.sites), limit).unordered().at(place));
    const argumentsOf = ({ form, candidates }: Proposal): Expr[] => {
      if (form === "origins") return [site, own.sub(place.mul(candidates))];
      const base = field("base");
      if (form === "ways") return [0, 1].map((end) => ir.load("u8", base.add(site.shl(1)), end));
      return form === "strides" ? [site, site.add(base)] : [base, site];
    };
    const attempt = (proposal: Proposal) => {
      const [from, choice] = argumentsOf(proposal);
      ir.when(ir.callHot(proposal.func, from, rt.use(Pieces).at(undefined, from).topLevel(), choice), accept);
    };
    if (proposals.length === 1) return attempt(proposals[0]);
    ir.dispatch(
      field("proposal"),
      proposals.map((proposal) => ({ values: [proposal.number], body: () => attempt(proposal) })),
    );
  }
}
