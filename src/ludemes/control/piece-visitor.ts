/** Going through the pieces of one kind. */

import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { MovesCode, Region, Scope, Sink } from "../../runtime/index.js";
import { Ghosts, LevelLeak, PieceOrder, Strays } from "../../runtime/index.js";
import { shareMoves } from "../sharing.js";

export interface Area {
  readonly type: SiteUse;
  /** The types of site whose pieces count, by their numbers. */
  readonly types: readonly SiteUse[];
  readonly sites: Region;
  readonly onlyTop: Expr;
}

/** Piece rules can lead back to themselves, and only a function can call itself. */
function lowerPieceRule(g: Scope, rule: MovesCode, out: Sink): void {
  const open = g.rt.memo(lowerPieceRule, () => new Set<MovesCode>());
  if (open.has(rule)) return shareMoves(`piece rule ${rule.shape}`, rule, g, out);
  open.add(rule);
  rule(g, out);
  open.delete(rule);
}

export class PieceVisitor {
  protected readonly ghosts: Ghosts;

  constructor(
    protected readonly g: Scope,
    protected readonly area: Area,
    protected readonly out: Sink,
  ) {
    this.ghosts = g.use(Ghosts);
  }

  /** Offers the moves of the pieces of a kind, or of those on the sites `among`. */
  visit(kind: Expr, rule: MovesCode, among?: Region): void {
    const { g, area, out } = this;
    const sites = among ? among.intersection(area.sites) : area.sites;
    if (g.pieces.stacked) for (const type of area.types) this.visitStacks(kind, rule, type, sites);
    else
      g.use(PieceOrder).forEach(this.listed(kind).intersection(sites), (from) =>
        lowerPieceRule(g.with({ from, level: 0 }), rule, out),
      );
  }

  /** Visits a kind of piece wherever Ludii lists it, which for a neutral one may be where it has left. */
  visitListed(kind: Expr, rule: MovesCode): void {
    const { g, area } = this;
    const strays = g.use(Strays);
    const left = strays.abandoned(kind).intersection(area.sites).settled();
    this.visit(kind, rule, strays.listed(kind).difference(left).settled());
    left.forEach((from) =>
      ir.when(area.onlyTop.not().or(g.pieces.at(area.type, from).height().eq(1)), () =>
        this.visitLevel(rule, from, ir.int(0)),
      ),
    );
  }

  /** Without stacks: the sites of the pieces of a kind, and of its ghosts. */
  protected listed(kind: Expr): Region {
    const { pieces } = this.g;
    return this.area.types.reduce((all, type) => all.union(pieces.holding("what", type, kind)), this.ghosts.of(kind));
  }

  /** The stacks that may have a piece of a kind to visit. */
  protected stacksWith(kind: Expr, type: SiteUse): Region {
    return this.g.pieces.holding("what", type, kind);
  }

  private visitStacks(kind: Expr, rule: MovesCode, type: SiteUse, sites: Region): void {
    const { g, area } = this;
    const { onlyTop } = area;
    const haunted = type === g.board.use ? this.ghosts.of(kind) : g.regions.fixed([]);
    this.stacksWith(kind, type)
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

  protected visitLevel(rule: MovesCode, from: Expr, level: Expr): void {
    const { g, out } = this;
    g.use(LevelLeak).confined(() => lowerPieceRule(g.with({ from, level }), rule, out));
  }
}
