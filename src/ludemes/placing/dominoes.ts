/** Laying dominoes end to end, and drawing them from the bag. */
import { type Expr, ir, Table } from "../../ir/index.js";
import type { Region, Scope, SiteSet } from "../../runtime/index.js";
import { addPiece, Dominoes, Footprints, LastMove, LINE_OF_PLAY, MATCHED_PIPS, Random } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { movesLudeme } from "../moves.js";
import { opt } from "../signature.js";
import * as t from "../types.js";
import { atSite } from "./offer.js";
import { openCentre, playable } from "./playable.js";

const CLOCKWISE = ["W", "N", "E", "S"] as const;
/** For each side of a domino, clockwise from its first end, the places of two of its cells: the left one first. */
const SIDES = [0, 1, 2, 5, 6, 7, 3, 4];
/** How many cells the line of play reaches out from a domino. */
const REACH = 4;

/** The next cell in one of the `CLOCKWISE` directions, or -1. */
function stepFrom(g: Scope, cell: Expr, heading: Expr): Expr {
  const { topology } = g.board;
  const cells = topology.count("Cell");
  const steps = g.rt.memo("quarter steps", () => {
    const from = (site: number) => CLOCKWISE.map((direction) => topology.steps("Cell", site, direction)[0] ?? -1);
    return new Table(Array.from({ length: cells }, (_, site) => from(site)).flat());
  });
  return steps.get(cell.mul(4).add(heading.and(3)));
}

/** Opens the strip ahead of two cells while both of its rows are empty, and at an end also the cells that flank them. */
function openStrip(g: Scope, pair: readonly Expr[], heading: Expr, isEnd: Expr, open: SiteSet): void {
  const empty = g.pieces.empty("Cell");
  const cells = pair.map((cell) => ir.variable(cell));
  const hasRoom = ir.all(...pair.map((cell) => stepFrom(g, stepFrom(g, cell, heading), heading).ge(0)));
  ir.range(0, hasRoom.mul(REACH), (_, loop) => {
    for (const cell of cells) cell.set(stepFrom(g, cell, heading));
    ir.unless(ir.all(...cells.map((cell) => empty.has(cell))), loop.break);
    for (const cell of cells) open.add(cell);
    ir.when(isEnd, () => {
      for (const [i, cell] of pair.entries()) open.add(stepFrom(g, cell, heading.add(2 * i - 1)));
    });
  });
}

/** The cells that a domino may cover in a boardless game: beyond the ends of each, and beside each double. */
export function lineOfPlay(g: Scope): Region {
  const dominoes = g.use(Dominoes);
  const sides = new Table(SIDES);
  const open = g.regions.build((found) =>
    g.pieces.occupied("Cell").forEach((anchor) => {
      const place = g.pieces.at("Cell", anchor);
      const [what, pose] = [place.what(), place.get("state")];
      const cells = g.use(Footprints).cells(what, anchor, pose);
      const isDouble = dominoes.pips(what, 0).eq(dominoes.pips(what, 1));
      ir.when(dominoes.isDomino(what).and(cells.length.eq(SIDES.length)), () =>
        ir.range(0, 4, (side) => {
          const isEnd = side.and(1).not();
          const pair = [0, 1].map((i) => cells.at(sides.at(side.mul(2).add(i))));
          ir.when(isEnd.or(isDouble), () => openStrip(g, pair, side.add(pose), isEnd, found));
        }),
      );
    }),
  );
  return open.intersection(g.pieces.empty("Cell")).union(openCentre(g));
}

/** Whether to follow Ludii, which keeps no line of play and no pips on the table unless the rules ask for that line. */
export const lacksLineOfPlay = ({ rt }: Scope): boolean =>
  rt.use(Dominoes).inUse &&
  !rt.has(LINE_OF_PLAY) &&
  rt.followsBug(
    "quirk/line-of-play",
    "without (sites LineOfPlay), Ludii neither lays dominoes in a line nor shows their pips",
  );

const TABLE = { board: "(boardless Square)", equipment: "(dominoes upTo:1) (hand Each size:2)" };

export const sitesLineOfPlay = ludeme({
  name: "sites LineOfPlay",
  returns: t.region,
  doc: "The cells where the next domino may lie: beyond the ends of those on the table, and beside the doubles. The `type` has no effect.",
  params: { type: opt(t.siteType) },
  features: [LINE_OF_PLAY],
  concepts: ["Domino"],
  examples: [{ lud: "(sites LineOfPlay)", given: TABLE, gives: "{840}" }],
  lower: (g) => (g.equipment.boardless ? lineOfPlay(g) : playable(g)),
});

/** Whether a domino touches the others along just two cells in a row, both of one domino. */
function touchesOneSide(g: Scope, touched: Region): Expr {
  const dominoes = g.use(Dominoes);
  const isMatch = ir.variable(0);
  return ir.search(false, (answer) => {
    touched.forEach((cell) => {
      const inLine = ir.variable(0);
      ir.range(0, 4, (heading) => {
        const other = ir.variable(stepFrom(g, cell, heading));
        ir.loopWhile(
          () => other.ge(0),
          () =>
            ir.when(touched.has(other), () => {
              inLine.increment();
              isMatch.set(dominoes.covering(cell).eq(dominoes.covering(other)));
            }),
          () => other.set(stepFrom(g, other, heading)),
        );
      });
      ir.when(inLine.gt(1), () => answer(false));
    });
    answer(isMatch);
  });
}

export const isPipsMatch = ludeme({
  name: "is PipsMatch",
  returns: t.bool,
  doc: "Whether the domino on a site, by default `(last To)`, meets another side to side and shows the same pips wherever it touches one.",
  params: { site: opt(t.int) },
  features: [MATCHED_PIPS],
  concepts: ["Domino"],
  examples: [{ lud: "(is PipsMatch 840)", given: TABLE, gives: "true" }],
  lower(g, { site }) {
    lacksLineOfPlay(g);
    const anchor = site?.(g) ?? g.use(LastMove).to.get();
    const place = g.pieces.at("Cell", anchor);
    const what = place.what();
    return ir.search(true, (answer) =>
      ir.when(g.use(Dominoes).isDomino(what), () => {
        const own = g.regions.ofList(g.use(Footprints).cells(what, anchor, place.get("state")));
        const others = g.pieces.occupied("Cell").difference(own);
        const pipsAt = (cell: Expr) => g.pieces.at("Cell", cell).get("value");
        const touched = g.regions.set();
        own.forEach((cell) =>
          ir.range(0, 4, (heading) => {
            const next = stepFrom(g, cell, heading);
            ir.when(others.has(next), () => {
              ir.when(pipsAt(next).ne(pipsAt(cell)), () => answer(false));
              touched.add(next);
            });
          }),
        );
        ir.when(g.turn.moves.get().gt(1), () => answer(touchesOneSide(g, touched.region)));
      }),
    );
  },
});

export const takeDomino = movesLudeme({
  name: "take Domino",
  doc: "Draws a domino at random from the bag to the first empty site of the mover's hand.",
  params: {},
  features: ["chance"],
  concepts: ["Domino"],
  examples: [{ lud: "(take Domino)", given: TABLE, shows: '(count Pieces "Bag")', gives: "2" }],
  lower(g, _, out) {
    const dominoes = g.use(Dominoes);
    const { containers, players } = g.equipment;
    const handOf = (player: number) => {
      const hand = containers.find(({ form, owner }) => form === "hand" && owner === player);
      return hand ? Array.from({ length: hand.size }, (_, i) => hand.first + i) : [];
    };
    const hand = g.regions.lookup("first hands", players + 1, handOf, g.mover);
    const to = hand.difference(g.pieces.occupied(g.board.use)).nth(0);
    const left = dominoes.countInBag();
    ir.when(left.gt(0).and(to.ge(0)), () => {
      const skip = ir.variable(g.use(Random).outcome(left));
      const what = ir.search(0, (answer) =>
        dominoes.forEachInBag((piece) => {
          ir.unless(skip, () => answer(piece));
          skip.increment(-1);
        }),
      );
      out.add(atSite("Cell", to), (move) => move.act(addPiece({ type: "Cell", to, what, state: 0 })));
    });
  },
});
