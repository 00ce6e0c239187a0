import { type Expr, ir } from "../../ir/index.js";
import type { IntCode, Scope, Sink } from "../../runtime/index.js";
import { addScore, Standings, setScore } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { movesLudeme } from "../moves.js";
import { byRole, playersOf, roleOrPlayer, type Who } from "../roles.js";
import { anyOf, list, mapped } from "../signature.js";
import * as t from "../types.js";

const SCORED = { features: ["scores"], concepts: ["Scoring"] };

function eachScorer(g: Scope, who: Who, body: (player: Expr) => void): void {
  const { role = "Player" } = who;
  const isNobody = role === "Each" || role === "Shared" || role === "Neutral";
  if (isNobody && g.rt.followsBug("score-of-nobody", `in Ludii a change to the score of ${role} does nothing`)) return;
  if (role === "P10" && g.rt.followsBug("score-of-p10", "in Ludii a change to the score of P10 goes to Neutral"))
    body(ir.int(0));
  else if (/^(Mover|Next|Prev|Player|Shared|Neutral|P\d+)$/.test(role)) body(ir.hold(who.number(g)));
  else ir.eachBit(role === "Each" ? ir.int(g.turn.everyone) : playersOf(g, who), body);
}

function score(g: Scope, change: typeof setScore, who: Who, points: IntCode, out: Sink): void {
  const value = ir.hold(points(g));
  eachScorer(g, who, (player) => out.add({}, (move) => move.act(change({ player, value }))));
}

export const scoreOf = ludeme({
  name: "score",
  returns: t.int,
  doc: "A player's score, which starts at 0.",
  params: { who: roleOrPlayer },
  ...SCORED,
  examples: [{ lud: "(score P2)", given: { start: "(set Score P2 7)" }, gives: "7" }],
  lower: (g, { who }) => g.use(Standings).score.at(who.number(g)),
});

export const scoreChanges = [
  movesLudeme({
    name: "set Score",
    doc: "Gives a player, or each of several, a new score.",
    params: { who: roleOrPlayer, points: t.int },
    ...SCORED,
    examples: [{ lud: "(set Score Enemy 3)", shows: "(score P2)", gives: "3" }],
    lower: (g, { who, points }, out) => score(g, setScore, who, points, out),
  }),
  movesLudeme({
    name: "addScore",
    doc: "Adds to the score of a player, or of each of several.",
    params: { who: roleOrPlayer, points: t.int },
    ...SCORED,
    examples: [{ lud: "(addScore Mover 3)", given: { start: "(set Score P1 1)" }, shows: "(score P1)", gives: "4" }],
    lower: (g, { who, points }, out) => score(g, addScore, who, points, out),
  }),
  movesLudeme({
    name: "addScore",
    doc: "Adds to the score of each player in a list the points at the same place in another.",
    params: { players: anyOf(list(mapped(t.int, (number): Who => ({ number }))), list(byRole)), points: list(t.int) },
    ...SCORED,
    examples: [{ lud: "(addScore {P1 P2} {3 5})", shows: "(score P2)", gives: "5" }],
    lower(g, { players, points }, out) {
      for (const [i, who] of players.slice(0, points.length).entries()) score(g, addScore, who, points[i], out);
    },
  }),
];
