/** Single numbers that the rules keep, and the counters that the game keeps for them. */

import { ir } from "../../ir/index.js";
import { COUNTS_MOVES, MOVE_LIMIT, setCounter, setVariable, TURN_LIMIT, Variables } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { movesLudeme } from "../moves.js";
import { opt } from "../signature.js";
import * as t from "../types.js";

const UNSET = t.constant(-1);

export const variable = ludeme({
  name: "var",
  returns: t.int,
  doc: "The variable with a name, or the one without. Each starts at -1.",
  params: { name: opt(t.string) },
  examples: [{ lud: '(var "Lives")', gives: "-1" }],
  lower: (g, { name }) => g.use(Variables).named(name).get(),
});

export const changeVariable = movesLudeme({
  name: "set Var",
  doc: "Sets the variable with a name, or the one without, by default to -1.",
  params: { name: opt(t.string), value: opt(t.int, UNSET) },
  concepts: ["Variable"],
  examples: [{ lud: '(set Var "Lives" 3)', shows: '(var "Lives")', gives: "3" }],
  lower: (g, { name, value }, out) => out.add({}, (move) => move.act(setVariable({ name, value: value(g) }))),
});

export const counter = ludeme({
  name: "counter",
  returns: t.int,
  doc: "A number that starts at -1 and rises by one after each move, once the end rules have been tried.",
  params: {},
  examples: [{ lud: "(counter)", after: "Disc1@A1 Disc2@B1", gives: "1" }],
  lower: (g) => g.turn.counter.get(),
});

export const changeCounter = movesLudeme({
  name: "set Counter",
  doc: "Sets the counter, by default to -1. It still rises by one when the move ends.",
  dropsThen: true,
  params: { value: opt(t.int, UNSET) },
  concepts: ["Counter"],
  examples: [{ lud: "(set Counter 9)", shows: "(counter)", gives: "10" }],
  lower: (g, { value }, out) => out.add({}, (move) => move.act(setCounter({ value: value(g) }))),
});

const COUNTS = [
  ["Moves", "moves", "How many moves have been made. A move counts as soon as its own actions are done.", 3],
  ["Turns", "turns", "The number of this turn, counted from 1. A turn ends when another player is to move.", 2],
  ["MovesThisTurn", "movesThisTurn", "How many moves the mover has finished in this turn.", 1],
] as const;

export const counts = COUNTS.map(([word, field, doc, gives]) =>
  ludeme({
    name: `count ${word}`,
    returns: t.int,
    doc,
    params: { type: opt(t.siteType) },
    features: field === "movesThisTurn" ? [] : [COUNTS_MOVES],
    examples: [
      {
        lud: `(count ${word})`,
        given: { play: "(move Add (to (sites Empty)) (then (if (is Even (last To)) (moveAgain))))" },
        after: "Disc1@A1 Disc1@B1 Disc2@C1",
        gives: String(gives),
      },
    ],
    lower: (g) => g.turn[field].get(),
  }),
);

const LIMITS = [
  ["MoveLimit", MOVE_LIMIT, "The number of moves after which a game is a draw."],
  ["TurnLimit", TURN_LIMIT, "The number of turns for each player after which a game is a draw."],
] as const;

export const limits = LIMITS.map(([word, limit, doc]) =>
  ludeme({
    name: `value ${word}`,
    returns: t.int,
    doc,
    params: {},
    examples: [{ lud: `(value ${word})`, gives: String(limit) }],
    lower: () => ir.int(limit),
  }),
);
