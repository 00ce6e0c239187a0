/** Custodial captures by bitboards, as in Reversi programs: ray masks for one site, a Kogge-Stone fill for all. */

import type { AbsoluteDirection } from "../../board/index.js";
import { ir, Lists, Table } from "../../ir/index.js";
import { append, argsOf, custodial, forEachCustodialRadial, type LineRules, registerOf } from "../../ludemes/index.js";
import type { MovesCode, Region, Register, Scope } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { truthSetOf } from "../regions/truth-set.js";
import { before, regionOfWords, stridesOf } from "./shifts.js";

export const FLANKS = new FastPath("bitboards find the sites that flank a line");
const MOST_WORDS = 4;
const MOST_STRIDES = 12;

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
  return isEven && strides.length <= MOST_STRIDES
    ? { strides, longest: radials.reduce((most, radial) => Math.max(most, radial.length), 0) }
    : undefined;
}

/** What a capture passes over and ends on, as sets, if the board and the conditions allow shifts. */
function shapeOf(g: Scope, a: LineRules) {
  const { rt, regions, board } = g;
  if ((a.from?.type ?? board.use) !== board.use) return undefined;
  const isFriend = a.to?.if;
  const [targets, friends] = [truthSetOf(g, a.between?.if, "between"), truthSetOf(g, isFriend, "to")];
  const steps = regions.words <= MOST_WORDS && rt.memo(`even steps ${a.direction}`, () => evenSteps(g, a.direction));
  if (!steps || !isFriend || !targets?.exact || !friends?.exact) {
    FLANKS.decline(rt, steps ? "its conditions are not sets of sites" : "the board is large or irregular");
    return undefined;
  }
  FLANKS.take(rt);
  // A line that reaches the rim is tested against the site -1.
  return { steps, targets, friends, endsAtRim: () => isFriend(g.with({ to: -1 })) };
}

/** Each site's radials as masks. Those that rise come first, then those that fall, and `places` gives their order. */
function raysOf({ rt, board }: Scope, direction: AbsoluteDirection) {
  const bySite = Array.from({ length: board.count(board.use) }, (_, site) =>
    board.radialsFrom(board.use, site, [direction]),
  );
  const sides = bySite.map((radials) => [1, -1].map((sign) => radials.filter(([a, b]) => sign * (b - a) > 0)));
  const half = Math.max(1, ...sides.flat().map((side) => side.length));
  const slots = sides.flatMap((both) => both.flatMap((side) => Array.from({ length: half }, (_, i) => side.at(i))));
  const maskOf = (sites: readonly number[] = []) => sites.reduce((mask, site) => mask | (1n << BigInt(site)), 0n);
  const masks = new BigInt64Array(slots.flatMap((radial) => [maskOf(radial?.slice(1)), maskOf(radial?.slice(2))]));
  const each = 2 * half;
  return {
    half,
    address: rt.module.data(new Uint8Array(masks.buffer)),
    places: new Table(slots.map((radial) => (radial ? bySite[radial[0]].indexOf(radial) : 0))),
    counts: new Table(bySite.map((radials) => radials.length)),
    radials: new Lists(bySite.flatMap((radials) => Array.from({ length: each }, (_, i) => radials[i] ?? []))),
  };
}

/** Visits in order only those radials of a site along which a line is flanked. */
export const flankedRadials = override(forEachCustodialRadial, (plain, g, a, start, reach, body) => {
  const shape = g.regions.words === 1 && !a.between?.range ? shapeOf(g, a) : undefined;
  if (!shape) return plain(g, a, start, reach, body);
  const { site } = start;
  const { half, address, places, counts, radials } = g.rt.memo(`flanking rays ${a.direction}`, () =>
    raysOf(g, a.direction),
  );
  const stops = ir.pin(shape.targets.sites().word(0).invert());
  const friends = ir.pin(shape.friends.sites().word(0));
  const row = ir.pin(site.mul(32 * half));
  let flanking = shape.endsAtRim().shl(counts.at(site)).sub(shape.endsAtRim());
  for (const [slot, place] of places.row(site, 2 * half).entries()) {
    const [whole, further] = [0, 8].map((offset) => ir.loadFixed("i64", row, address + 16 * slot + offset));
    const all = ir.pin(whole.and(stops));
    const good = ir.pin(further.and(friends).and(all));
    // The nearest stop is the lowest bit on a rising radial, and the highest on a falling one.
    const isFlanked = slot < half ? all.negate().and(good).ne(0) : all.xor(good).below(good);
    flanking = ir.pin(flanking.or(isFlanked.shl(place)));
  }
  ir.eachBit(flanking, (place, loop) => body(radials.get(site.mul(2 * half).add(place)), loop));
});

/**
 * A set outside which a rule has no move, if that is a custodial capture from the site in one of the `registers`.
 * Undefined for any other rule.
 */
export function flankingSites(g: Scope, rule: MovesCode, ...registers: Register[]): Region | undefined {
  const { regions } = g;
  const a = argsOf(argsOf(rule, append)?.moves ?? rule, custodial);
  const shape = a && registers.some((name) => registerOf(a.from?.site) === name) ? shapeOf(g, a) : undefined;
  if (!shape) return undefined;
  const { steps, targets, friends } = shape;
  const indices = Array.from({ length: regions.words }, (_, index) => index);
  const worked = (set: Region) =>
    regionOfWords(
      regions,
      indices.map((index) => ir.pin(set.word(index))),
    );
  const [targetSites, friendSites] = [worked(targets.sites()), worked(friends.sites())];
  const rim = ir.i64(0).sub(shape.endsAtRim());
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
