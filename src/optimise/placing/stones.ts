/**
 * Static legality in games like Go: whether a drop will have a liberty, and mostly whether it repeats a position, is
 * read from the board as it stands. Trying the move would cost a copy of the state.
 */
import { type Expr, ir } from "../../ir/index.js";
import { enemiesOf, leadsToNewPosition } from "../../ludemes/index.js";
import type { BoolCode, Scope } from "../../runtime/index.js";
import {
  afterwards,
  canMove,
  holdsAfter,
  pervasiveRules,
  playRule,
  Repetition,
  type RepetitionKind,
} from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { EverHeld } from "../state/ever-held.js";
import { PieceHash } from "../state/piece-hash.js";
import {
  asksForLiberties,
  type Drop,
  dropOf,
  freedomOf,
  isObstacle,
  type Obstacle,
  playOf,
  resemblesGo,
} from "./drops.js";

export const FORESEEN_LIBERTY = new FastPath("a placed stone's liberty is seen without trying the move");
export const FORESEEN_REPETITION = new FastPath("a placed stone's repetition is seen without trying the move");

/** What a test gives where it cannot tell without making the move. */
const UNFORESEEN = -1;

/** A foreseen answer, or else that of `tried`. */
const foreseenOr = (foreseen: Expr | undefined, tried: () => Expr): Expr =>
  foreseen ? ir.choose(foreseen.eq(UNFORESEEN), tried, () => foreseen.within(0, 1)) : tried();

/** Tells from the target of a move whether a test will hold once it is made: 1, 0 or `UNFORESEEN`. */
type Foresight = (g: Scope, to: Expr) => Expr;

/** Gives what `judge` makes of a drop on a site, or `UNFORESEEN` unless that is empty and the piece is no enemy's. */
function foresee(g: Scope, drop: Drop, to: Expr, judge: (site: Expr, what: Expr) => Expr): Expr {
  const what = ir.hold(drop.piece(g));
  const sites = g.board.count(g.board.use);
  const isOrdinary = to
    .below(sites)
    .and(g.pieces.at(undefined, to).what().not())
    .and(what.sub(1).below(g.equipment.pieces.length - 1))
    .and(enemiesOf(g).bit(g.pieces.ownerOf(what)).not());
  return ir.choose(
    isOrdinary,
    () => judge(to.within(0, sites - 1), what.within(1, g.equipment.pieces.length - 1)),
    () => UNFORESEEN,
  );
}

function libertyForesight(g: Scope, drop: Drop | Obstacle, condition: BoolCode): Foresight | Obstacle {
  if (isObstacle(drop)) return drop;
  const own = freedomOf(g, condition);
  if (isObstacle(own)) return own;
  const { captures } = drop;
  if (captures && captures !== own) return "(count Liberties ...) and (enclose ...) look in different directions";
  return (inner, to) =>
    foresee(inner, drop, to, (site, piece) =>
      own.supposing(site, piece, () => ir.any(own.ofPiece(site), () => captures?.mayCapture(site, enemiesOf(inner)))),
    );
}

/** By the conditions that `foreseenLiberties` has handed on. */
const foresights = new WeakMap<BoolCode, Foresight>();

export const foreseenLiberties = [
  override(afterwards, (plain, g, moves, condition, out) => {
    if (!asksForLiberties(condition)) return plain(g, moves, condition, out);
    const drop = out.mode.prefixed ? "the move comes after the first part of a (do ... next:)" : dropOf(g, moves);
    const foresight = libertyForesight(g, drop, condition);
    if (isObstacle(foresight)) {
      FORESEEN_LIBERTY.decline(g.rt, foresight);
      return plain(g, moves, condition, out);
    }
    FORESEEN_LIBERTY.take(g.rt);
    // The same condition may follow other moves elsewhere, so this use gets a copy of its own.
    const own: BoolCode = (inner) => condition(inner);
    foresights.set(own, foresight);
    plain(g, moves, own, out);
  }),
  override(holdsAfter, (plain, g, move, condition, end) =>
    foreseenOr(foresights.get(condition)?.(g, move.get("to")), () => plain(g, move, condition, end)),
  ),
];

/** Whether a drop on a site leads to a position that has not come up; or `UNFORESEEN`. */
function isNovel(g: Scope, drop: Drop, kind: RepetitionKind, to: Expr): Expr {
  const { captures } = drop;
  return foresee(g, drop, to, (site, what) =>
    ir.search(true, (answer) => {
      ir.unless(g.use(EverHeld).sites(what).has(site), () => answer(true));
      if (g.pieces.counted) return answer(UNFORESEEN);
      if (captures)
        ir.when(
          captures.supposing(site, what, () => captures.mayCapture(site, enemiesOf(g))),
          () => answer(UNFORESEEN),
        );
      const arrival = { place: g.pieces.at(undefined, site), what, who: g.pieces.ownerOf(what) };
      const history = g.use(Repetition);
      answer(history.isRepeat(kind, ir.pin(history.hash(kind).add(g.use(PieceHash).change(arrival)))).not());
    }),
  );
}

export const foreseenRepetition = override(leadsToNewPosition, (plain, g, move, kind, isOfPlayRule) => {
  const tried = () => plain(g, move, kind, isOfPlayRule);
  if (!isOfPlayRule) return tried();
  const play = playOf(g);
  if (isObstacle(play)) {
    if (resemblesGo(g)) FORESEEN_REPETITION.decline(g.rt, play);
    return tried();
  }
  FORESEEN_REPETITION.take(g.rt);
  return foreseenOr(isNovel(g, play.drop, kind, move.get("to")), tried);
});

/** True only if the play rule has a drop that repeats no position. False settles nothing. */
function hasNovelDrop(g: Scope, kind: RepetitionKind): Expr {
  const play = playOf(g);
  if (isObstacle(play)) return ir.int(false);
  const { drop, condition } = play;
  const isFree = condition && libertyForesight(g, drop, condition);
  if (drop.to.if || !drop.to.region || isObstacle(isFree)) return ir.int(false);
  const sites = drop.to.region(g);
  return ir.search(false, (answer) =>
    sites.forEach((site) =>
      ir.when(
        ir.all(isFree?.(g, site).eq(1), () => isNovel(g, drop, kind, site).eq(1)),
        () => answer(true),
      ),
    ),
  );
}

/** One drop that is surely legal spares the list of all moves. */
export const foreseenMobility = override(canMove, (plain, g, moves) => {
  const rules = pervasiveRules(g.rt);
  const kind = rules.length === 1 && moves === playRule ? rules[0].forbidsRepeats : undefined;
  return kind ? ir.any(hasNovelDrop(g, kind), () => plain(g, moves)) : plain(g, moves);
});
