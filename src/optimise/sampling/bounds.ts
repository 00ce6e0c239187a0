/** What the shape of a rule says about how many moves it gives. */

import type { From, Sites, To } from "../../ludemes/clauses/types.js";
import { useOf } from "../../ludemes/code.js";
import type { MovesCode } from "../../runtime/code.js";

interface Parts {
  readonly yes?: MovesCode;
  readonly no?: MovesCode;
  readonly first?: MovesCode;
  readonly next?: MovesCode;
  readonly from?: From;
  readonly to?: To;
  readonly sites?: Sites;
}

/** False where it cannot be shown. A large piece has a move for each pose, so `hasLargePieces` rules out placing. */
export function givesAtMostOne(rule: MovesCode | undefined, hasLargePieces: boolean): boolean {
  const use = useOf(rule);
  if (!use) return rule === undefined;
  const { yes, no, first, next, from, to, sites }: Parts = use.args;
  switch (use.ludeme.name) {
    case "append":
      return true;
    case "if":
      return givesAtMostOne(yes, hasLargePieces) && givesAtMostOne(no, hasLargePieces);
    case "do":
      return !next && givesAtMostOne(first, hasLargePieces);
    case "flip":
    case "set State":
      return true;
    case "add":
    case "move Add":
      return !hasLargePieces && !to?.region;
    case "move":
      return !hasLargePieces && !from?.region && !to?.region && !to?.rotations;
    case "move Select":
      return !from?.region && !to?.region;
    case "remove":
    case "move Remove":
      return sites?.site !== undefined;
    default:
      return false;
  }
}
