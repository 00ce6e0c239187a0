/**
 * Games like Go. A drop puts a piece on an empty site, and then at most takes the enemy groups that it shuts in.
 * Whether it will have a liberty, and mostly whether it repeats a position, can be seen without trying it.
 */
import type { SiteUse } from "../../board/graph.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Between, From, PieceChoice, Sites, To } from "../../ludemes/clauses/types.js";
import { useOf } from "../../ludemes/code.js";
import { moversPiece } from "../../ludemes/placing/offer.js";
import { argsOf, isEnemyTest, isWritten, joinedRules, reads } from "../../ludemes/reading.js";
import { enemiesOf } from "../../ludemes/roles.js";
import * as t from "../../ludemes/types.js";
import type { BoolCode, DirectionsCode, IntCode, MovesCode } from "../../runtime/code.js";
import { type AfterTest, playRule, UNFORESEEN } from "../../runtime/cycle/legal.js";
import type { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { Links } from "../../runtime/shapes/flood.js";
import { Repetition, type RepetitionKind } from "../../runtime/state/repetition.js";
import { Liberties } from "../shapes/liberties.js";
import { EverHeld } from "../state/ever-held.js";
import { PieceHash } from "../state/piece-hash.js";

type Then = { readonly then?: MovesCode };
type Placed = { readonly type?: SiteUse; readonly directions?: DirectionsCode };
type Enclose = Then & Placed & { from?: From; between?: Between; numException: IntCode };

interface Drop {
  readonly to: To;
  readonly piece: IntCode;
  /** The links of the groups that it captures. */
  readonly captures?: Liberties;
}

const BOOKKEEPING = ["addScore", "set Score", "set Var", "set Value", "set Counter"];
const isBookkeeping = (rule: MovesCode) => {
  const a = argsOf<Then>(rule, ...BOOKKEEPING);
  return a !== undefined && !a.then;
};

function isRemoval(g: Scope, rule: MovesCode): boolean {
  const a = argsOf<Then & Placed & { sites: Sites; at?: string }>(rule, "remove");
  return !!a && !a.then && !a.at && (a.type ?? g.board.use) === g.board.use && isWritten(a.sites.site, "between");
}

/** The links of a rule that removes the enemy groups shut in by the last move, and changes no other piece. */
function capturesOf(g: Scope, rule: MovesCode): Liberties | undefined {
  const a = argsOf<Enclose>(rule, "enclose");
  const apply = a?.between?.apply;
  if (!a || a.then || !apply?.effect || apply.if || t.constantOf(g, a.numException) !== 0) return undefined;
  const effects = joinedRules(apply.effect).filter((effect) => !isBookkeeping(effect));
  const isPlain =
    (!a.from?.site || isWritten(a.from.site, "last To")) &&
    isEnemyTest(g, a.between?.if, g.board.use, "between") &&
    effects.length === 1 &&
    isRemoval(g, effects[0]);
  return isPlain ? Liberties.of(new Links(g, a.type, a.directions)) : undefined;
}

function dropOf(g: Scope, rule: MovesCode): Drop | undefined {
  const a = argsOf<Then & { piece?: PieceChoice; to: To; count: unknown }>(rule, "move Add");
  const { stacked, covering } = g.pieces;
  if (a?.count !== 1 || stacked || covering || g.rt.has("chance") || !g.rt.options.optimize) return undefined;
  const { to, then } = a;
  const [piece = moversPiece, ...others] = a.piece?.kinds ?? [];
  const isPlain = !to.apply && (to.type ?? g.board.use) === g.board.use && others.length === 0 && !a.piece?.state;
  if (!isPlain || reads(g, piece, "from", "to", "site", "between", "value", "player", "level")) return undefined;
  const captures = then && capturesOf(g, then);
  return then && !captures ? undefined : { to, piece, captures };
}

/** The links of `(< 0 (count Liberties))`, or of the same the other way round. */
function freedomOf(g: Scope, condition: BoolCode): Liberties | undefined {
  type Pair = { a: IntCode; b: IntCode };
  const [less, more] = [argsOf<Pair>(condition, "<"), argsOf<Pair>(condition, ">")];
  const [low, high] = less ? [less.a, less.b] : [more?.b, more?.a];
  const a = argsOf<Placed & { at?: IntCode; if?: BoolCode }>(high, "count Liberties");
  const isPlain = a && low && !a.if && (!a.at || isWritten(a.at, "last To")) && t.constantOf(g, low) === 0;
  return isPlain ? Liberties.of(new Links(g, a.type, a.directions)) : undefined;
}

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

/** The condition of an `ifAfterwards:`, with a way to settle it beforehand if it asks a drop for a liberty. */
export function withForesight(g: Scope, moves: MovesCode, condition: BoolCode): AfterTest {
  const own = freedomOf(g, condition);
  if (!own) return condition;
  const what = "a placed stone's liberty is seen without trying the move";
  const drop = dropOf(g, moves);
  if (!drop || (drop.captures ?? own) !== own) {
    g.rt.declined(what, "the move does more than add a piece and remove the groups that it encloses");
    return condition;
  }
  g.rt.fast(what);
  const before = (inner: Scope, to: Expr) =>
    foresee(inner, drop, to, (site, piece) =>
      own.supposing(site, piece, () =>
        ir.any(own.ofPiece(site), () => drop.captures?.mayCapture(site, enemiesOf(inner))),
      ),
    );
  return Object.assign((inner: Scope) => condition(inner), { before });
}

interface Play {
  readonly drop: Drop;
  readonly test?: AfterTest;
}

/** The one drop of a game whose other moves are all passes. */
function playOf(g: Scope): Play | undefined {
  const { phases, meta } = g.rt.rules;
  if (phases.length > 1 || meta.some((rule) => rule.then)) return undefined;
  const [rule, ...others] = joinedRules(phases[0].play).filter((one) => useOf(one)?.ludeme.name !== "move Pass");
  const a = argsOf<Then & { first: MovesCode; next?: MovesCode; ifAfterwards?: BoolCode }>(rule, "do");
  if (!rule || others.length > 0 || a?.next || a?.then || (a && !a.ifAfterwards)) return undefined;
  const drop = dropOf(g, a?.first ?? rule);
  return drop && { drop, test: a?.ifAfterwards && withForesight(g, a.first, a.ifAfterwards) };
}

/** Whether the play rule's move to a site leads to a position that has not come up; or `UNFORESEEN`. */
export function isNovel(g: Scope, kind: RepetitionKind, to: Expr): Expr {
  const { drop } = playOf(g) ?? {};
  if (!drop || !g.rt.fast("a placed stone's repetition is seen without trying the move")) return ir.int(UNFORESEEN);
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

/** True only if the rule is the play rule and has a drop that repeats no position. False settles nothing. */
export function hasNovelDrop(g: Scope, rule: MovesCode, kind: RepetitionKind): Expr {
  const { drop, test } = (rule === playRule && playOf(g)) || {};
  const sites: Region | undefined = drop?.to.if || (test && !test.before) ? undefined : drop?.to.region?.(g);
  if (!sites) return ir.int(false);
  const isFree = (site: Expr) => test?.before?.(g, site).eq(1) ?? true;
  return ir.search(false, (answer) =>
    sites.forEach((site) =>
      ir.when(
        ir.all(isFree(site), () => isNovel(g, kind, site).eq(1)),
        () => answer(true),
      ),
    ),
  );
}
