/** Set-wise move generation: shifts of bitboards find at once all the sites from which a rule may step or hop. */

import type { AbsoluteDirection, Facing } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { TruthSet } from "../../ludemes/index.js";
import { argsOf, ifMoves } from "../../ludemes/index.js";
import type { MovesCode, Region, Scope } from "../../runtime/index.js";
import { pickCase } from "../../runtime/index.js";
import { FastPath } from "../fast-path.js";
import { truthSetOf } from "../regions/truth-set.js";
import { alternativesOf, directionsOf, facingsOf, type Journey, journeysOf } from "./journeys.js";
import { originsOf, regionOfWords, type Stride, stridesOf } from "./shifts.js";
import { WaySets, type WayWord } from "./way-sets.js";

export const BITBOARDS = new FastPath("bitboards find the pieces that can step or hop");
/** Beyond this many shifts of a word, going through the pieces is as quick. */
const MOST_SHIFTS = 64;
const MOST_WORDS = 4;
const FIRST_STRIDES = 4;

/** What a journey asks of the first sites on its way. */
function demandsOf(g: Scope, { kind, between, to }: Journey): (TruthSet | undefined)[] {
  if (kind === "step") return [truthSetOf(g, to?.if, "to")];
  if (kind !== "hop" || between?.before || between?.range) return [];
  const hurdle = truthSetOf(g, between?.if, "between");
  return between?.after || to?.apply?.if ? [hurdle] : [hurdle, truthSetOf(g, to?.if, "to")];
}

/** Those of the steps of a step, or of the first `length` sites of the radials of a hop. */
function stridesFor(
  { rt, board }: Scope,
  kind: Journey["kind"],
  directions: readonly AbsoluteDirection[],
  length: number,
) {
  const waysFrom = (site: number) =>
    kind === "step"
      ? [...new Set(directions.flatMap((one) => board.topology.steps(board.use, site, one)))].map((to) => [site, to])
      : board.radialsFrom(board.use, site, directions, { least: 2, most: 2 }).map((way) => way.slice(0, length + 1));
  return rt.memo(`strides ${kind} ${directions} ${length}`, () =>
    stridesOf(Array.from({ length: board.count(board.use) }, (_, site) => waysFrom(site)).flat()),
  );
}

interface Plan {
  readonly strides: readonly Stride[];
  /** Whether every piece that it is used for has all those ways. */
  readonly areSure: boolean;
}

export class Mobility {
  /** Whether the rule has a move from every site that is found. */
  readonly exact: boolean;
  /** Whether each stride is a way that the pieces do have. */
  readonly hasSureWays: boolean;
  readonly mostStrides: number;
  private readonly demands: (TruthSet | undefined)[][];
  /** For each facing, the plan of each journey. */
  private readonly plans: Plan[][];

  private constructor(
    private readonly g: Scope,
    rule: MovesCode,
    private readonly journeys: readonly Journey[],
    knowsKind: boolean,
  ) {
    this.demands = journeys.map((journey) => demandsOf(g, journey));
    const facings = [...new Set(facingsOf(g))];
    const plan = (among: readonly Facing[]) =>
      journeys.map((journey, i) => {
        const { names, areSure } = directionsOf(g, journey, among);
        return { strides: stridesFor(g, journey.kind, names, this.demands[i].length), areSure };
      });
    const common = plan(facings);
    this.plans = knowsKind && !common.every((one) => one.areSure) ? facings.map((one) => plan([one])) : [common];
    this.hasSureWays = this.plans.flat().every((one) => one.areSure);
    this.mostStrides = Math.max(...this.plans.flat().map((one) => one.strides.length));
    const isWhole = ({ kind, from }: Journey, i: number) =>
      !from?.if && !from?.level && this.demands[i].length === (kind === "hop" ? 2 : 1);
    const isChoice = (part: MovesCode): boolean =>
      !argsOf(part, ifMoves) && (alternativesOf(part) ?? []).every(isChoice);
    this.exact =
      this.hasSureWays && isChoice(rule) && journeys.every(isWhole) && this.demands.flat().every((one) => one?.exact);
  }

  /** `knowsKind` says whether the kind that is given later is certain to be what stands on the sites of interest. */
  static of(g: Scope, rule: MovesCode, knowsKind: boolean): Mobility | undefined {
    const journeys = journeysOf(g, rule);
    if (!journeys?.length || journeys.some((journey) => !demandsOf(g, journey).some(Boolean))) return undefined;
    const { words } = g.regions;
    const mobility = words <= MOST_WORDS ? new Mobility(g, rule, journeys, knowsKind) : undefined;
    if (mobility && mobility.mostStrides * words <= MOST_SHIFTS) return mobility;
    BITBOARDS.decline(g.rt, mobility ? "the sites are numbered too irregularly" : "the board has over 256 sites");
    return undefined;
  }

  /** How many loads it takes to find the moves as sets of ways. It is infinite where they cannot be found so. */
  get lookUps(): number {
    const hasEnds = this.journeys.every(({ kind }, i) => this.demands[i].length === (kind === "hop" ? 2 : 1));
    if (!this.hasSureWays || !hasEnds || this.g.regions.words > 1) return Number.POSITIVE_INFINITY;
    const loads = ({ strides }: Plan) => WaySets.of(this.g.rt, strides)?.lookUps ?? Number.POSITIVE_INFINITY;
    return Math.max(...this.plans.map((all) => all.reduce((sum, plan) => sum + loads(plan), 0)));
  }

  /** Runs `use` once, with the ways that are open to the pieces of a kind. `lookUps` must be finite. */
  byWay(kind: Expr, pieces: Region, use: (words: readonly WayWord[]) => void): void {
    this.byPlan(kind, (all, sets) =>
      use(all.flatMap(({ strides }, i) => WaySets.of(this.g.rt, strides)?.within([pieces, ...sets[i]]) ?? [])),
    );
  }

  /** Runs `use` once, with the origins of each stride that a kind of piece may have. */
  byStride(kind: Expr, use: (parts: { readonly stride: Stride; readonly origins: Region }[]) => void): void {
    this.byPlan(kind, (all, sets) =>
      use(
        all.flatMap(({ strides }, i) =>
          strides.map((stride) => ({ stride, origins: originsOf(this.g.regions, stride, sets[i]) })),
        ),
      ),
    );
  }

  private byPlan(kind: Expr, use: (plans: readonly Plan[], sets: (Region | undefined)[][]) => void): void {
    const { g, plans } = this;
    const sets = this.demands.map((demands) => demands.map((demand) => demand?.sites().settled()));
    const follow = (all: readonly Plan[]) => use(all, sets);
    if (plans.length === 1) return follow(plans[0]);
    const facings = facingsOf(g);
    const planned = [...new Set(facings)];
    const { cases, which } = pickCase(g.rt, facings, () => kind.below(facings.length).select(kind, 0));
    ir.dispatch(
      which,
      cases.map((facing, i) => ({ values: [i], body: () => follow(plans[planned.indexOf(facing)]) })),
    );
  }

  /** Runs `found`, which must jump out, if a piece on one of the sites has a move. The likeliest strides come first. */
  seek(kind: Expr, pieces: Region, found: () => void): void {
    ir.unless(pieces.isEmpty(), () =>
      this.byStride(kind, (parts) => {
        const likelihood = ({ stride }: (typeof parts)[number]) => stride.origins.length / stride.offsets.length ** 2;
        const sorted = parts.toSorted((a, b) => likelihood(b) - likelihood(a));
        for (const some of [sorted.slice(0, FIRST_STRIDES), sorted.slice(FIRST_STRIDES)]) {
          const movers = some.reduce((all, { origins }) => all.union(origins), this.g.regions.fixed([]));
          ir.unless(movers.intersection(pieces).isEmpty(), found);
        }
      }),
    );
  }

  sites(kind: Expr): Region {
    const { regions } = this.g;
    const words = Array.from({ length: regions.words }, () => ir.variable(ir.i64(0)));
    this.byStride(kind, (parts) => {
      for (const [index, word] of words.entries())
        word.set(parts.reduce((all, { origins }) => all.or(origins.word(index)), ir.i64(0)));
    });
    return regionOfWords(regions, words);
  }
}
