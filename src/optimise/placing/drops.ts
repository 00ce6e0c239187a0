/**
 * Recognising the rules of games like Go. A drop puts a piece on an empty site, and then at most takes the enemy groups
 * that it shuts in. Each matcher gives what it found, or else the obstacle, in words for the author of the rules.
 */

import type { Ludeme, To, Use } from "../../ludemes/index.js";
import {
  add,
  argsOf,
  countLiberties,
  doLudeme,
  enclose,
  lastTarget,
  lessThan,
  moversPiece,
  passing,
  registerOf,
  remove,
  t,
  useOf,
} from "../../ludemes/index.js";
import type { BoolCode, IntCode, MovesCode, Scope } from "../../runtime/index.js";
import { CHANCE_IN_PLAY, Links, Removals } from "../../runtime/index.js";
import { effectsOf, movesEffectsOf } from "../effects/index.js";
import { joinedRules } from "../sampling/joins.js";
import { isEnemyTest } from "../shapes/enemy-test.js";
import { Liberties } from "../shapes/liberties.js";

export type Obstacle = string;
export const isObstacle = (found: unknown): found is Obstacle => typeof found === "string";

export interface Drop {
  readonly to: To;
  readonly piece: IntCode;
  /** The links of the groups that it captures. */
  readonly captures?: Liberties;
}

/** The one drop of a game whose other moves are all passes, with its `ifAfterwards:`. */
export interface Play {
  readonly drop: Drop;
  readonly condition?: BoolCode;
}

function contains(code: object, ...ludemes: readonly Ludeme[]): boolean {
  const within = (use: Use | undefined): boolean =>
    !!use && (ludemes.includes(use.ludeme) || use.children.some(within));
  return within(useOf(code));
}

export const asksForLiberties = (condition: BoolCode): boolean => contains(condition, countLiberties);

/** Whether the rules are near enough to Go's that their author should learn why a path is not taken. */
export const resemblesGo = ({ rt }: Scope): boolean =>
  rt.rules.phases.some(({ play }) => contains(play, ...add) && contains(play, enclose, countLiberties));

function isPlacedStone(g: Scope, site: IntCode | undefined): boolean {
  const a = argsOf(site, lastTarget);
  return !site || (a !== undefined && t.constantOf(g, a.afterConsequence) === 0);
}

function removesEnclosed(g: Scope, rule: MovesCode): boolean {
  const a = argsOf(rule, remove[0]);
  return !!a && !a.then && !a.at && (a.type ?? g.board.use) === g.board.use && registerOf(a.sites.site) === "between";
}

/** Such as keeping the score. */
function leavesPiecesAlone(g: Scope, rule: MovesCode): boolean {
  const effects = movesEffectsOf(g, rule);
  const { amount } = g.pieces;
  return (
    !effects.hasConsequences && !effects.applying.writes(({ role }) => role === "piece", amount, g.use(Removals).total)
  );
}

/** The links of a rule that removes the enemy groups shut in by the last move, and changes no other piece. */
function capturesOf(g: Scope, rule: MovesCode): Liberties | Obstacle {
  const a = argsOf(rule, enclose);
  if (!a || a.then) return "the (then ...) of the move is something other than one (enclose ...)";
  if (!isPlacedStone(g, a.from?.site)) return "(enclose ...) does not start from (last To)";
  if (t.constantOf(g, a.numException) !== 0) return "(enclose ...) has a numException:";
  if (!isEnemyTest(g, a.between?.if, g.board.use, "between"))
    return "the condition of (enclose ...) is not (is Enemy (who at:(between)))";
  const apply = a.between?.apply;
  if (apply?.if) return "the (apply ...) of (enclose ...) has a condition";
  const effects = apply?.effect ? joinedRules(apply.effect) : [];
  const others = effects.filter((effect) => !removesEnclosed(g, effect));
  if (others.length === effects.length) return "(enclose ...) does not simply (remove (between))";
  if (!others.every((effect) => leavesPiecesAlone(g, effect)))
    return "(enclose ...) may change pieces other than by removing those that it encloses";
  return Liberties.orObstacle(new Links(g, a.type, a.directions));
}

export function dropOf(g: Scope, rule: MovesCode): Drop | Obstacle {
  const a = argsOf(rule, add[1]);
  if (!a) return "the move is something other than one (move Add ...)";
  if (g.pieces.stacked) return "the game has stacks";
  if (g.pieces.covering) return "the game has large pieces";
  if (g.rt.has(CHANCE_IN_PLAY)) return "there is chance in play";
  const { to, then } = a;
  const [piece, ...others] = a.piece?.kinds ?? [];
  if (a.count !== 1 || others.length > 0 || a.piece?.state)
    return "the move has a count:, a state: or a choice of pieces";
  if (to.apply) return "the (to ...) of the move has an (apply ...)";
  if ((to.type ?? g.board.use) !== g.board.use) return "the move is not to the board's own type of site";
  if (piece && effectsOf(g, piece).readsRegister()) return "which piece is added depends on the rules around the move";
  const captures = then && capturesOf(g, then);
  return isObstacle(captures) ? captures : { to, piece: piece ?? moversPiece, captures };
}

/** The links of `(< 0 (count Liberties))`, which is the canonical form of all its spellings. */
export function freedomOf(g: Scope, condition: BoolCode): Liberties | Obstacle {
  const less = argsOf(condition, lessThan);
  const a = argsOf(less?.b, countLiberties);
  if (!less || !a || t.constantOf(g, less.a) !== 0)
    return "ifAfterwards: asks something other than whether there is a liberty";
  if (a.if) return "(count Liberties ...) has a condition";
  if (!isPlacedStone(g, a.at)) return "(count Liberties ...) is not at (last To)";
  return Liberties.orObstacle(new Links(g, a.type, a.directions));
}

export function playOf(g: Scope): Play | Obstacle {
  const { phases, meta } = g.rt.rules;
  if (phases.length > 1) return "the game has several phases";
  if (meta.some((rule) => rule.then)) return "a meta rule gives each move a consequence";
  const [rule, ...others] = joinedRules(phases[0].play).filter((one) => !argsOf(one, passing[1]));
  if (!rule || others.length > 0) return "the play rule is something other than one placement and a pass";
  const a = argsOf(rule, doLudeme);
  if (a && (a.next || a.then || !a.ifAfterwards))
    return "the (do ...) has a next: or a (then ...), or no ifAfterwards:";
  const drop = dropOf(g, a?.first ?? rule);
  return isObstacle(drop) ? drop : { drop, condition: a?.ifAfterwards };
}
