/** Meta rules for balls that are piled up in a pyramid of vertices. */
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { MoveRecord, Scope } from "../../runtime/index.js";
import { Actions, fixedDirections, movePiece, runAction } from "../../runtime/index.js";
import { staticLudeme } from "../declaration.js";
import { opt, words } from "../signature.js";
import * as part from "./types.js";

const pyramid = (sites: string, play: string) => ({
  board: "(board (square 3 pyramidal:True) use:Vertex)",
  meta: "#",
  start: `(place "Disc1" (sites {${sites}}))`,
  play,
});

const hasBall = (g: Scope, site: Int) => g.pieces.at("Vertex", site).what().ne(0);

/** Whether no action of a move, before its consequences, is `forbidden`. */
function noAction(g: Scope, move: MoveRecord, forbidden: (item: Expr) => Expr): Expr {
  return ir.search(true, (answer) =>
    g
      .use(Actions)
      .forEachItem(move.actions, move.consequences, (item) => ir.when(forbidden(item), () => answer(false))),
  );
}

/** Where an action lifts a piece from, or -1. */
function originOf(g: Scope, item: Expr): Expr {
  const actions = g.use(Actions);
  return actions.is(item, "move").or(actions.is(item, "move stack")).select(actions.operand(item, "from"), -1);
}

function dropOne(g: Scope): Expr {
  return ir.search(false, (answer) =>
    ir.range(0, g.board.count("Vertex"), (from) =>
      ir.when(hasBall(g, from), () =>
        g.board.steps("Vertex", from, fixedDirections("Downward")).forEach((to) =>
          ir.unless(hasBall(g, to), () => {
            runAction(g.rt, movePiece({ fromType: "Vertex", from, toType: "Vertex", to, levelFrom: 0, levelTo: 0 }));
            answer(true);
          }),
        ),
      ),
    ),
  );
}

export const gravity = staticLudeme({
  name: "gravity",
  returns: part.metaRule,
  doc: "After each move, every ball that has a gap below it drops into the gap, the lowest number first.",
  params: { kind: opt(words("gravity", ["PyramidalDrop"])) },
  examples: [
    {
      lud: "(gravity)",
      given: pyramid("0 1 3 5 6", "(move Remove 0)"),
      after: "xA1/0",
      shows: "(sites Occupied by:P1)",
      gives: "{0 1 5 6}",
    },
  ],
  build: () => ({
    then: (g) =>
      ir.loopWhile(
        () => dropOne(g),
        () => g.rt.spend(),
      ),
  }),
});

export const pin = staticLudeme({
  name: "pin",
  returns: part.metaRule,
  doc: "A ball that carries more than one other can be neither moved nor removed.",
  params: { kind: words("pin", ["SupportMultiple"]) },
  examples: [
    {
      lud: "(pin SupportMultiple)",
      given: pyramid("0 1 2 3 4 5 6 8", "(move Remove (sites {0 1}))"),
      shows: "legal",
      gives: "xA1/0",
    },
  ],
  build: () => ({
    allows: (g, move) =>
      noAction(g, move, (item) => {
        const actions = g.use(Actions);
        const site = ir.pin(actions.is(item, "remove").select(actions.operand(item, "to"), originOf(g, item)));
        const carried = ir.variable(0);
        g.board
          .steps("Vertex", site, fixedDirections("Upward"))
          .forEach((above) => carried.increment(hasBall(g, above)));
        return carried.gt(1).and(hasBall(g, site));
      }),
  }),
});

export const noStackOn = staticLudeme({
  name: "noStackOn",
  returns: part.metaRule,
  doc: "A ball cannot be moved along a line that slopes through it, as on top of the balls that fall when it leaves.",
  params: { kind: words("support", ["Fallen"]) },
  examples: [
    {
      lud: "(noStackOn Fallen)",
      given: pyramid("0", "(move (from 0) (to (sites {1 3 7})))"),
      shows: "(count LegalMoves)",
      gives: "1",
    },
  ],
  build: () => ({
    allows: (g, move) =>
      noAction(g, move, (item) => {
        const from = ir.pin(originOf(g, item));
        const slopes = g.board.directedRegion("slopes", "Vertex", from, fixedDirections("Upward"), (site) =>
          g.board.topology
            .lines("Vertex", site, "Upward")
            .flatMap(({ radial, opposite = [] }) => [...radial.slice(1), ...opposite.slice(1)]),
        );
        return slopes.has(g.use(Actions).operand(item, "to")).and(hasBall(g, from));
      }),
  }),
});
