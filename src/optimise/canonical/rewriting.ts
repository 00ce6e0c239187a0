/** Canonical forms by term rewriting, so that a fast path has one spelling of a rule to match. */

import type { Feature } from "../../ludemes/index.js";
import { t, useOf } from "../../ludemes/index.js";
import type { BoolCode, MovesCode } from "../../runtime/index.js";
import { PUZZLE } from "../../runtime/index.js";
import type { Build } from "./build.js";
import { normalForm } from "./conditions.js";
import { flatJoin } from "./joins.js";

/** The resolver applies it bottom up, so the parts of some code have been rewritten already. */
export interface Rewriting {
  /** Code that means the same and is a use, or undefined to keep this. */
  rewrite(code: object, build: Build<never>): object | undefined;
  /** False for a game in which the rewritten code would mean something else. */
  holdsFor(features: ReadonlySet<Feature>): boolean;
}

export const CANONICAL: Rewriting = {
  rewrite(code, build) {
    const category = useOf(code)?.ludeme.returns;
    if (category === t.bool) return normalForm(build, code as BoolCode);
    return category === t.moves ? flatJoin(build, code as MovesCode) : undefined;
  },
  // In a puzzle an ordering and its opposite both hold until their sites are filled in.
  holdsFor: (features) => !features.has(PUZZLE),
};
