import { type Expr, ir } from "../../ir/index.js";
import type { Place, Scope } from "../../runtime/index.js";
import { hasMove, playRule, trial } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";

/** Runs `body` as if `piece` stood on top at a place. In Ludii a site keeps its count, and so may stay empty. */
function supposing(g: Scope, place: Place, piece: Expr, body: () => Expr): Expr {
  const owner = g.pieces.ownerOf(piece);
  // On a board of vertices or edges that has cells or hands in use too, Ludii puts the piece on a cell instead.
  if (g.rt.options.asLudii && g.board.use !== "Cell" && (g.rt.has("Cell") || g.equipment.containers.length > 1))
    return body();
  const isElsewhere = place.what().ne(piece);
  if (g.pieces.stacked)
    return trial(g.rt, () => {
      ir.when(isElsewhere, () => {
        place.extract();
        place.insert(piece, owner);
      });
      return body();
    });
  const before = [place.what(), place.who(), place.height()] as const;
  ir.when(isElsewhere, () => place.put(piece, owner, g.pieces.counted && g.rt.options.asLudii ? before[2] : 1));
  return ir.always(body, () => ir.when(isElsewhere, () => place.put(...before)));
}

export const isThreatened = ludeme({
  name: "is Threatened",
  returns: t.bool,
  doc: "Whether another player has a move, of the play rule or of `moves`, to a piece: where it stands, or if it stood `at` a site or `in` a region. Without `piece`, the piece that is there. While this is worked out, nothing counts as threatened.",
  params: {
    piece: opt(t.int),
    type: opt(t.siteType),
    at: opt(named(t.int)),
    in: opt(named(t.region)),
    moves: opt(t.moves),
  },
  atMostOne: [["at", "in"]],
  concepts: ["Threat"],
  examples: [
    {
      lud: '(is Threatened (id "Disc1"))',
      given: { start: '(place "Disc1" 0) (place "Disc2" 1)', play: "(forEach Piece (move Step (to if:True)))" },
      gives: "true",
    },
  ],
  lower(g, args) {
    const { rt, turn, pieces } = g;
    const type = args.type ?? g.board.use;
    const asking = rt.memo(supposing, () => rt.module.global("asking for a threat"));
    const reaches = (site: Expr) =>
      args.moves
        ? hasMove(g, args.moves, site)
        : g.callRoutine(
            "can move to",
            { params: 1, result: "i32" },
            (inner, target) => hasMove(inner, playRule, target),
            site,
          );
    const byEnemy = (site: Expr, owner: Expr) =>
      ir.search(false, (answer) =>
        ir.range(1, turn.players + 1, (enemy) => {
          const isFound = () =>
            turn.as({ mover: enemy, prev: owner, next: args.piece ? undefined : owner }, () => reaches(site));
          ir.when(ir.all(enemy.ne(owner), isFound), () => answer(true));
        }),
      );

    return ir.all(asking.not(), () => {
      const given = args.piece && ir.hold(args.piece(g));
      const where = () =>
        given ? g.regions.single(pieces.holding("what", type, given).nth(0)) : pieces.occupied(type);
      const sites = (args.at ? g.regions.single(args.at(g)) : (args.in?.(g) ?? where())).settled();
      return ir.withValue(asking, 1, () =>
        ir.search(false, (answer) =>
          sites.forEach((site) => {
            const place = pieces.at(type, site);
            const piece = given ?? place.what();
            const isAttacked = () => supposing(g, place, piece, () => byEnemy(site, pieces.ownerOf(piece)));
            ir.when(ir.all(piece.sub(1).below(g.equipment.pieces.length - 1), isAttacked), () => answer(true));
          }),
        ),
      );
    });
  },
});
