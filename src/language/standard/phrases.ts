/** Fragments of rules that the bodies of several defines share. */

export const SAME_TURN = "(is Prev Mover)";

export const enemyAt = (site: string) => `(is Enemy (who at:${site}))`;

export const friendAt = (site: string) => `(is Friend (who at:${site}))`;

export const pieceAt = (name: string, owner: string, site: string) => `(= (what at:${site}) (id ${name} ${owner}))`;

export const threatened = (name: string, owner: string, rest = "") => `(is Threatened (id ${name} ${owner}) ${rest})`;

export const oneGroup = (owner: string, directions: string) =>
  `(= 1 (count Groups ${directions} if:(= (who at:(to)) ${owner})))`;

export const TO_EMPTY = "(to if:(is Empty (to)))";

/** The origin is tested at the destination, which leaves the caller free to write a `(from ...)`. */
export const OWN_STACK_TO_EMPTY = "(to if:(and (is Empty (to)) (is In (from) (sites Occupied by:Mover))))";

export const TO_ENEMY = `(to if:${enemyAt("(to)")} (apply (remove (to))))`;

/** Any destination that no friend holds. Only an enemy is removed from it, and `afterCapture` follows only then. */
export const toEmptyOrEnemy = (afterCapture: string) =>
  `(to if:(not ${friendAt("(to)")}) (apply (if ${enemyAt("(to)")} (remove (to) ${afterCapture}))))`;

export const slideCapture = (path: string, afterCapture: string, then: string) =>
  `(move Slide ${path} (to if:${enemyAt("(to)")} (apply (remove (to) ${afterCapture}))) ${then})`;

export const KNIGHT_WALK = "{{F F R F} {F F L F}}";
