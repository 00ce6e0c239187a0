/** Going through a player's pieces, without those that cannot have a move of interest. */

import type { SiteUse } from "../../board/index.js";
import type { Expr } from "../../ir/index.js";
import { ir } from "../../ir/index.js";
import { forEachPiece, offerOfGroup, PieceVisitor } from "../../ludemes/index.js";
import type { MovesCode, Region } from "../../runtime/index.js";
import { CHANCE_IN_PLAY, SIMULTANEOUS } from "../../runtime/index.js";
import { override } from "../fast-path.js";
import { aimOf } from "../moving/aiming.js";
import { approachesOf } from "../moving/approaches.js";
import { BITBOARDS, Mobility } from "../moving/mobility.js";
import { mayEnter, REJECTION_SAMPLING, RejectionSampler } from "../sampling/rejection.js";
import { pickerOf } from "../sampling/strategy-sink.js";
import { enteringOf } from "./piece-candidates.js";

class PruningVisitor extends PieceVisitor {
  /** Whether a rule's moves follow from the board, so that it makes no difference which pieces are asked. */
  private readonly followsBoard =
    this.area.type === this.g.board.use && !this.g.rt.has(CHANCE_IN_PLAY) && !this.g.rt.has(SIMULTANEOUS);
  /** Whether a site has one piece to visit, beside any ghost. */
  private readonly isSingle = !this.g.pieces.stacked || (this.area.onlyTop.min > 0 && this.area.types.length === 1);
  /** Whether that piece is what a rule finds there. */
  private readonly knowsKind =
    this.isSingle && this.area.types.length === 1 && (this.g.pieces.stacked || !this.ghosts.possible);

  /** Visits only the pieces that may reach the target of a search, or else that bitboards show may have a move. */
  visitHopeful(kind: Expr, rule: MovesCode): void {
    const { g, area, out, ghosts } = this;
    if (!this.followsBoard) return this.visit(kind, rule);
    const target = aimOf(out);
    if (target) return this.visit(kind, rule, approachesOf(g, rule, target));
    const mobility = Mobility.of(g, rule, this.knowsKind && !ghosts.possible);
    if (!mobility) return this.visit(kind, rule);
    BITBOARDS.take(g.rt);
    if (out.search && mobility.exact && this.isSingle && !(g.pieces.stacked && ghosts.possible))
      return mobility.seek(kind, this.origins(kind), out.search.found);
    const isPresent =
      area.types.length > 1 || g.pieces.holding("what", area.type, kind).union(ghosts.of(kind)).isEmpty().not();
    ir.when(isPresent, () => this.visit(kind, rule, mobility.sites(kind)));
  }

  /** How a kind of piece enters rejection sampling, if it can. */
  entering(rule: MovesCode): ((kind: Expr) => void) | undefined {
    const { g, area, out, ghosts } = this;
    if (!this.isSingle) return this.enteringUnstacked(rule);
    const enter = this.followsBoard ? enteringOf(g, rule, out, this.knowsKind) : undefined;
    if (!enter) return undefined;
    REJECTION_SAMPLING.take(g.rt);
    return (kind) => {
      const origins = this.origins(kind);
      ir.unless(origins.isEmpty(), () => enter(kind, origins));
      if (g.pieces.stacked && ghosts.possible)
        ghosts
          .of(kind)
          .intersection(area.sites)
          .forEach((from) =>
            ir.when(g.pieces.at(area.type, from).height().eq(1), () => this.visitLevel(rule, from, ir.int(0))),
          );
    };
  }

  /** A stack can hold any number of pieces that move, so only those that stand alone enter. */
  private enteringUnstacked(rule: MovesCode): ((kind: Expr) => void) | undefined {
    const { g, area, out, ghosts } = this;
    if (ghosts.possible || area.types.length > 1)
      return void REJECTION_SAMPLING.decline(g.rt, "a stack can hold any number of pieces that move");
    const enter = this.followsBoard ? enteringOf(g, rule, out, true) : undefined;
    if (!enter) return undefined;
    REJECTION_SAMPLING.take(g.rt);
    return (kind) => {
      const origins = this.origins(kind);
      ir.unless(origins.isEmpty(), () => {
        const alone = origins.filter((site) => g.pieces.at(area.type, site).height().eq(1));
        ir.unless(alone.isEmpty(), () => enter(kind, alone));
        this.visit(kind, rule, origins.difference(alone));
      });
    };
  }

  protected override stacksWith(kind: Expr, type: SiteUse): Region {
    return this.isSingle ? this.g.pieces.topped("what", this.area.type, kind) : super.stacksWith(kind, type);
  }

  /** The sites that have a piece to visit. The ghosts of stacks are not among them. */
  private origins(kind: Expr): Region {
    const all = this.g.pieces.stacked ? this.stacksWith(kind, this.area.type) : this.listed(kind);
    return all.intersection(this.area.sites).settled();
  }
}

export const prunedPieces = override(offerOfGroup, (_, g, { area, rule, areMovers, forEachKind }, out) => {
  const visitor = new PruningVisitor(g, area, out);
  const enter = areMovers && mayEnter(g, out) && visitor.entering(rule);
  forEachKind((kind) => {
    const visit = () => visitor.visitHopeful(kind, rule);
    if (enter) ir.when(g.use(RejectionSampler).open, () => enter(kind), visit);
    else visit();
  });
});

/** The moves of all the pieces have no small bound, so they cannot be numbered as the candidates of one. */
export const unnumberedPieces = override(forEachPiece.lower, (plain, g, args, out) => {
  const picker = pickerOf(out);
  if (picker) picker.refuse();
  else plain(g, args, out);
});
