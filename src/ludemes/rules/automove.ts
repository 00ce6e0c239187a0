import { ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { playRule, runItems, withMoves } from "../../runtime/index.js";
import { staticLudeme } from "../declaration.js";
import * as part from "./types.js";

/** Plays every move that is the only one to its site, and gives how many there were. */
const playForced = (g: Scope) =>
  withMoves(g, playRule, (moves) => {
    const played = ir.variable(0);
    const contested = g.regions.set();
    const reached = g.regions.set();
    moves.forEach((move) => {
      const to = ir.pin(move.get("to"));
      contested.addIf(to, reached.has(to));
      reached.add(to);
    });
    moves.forEach((move) => {
      const rivals = ir.variable(0);
      // A number that is no site is in neither set.
      ir.unless(contested.has(move.get("to")), () =>
        moves.forEach((other) => rivals.increment(other.get("to").eq(move.get("to")))),
      );
      ir.when(rivals.eq(1), () => {
        runItems(g.rt, move.actions, move.end);
        played.increment();
      });
    });
    return played;
  });

export const automove = staticLudeme({
  name: "automove",
  returns: part.metaRule,
  doc: "After each move, the mover also makes every move that is the only one to its site, until there is none.",
  params: {},
  examples: [
    {
      lud: "(automove)",
      given: { meta: "#", play: "(move Add (to (intersection (sites Bottom) (sites Empty))))" },
      after: "Disc1@A1",
      shows: "(sites Occupied by:P1)",
      gives: "{0 1 2 3}",
    },
  ],
  build: () => ({
    then: (g) =>
      ir.loopWhile(
        () => playForced(g),
        () => g.rt.spend(),
      ),
  }),
});
