/** The sites from which a piece's rule may have a move. Pieces elsewhere need not be looked at. */
import type { AbsoluteDirection, Facing, WalkStep } from "../../board/directions.js";
import { type Expr, ir } from "../../ir/index.js";
import { SMALL_BOARD } from "../../runtime/board.js";
import { onlyCase, pickCase } from "../../runtime/cases.js";
import type { DirectionsCode, MovesCode } from "../../runtime/code.js";
import { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { originWords, stridesOf } from "../../runtime/shifts.js";
import type * as clause from "../clauses/types.js";
import { useOf } from "../code.js";
import { type Prospects, prospectsOf } from "./prospects.js";

export const BITBOARDS = "bitboards find the pieces that can step or hop";
/** Beyond this many shifts of a word, going through the pieces is as quick. */
const MOST_SHIFTS = 64;

/** The arguments of a step, hop, slide or leap. */
interface Journey {
  readonly kind: string;
  readonly from?: clause.From;
  readonly directions: DirectionsCode;
  readonly between?: clause.Between;
  readonly to?: clause.To;
  readonly track?: string;
  readonly walks?: readonly (readonly WalkStep[])[];
}

/** The rules within `(or ...)`, or another ludeme that offers no moves but theirs. */
export function alternativesOf(rule: MovesCode): readonly MovesCode[] | undefined {
  const { ludeme, args = {} } = useOf(rule) ?? {};
  if (!["or", "and", "priority", "if"].includes(ludeme?.name ?? "")) return undefined;
  const rules = (args.rules as unknown[]) ?? [args.first, args.second, args.yes, args.no];
  return rules.filter((one) => one !== undefined) as MovesCode[];
}

/** All that a rule consists of, if that is only journeys that start at `(from)`. */
function journeysOf(g: Scope, rule: MovesCode): Journey[] | undefined {
  const parts = alternativesOf(rule)?.map((one) => journeysOf(g, one));
  if (parts) return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  const use = useOf(rule);
  const kind = /^(?:move )?(step|hop|slide|leap)$/i.exec(use?.ludeme.name ?? "")?.[1].toLowerCase();
  if (!use || !kind) return undefined;
  const journey = { ...(use.args as unknown as Journey), kind };
  const { site, region, type = g.board.use } = journey.from ?? {};
  const named = useOf(site);
  const isHere = !region && (!site || (named?.ludeme.name === "from" && named.form.items.length === 0));
  return isHere && type === g.board.use && journey.track === undefined ? [journey] : undefined;
}

/** Every direction that a piece with one of these facings might take. */
function directionsOf(g: Scope, { directions }: Journey, facings: readonly Facing[]): AbsoluteDirection[] {
  const cases = facings.flatMap((facing) =>
    ir.dryRun(() => {
      const site = ir.hold(ir.variable(0));
      return directions(Scope.routine(g.rt), { type: g.board.use, site, facing: () => onlyCase(facing) }).cases;
    }),
  );
  return [...new Set(cases.flat())];
}

const facingsOf = (g: Scope): Facing[] => g.equipment.pieces.map((piece) => piece.facing ?? "N");

function waysOf(g: Scope, directions: readonly AbsoluteDirection[], length: number) {
  const { board } = g;
  return Array.from({ length: board.count(board.use) }, (_, site) =>
    board.radialsFrom(board.use, site, directions, { least: length, most: length }),
  ).flat();
}

/** What a journey asks of the first sites on its way. */
function demandsOf(g: Scope, { kind, between, to }: Journey): (Prospects | undefined)[] {
  if (kind === "step") return [prospectsOf(g, to?.if, "to")];
  if (kind !== "hop" || between?.before || between?.range) return [];
  const hurdle = prospectsOf(g, between?.if, "between");
  return between?.after || to?.apply?.if ? [hurdle] : [hurdle, prospectsOf(g, to?.if, "to")];
}

/**
 * A test of all sites at once, or undefined if the rule has none. It takes the kind of the pieces, if that is certain
 * to be what stands on their sites.
 */
export function mobilityOf(g: Scope, rule: MovesCode): ((kind: Expr | undefined) => Region) | undefined {
  const { rt, regions } = g;
  const journeys = journeysOf(g, rule)?.map((journey) => ({ journey, demands: demandsOf(g, journey) }));
  if (!journeys || journeys.some(({ demands }) => !demands.some(Boolean))) return undefined;
  const stridesFor = (facings: readonly Facing[]) =>
    journeys.map(({ journey, demands }) => {
      const directions = directionsOf(g, journey, facings);
      const make = () => stridesOf(waysOf(g, directions, demands.length));
      return rt.memo(`strides ${directions} ${demands.length}`, make);
    });
  const isTooLarge = regions.words > 4;
  const anyFacing = isTooLarge ? [] : stridesFor([...new Set(facingsOf(g))]);
  if (isTooLarge || anyFacing.some((strides) => strides.length * regions.words > MOST_SHIFTS)) {
    rt.declined(
      BITBOARDS,
      isTooLarge ? "the board has over 256 sites" : "the board's sites are numbered too irregularly",
    );
    return undefined;
  }
  return (kind) => {
    const found = regions.set();
    const sets = journeys.map(({ demands }) => demands.map((demand) => demand?.sites()));
    const test = (all: typeof anyFacing) => {
      const words = all.map((strides, i) => originWords(regions, strides, sets[i]));
      for (const index of words[0]?.keys() ?? [])
        ir.store(
          "i64",
          found.address,
          words.map((one) => one[index]).reduce((a, b) => a.or(b)),
          8 * index,
        );
    };
    const facing = kind && pickCase(rt, facingsOf(g), () => kind.below(g.equipment.pieces.length).select(kind, 0));
    const byFacing = facing?.cases.map((one) => stridesFor([one])) ?? [];
    if (!facing || byFacing.every((all) => all.every((strides, i) => strides === anyFacing[i]))) test(anyFacing);
    else
      ir.dispatch(
        facing.which,
        byFacing.map((all, i) => ({ values: [i], body: () => test(all) })),
      );
    return found.region;
  };
}

/** The sites from which the board's shape lets the rule reach a target, or undefined if that is not known. */
export function approachesOf(g: Scope, rule: MovesCode, target: Expr): Region | undefined {
  const { board, regions } = g;
  const count = board.count(board.use);
  const journeys = count <= SMALL_BOARD ? journeysOf(g, rule) : undefined;
  if (!journeys || journeys.some(({ from, walks }) => walks && from?.site)) return undefined;
  const facings = [...new Set(facingsOf(g))];
  const shapes = journeys.map((journey) => ({
    walks: journey.walks,
    directions: journey.walks ? [] : directionsOf(g, journey, facings),
    most: journey.kind === "step" ? 1 : reachOf(g, journey),
  }));
  const name = `approaches ${JSON.stringify(shapes)}`;
  const origins = g.rt.memo(name, () => {
    const lists = Array.from({ length: count }, (): number[] => []);
    for (const { walks, directions, most } of shapes)
      for (let site = 0; site < count; site++) {
        const ends = walks
          ? [true, false].flatMap((turns) => board.topology.walkEnds(board.use, site, walks, turns))
          : [1, most].flatMap((far) =>
              board.radialsFrom(board.use, site, directions, { most: far }).flatMap((way) => way.slice(1)),
            );
        for (const end of ends) lists[end].push(site);
      }
    return lists;
  });
  return regions.lookup(name, count, (site) => origins[site], target);
}

function reachOf(g: Scope, { kind, between }: Journey): number {
  const range = kind === "slide" ? between?.range : undefined;
  const most = range ? ir.dryRun(() => ir.hold(range(Scope.routine(g.rt)).max)).max : Number.POSITIVE_INFINITY;
  return Math.max(1, Math.min(most, g.board.count(g.board.use)));
}
