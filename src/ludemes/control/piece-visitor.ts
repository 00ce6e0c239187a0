/** Going through the pieces of one kind, without those that cannot have a move of interest. */

import type { SiteUse } from "../../board/graph.js";
import { type Expr, ir } from "../../ir/index.js";
import { aimOf } from "../../optimise/moving/aiming.js";
import { approachesOf } from "../../optimise/moving/approaches.js";
import { BITBOARDS, Mobility } from "../../optimise/moving/mobility.js";
import { REJECTION_SAMPLING, RejectionSampler } from "../../optimise/sampling/rejection.js";
import { pickerOf } from "../../optimise/sampling/strategy-sink.js";
import type { MovesCode } from "../../runtime/code.js";
import { LevelLeak } from "../../runtime/level-leak.js";
import { SIMULTANEOUS } from "../../runtime/moves/makers.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { Ghosts } from "../../runtime/state/ghosts.js";
import { PieceOrder } from "../../runtime/state/piece-order.js";
import { Strays } from "../../runtime/state/strays.js";
import { shareMoves } from "../sharing.js";
import { enteringOf } from "./piece-lottery.js";

export interface Area {
  readonly type: SiteUse;
  /** The types of site whose pieces count, by their numbers. */
  readonly types: readonly SiteUse[];
  readonly sites: Region;
  readonly onlyTop: Expr;
}

/** Piece rules can lead back to themselves, and only a function can call itself. */
function lowerPieceRule(g: Scope, rule: MovesCode, out: Sink): void {
  const picker = pickerOf(out);
  if (picker) return picker.refuse();
  const open = g.rt.memo(lowerPieceRule, () => new Set<MovesCode>());
  if (open.has(rule)) return shareMoves(`piece rule ${rule.shape}`, rule, g, out);
  open.add(rule);
  rule(g, out);
  open.delete(rule);
}

export class PieceVisitor {
  private readonly ghosts: Ghosts;
  /** Whether a rule's moves follow from the board, so that it makes no difference which pieces are asked. */
  private readonly isPlain: boolean;
  /** Whether a site has one piece to visit, beside any ghost. */
  private readonly isSingle: boolean;
  /** Whether that piece is what a rule finds there. */
  private readonly knowsKind: boolean;

  constructor(
    private readonly g: Scope,
    private readonly area: Area,
    private readonly out: Sink,
  ) {
    const { rt, pieces, board } = g;
    const isAlone = area.types.length === 1;
    this.ghosts = g.use(Ghosts);
    this.isPlain = rt.options.optimize && area.type === board.use && !rt.has("chance") && !rt.has(SIMULTANEOUS);
    this.isSingle = !pieces.stacked || (area.onlyTop.min > 0 && isAlone);
    this.knowsKind = this.isSingle && isAlone && (pieces.stacked || !this.ghosts.possible);
  }

  visit(kind: Expr, rule: MovesCode): void {
    const { g, area, out } = this;
    const target = this.isPlain ? aimOf(out) : undefined;
    const knowsKind = this.knowsKind && !this.ghosts.possible;
    const mobility = this.isPlain && !target ? Mobility.of(g, rule, knowsKind) : undefined;
    const isSettled = mobility?.exact && this.isSingle && !(g.pieces.stacked && this.ghosts.possible);
    if (out.search && isSettled && BITBOARDS.take(g.rt))
      return mobility.seek(kind, this.listed(kind).intersection(area.sites).settled(), out.search.found);
    const isPresent = () =>
      area.types.length > 1 || g.pieces.holding("what", area.type, kind).union(this.ghosts.of(kind)).isEmpty().not();
    if (target) this.visitAmong(kind, rule, approachesOf(g, rule, target));
    else if (mobility && BITBOARDS.take(g.rt))
      ir.when(isPresent(), () => this.visitAmong(kind, rule, mobility.sites(kind)));
    else this.visitAmong(kind, rule, undefined);
  }

  /** Visits a kind of piece wherever Ludii lists it, which for a neutral one may be where it has left. */
  visitListed(kind: Expr, rule: MovesCode): void {
    const { g, area } = this;
    const strays = g.use(Strays);
    const left = strays.abandoned(kind).intersection(area.sites).settled();
    this.visitAmong(kind, rule, strays.listed(kind).difference(left).settled());
    left.forEach((from) =>
      ir.when(area.onlyTop.not().or(g.pieces.at(area.type, from).height().eq(1)), () =>
        this.visitLevel(rule, from, ir.int(0)),
      ),
    );
  }

  private visitAmong(kind: Expr, rule: MovesCode, hopeful: Region | undefined): void {
    const { g, area, out } = this;
    const sites = hopeful ? hopeful.intersection(area.sites) : area.sites;
    if (g.pieces.stacked) for (const type of area.types) this.visitStacks(kind, rule, type, sites);
    else
      g.use(PieceOrder).forEach(this.listed(kind).intersection(sites), (from) =>
        lowerPieceRule(g.with({ from, level: 0 }), rule, out),
      );
  }

  /** Like `visit`, where the moves may go into a playout's lottery. */
  drawing(rule: MovesCode): (kind: Expr) => void {
    const { g, area, out, ghosts } = this;
    if (!this.isSingle) REJECTION_SAMPLING.decline(g.rt, "a stack can hold any number of pieces that move");
    const entering = this.isPlain && this.isSingle ? enteringOf(g, rule, out, this.knowsKind) : undefined;
    if (!entering || !REJECTION_SAMPLING.take(g.rt)) return (kind) => this.visit(kind, rule);
    const enter = (kind: Expr) => {
      const origins = this.listed(kind).intersection(area.sites).settled();
      ir.unless(origins.isEmpty(), () => entering(kind, origins));
      if (g.pieces.stacked && ghosts.possible)
        ghosts
          .of(kind)
          .intersection(area.sites)
          .forEach((from) =>
            ir.when(g.pieces.at(area.type, from).height().eq(1), () => this.visitLevel(rule, from, ir.int(0))),
          );
    };
    return (kind) =>
      ir.when(
        g.use(RejectionSampler).open,
        () => enter(kind),
        () => this.visit(kind, rule),
      );
  }

  /** Where each site has one piece to visit: those sites. The ghosts of stacks are not among them. */
  private listed(kind: Expr): Region {
    const { pieces } = this.g;
    if (pieces.stacked) return pieces.topped("what", this.area.type, kind);
    return this.area.types.reduce((all, type) => all.union(pieces.holding("what", type, kind)), this.ghosts.of(kind));
  }

  private visitStacks(kind: Expr, rule: MovesCode, type: SiteUse, sites: Region): void {
    const { g, area } = this;
    const { onlyTop } = area;
    const haunted = type === g.board.use ? this.ghosts.of(kind) : g.regions.fixed([]);
    const held = this.isSingle && g.rt.options.optimize ? this.listed(kind) : g.pieces.holding("what", type, kind);
    held
      .union(haunted)
      .intersection(sites)
      .forEach((from) => {
        const place = g.pieces.at(type, from);
        const hasGhost = haunted.has(from).and(onlyTop.not().or(place.height().eq(1)));
        // A ghost lies at level 0, and is visited in an extra round.
        ir.range(hasGhost.select(-1, onlyTop.select(place.topLevel(), 0)), place.height(), (level) =>
          ir.when(level.lt(0).or(place.what(level).eq(kind)), () => this.visitLevel(rule, from, level.atLeast(0))),
        );
      });
  }

  private visitLevel(rule: MovesCode, from: Expr, level: Expr): void {
    const { g, out } = this;
    g.use(LevelLeak).confined(() => lowerPieceRule(g.with({ from, level }), rule, out));
  }
}
