/** What the shape of a rule says about how many moves it gives. */

import { argsOf } from "../../ludemes/code.js";
import { doLudeme } from "../../ludemes/control/ahead.js";
import { append, ifMoves } from "../../ludemes/control/operators.js";
import { add } from "../../ludemes/placing/add.js";
import { flip } from "../../ludemes/placing/changes.js";
import { fromTo } from "../../ludemes/placing/from-to.js";
import { remove } from "../../ludemes/placing/remove.js";
import { select } from "../../ludemes/placing/select.js";
import { markSetters } from "../../ludemes/placing/settings.js";
import type { MovesCode } from "../../runtime/code.js";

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
