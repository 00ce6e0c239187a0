/** The sites from which a custodial capture can be made, all found at once by shifts, as in Reversi. */
import type { AbsoluteDirection } from "../../board/directions.js";
import { ir } from "../../ir/index.js";
import type { MovesCode } from "../../runtime/code.js";
import type { Register, Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { before, regionOfWords, stridesOf } from "../../runtime/shifts.js";
import type { Between, From, To } from "../clauses/types.js";
import { argsOf, isWritten } from "../reading.js";
import { prospectsOf } from "./prospects.js";

const FLANKS = "bitboards find the sites that flank a line";
const MOST_WORDS = 4;

interface Custodial {
  readonly from?: From;
  readonly direction: AbsoluteDirection;
  readonly between?: Between;
  readonly to?: To;
}

/** Undefined unless the sites of each radial are numbered evenly. */
function evenSteps({ board }: Scope, direction: AbsoluteDirection) {
  const sites = Array.from({ length: board.count(board.use) }, (_, site) => site);
  const radials = sites.flatMap((site) => board.radialsFrom(board.use, site, [direction]));
  const strides = stridesOf(radials.map((radial) => radial.slice(0, 2)));
  const origins = new Map(strides.map(({ offsets, origins }) => [offsets[0], new Set(origins)]));
  const isEven = radials.every(([first, ...rest]) => {
    const step = rest[0] - first;
    return rest.every((site, i) => site === first + step * (i + 1) && origins.get(step)?.has(site - step));
  });
  return isEven ? { strides, longest: radials.reduce((most, radial) => Math.max(most, radial.length), 0) } : undefined;
}

/**
 * A set outside which a rule has no move, if that is a custodial capture from the site in one of the `registers`.
 * Undefined for any other rule.
 */
export function flankingSites(g: Scope, rule: MovesCode, ...registers: Register[]): Region | undefined {
  const { rt, regions, board } = g;
  const a = argsOf<Custodial>(argsOf<{ moves: MovesCode }>(rule, "append")?.moves ?? rule, "custodial");
  const isHere = registers.some((name) => isWritten(a?.from?.site, name));
  if (!a || !isHere || (a.from?.type ?? board.use) !== board.use || !rt.options.optimize) return undefined;
  const isFriend = a.to?.if;
  const [targets, friends] = [prospectsOf(g, a.between?.if, "between"), prospectsOf(g, isFriend, "to")];
  const steps = regions.words <= MOST_WORDS && rt.memo(`even steps ${a.direction}`, () => evenSteps(g, a.direction));
  if (!steps || !isFriend || !targets?.exact || !friends?.exact) {
    rt.declined(FLANKS, steps ? "its conditions are not sets of sites" : "the board is large or irregular");
    return undefined;
  }
  rt.fast(FLANKS);

  const indices = Array.from({ length: regions.words }, (_, index) => index);
  const worked = (set: Region) =>
    regionOfWords(
      regions,
      indices.map((index) => ir.pin(set.word(index))),
    );
  const [targetSites, friendSites] = [worked(targets.sites()), worked(friends.sites())];
  // A line that reaches the rim is tested against the site -1.
  const rim = ir.i64(0).sub(isFriend(g.with({ to: -1 })));
  let found = regionOfWords(
    regions,
    indices.map(() => rim),
  );
  for (const { offsets, origins } of steps.strides) {
    const leading = (own: Region, to: Region, far: number) => own.intersection(before(regions, to, far * offsets[0]));
    const starts = regions.fixed(origins);
    let runs = worked(starts.intersection(targetSites));
    let held = worked(leading(runs, friendSites, 1));
    for (let long = 1; long < steps.longest - 2; long *= 2) {
      held = worked(held.union(leading(runs, held, long)));
      runs = worked(leading(runs, runs, long));
    }
    found = worked(found.union(leading(starts, held, 1)));
  }
  return found;
}
