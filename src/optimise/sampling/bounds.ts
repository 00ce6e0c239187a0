/** What the shape of a rule says about how many moves it gives. */

import {
  add,
  append,
  argsOf,
  doLudeme,
  flip,
  fromTo,
  ifMoves,
  markSetters,
  remove,
  select,
} from "../../ludemes/index.js";
import type { MovesCode } from "../../runtime/index.js";

/** False where it cannot be shown. A large piece has a move for each pose, so `hasLargePieces` rules out placing. */
export function givesAtMostOne(rule: MovesCode | undefined, hasLargePieces: boolean): boolean {
  const [setState] = markSetters;
  if (!rule || argsOf(rule, append) || argsOf(rule, flip) || argsOf(rule, setState)) return true;
  const branches = argsOf(rule, ifMoves);
  if (branches) return givesAtMostOne(branches.yes, hasLargePieces) && givesAtMostOne(branches.no, hasLargePieces);
  const ahead = argsOf(rule, doLudeme);
  if (ahead) return !ahead.next && givesAtMostOne(ahead.first, hasLargePieces);
  const added = argsOf(rule, ...add);
  if (added) return !hasLargePieces && !added.to.region;
  const moved = argsOf(rule, fromTo[1]);
  if (moved) return !hasLargePieces && !moved.from.region && !moved.to.region && !moved.to.rotations;
  const selected = argsOf(rule, select[1]);
  if (selected) return !selected.from.region && !selected.to?.region;
  return argsOf(rule, ...remove)?.sites.site !== undefined;
}
