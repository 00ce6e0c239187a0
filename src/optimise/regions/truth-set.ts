/** Reading a condition as its truth set, from the facets of the ludemes that it consists of. */
import { ir } from "../../ir/index.js";
import { exactly, type FreeSite, facetsOf, registerOf, type TruthSet, useOf } from "../../ludemes/index.js";
import type { BoolCode, IntCode, RegionCode } from "../../runtime/index.js";
import { type Register, Scope } from "../../runtime/index.js";
import { effectsOf } from "../effects/index.js";

/** A larger set is not built just to learn whether it is fixed. */
const LARGEST_TRIED = 8;

/** A set is built whether or not its condition would be reached, so only a number this cheap is evaluated for it. */
const MOST_OPERATIONS = 16;

function isInvariant(g: Scope, code: IntCode): boolean {
  const effects = effectsOf(g, code);
  return effects.isSpeculatable && !effects.readsRegister() && effects.cost <= MOST_OPERATIONS;
}

function fixedSites(g: Scope, region: RegionCode): readonly number[] | undefined {
  const isSmall = (useOf(region)?.size ?? 0) <= LARGEST_TRIED;
  return isSmall ? ir.dryRun(() => region(Scope.routine(g.rt))).fixed : undefined;
}

/** For a condition that sees the site in each of `registers`. Undefined if it could hold anywhere. */
export function truthSetOf(g: Scope, condition: BoolCode | undefined, ...registers: Register[]): TruthSet | undefined {
  const free: FreeSite = {
    is: (site, type = g.board.use) => type === g.board.use && registers.some((name) => name === registerOf(site)),
    truthSet(part) {
      const { facets, args } = facetsOf(part);
      return facets.truthSet?.(g, args, free);
    },
    preimage(number) {
      if (free.is(number)) return { of: (value) => exactly(() => g.regions.single(value())) };
      const { facets, args } = facetsOf(number);
      return facets.preimage?.(g, args, free);
    },
    isInvariant: (number) => isInvariant(g, number),
    fixed: (region) => fixedSites(g, region),
  };
  return condition && free.truthSet(condition);
}
