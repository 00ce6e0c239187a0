import { ir } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import { Series, SUBGAME } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { staticLudeme } from "../declaration.js";
import { numberOf, role } from "../roles.js";
import { end } from "../rules/types.js";
import { players } from "../setup/types.js";
import { named, oneOrMore, opt } from "../signature.js";
import * as t from "../types.js";
import * as part from "./types.js";

export const matchLudeme = staticLudeme({
  name: "match",
  returns: part.match,
  doc: "A series of games, by default for two. After each, the move `next` scores it and tries the `end` rules, in which several players can win together and a Loss does nothing.",
  params: { name: t.string, players: opt(players), games: part.games, end },
  concepts: ["Match"],
  examples: [],
  build: (args) => ({ name: args.name, players: args.players?.count ?? 2, subgames: args.games, end: args.end }),
});

export const gamesLudeme = staticLudeme({
  name: "games",
  returns: part.games,
  doc: "The games of a match, which begins with the first.",
  params: { subgames: oneOrMore(part.subgame) },
  examples: [],
  build({ subgames }) {
    if (subgames.length === 0) throw new Fault("no-subgames", "A match needs at least one subgame.");
    return subgames;
  },
});

export const subgameLudeme = staticLudeme({
  name: "subgame",
  returns: part.subgame,
  doc: "A game from another file, perhaps with one `option` chosen. Its winner gains `result` points, by default 1. Then comes the subgame at place `next`, counted from 0, or else the following one.",
  params: { name: t.string, option: opt(t.string), next: opt(named(t.int)), result: opt(named(t.int)) },
  examples: [],
  build: (args, { form }) => ({ ...args, form }),
});

export const matchScore = ludeme({
  name: "matchScore",
  returns: t.int,
  doc: "The points that a player has gained in the match. Outside a match it is -1.",
  params: { who: role },
  examples: [{ lud: "(matchScore P1)", gives: "-1" }],
  lower: (g, { who }) => (g.rt.has(SUBGAME) ? g.use(Series).score.at(numberOf(g, who)) : ir.int(-1)),
});

export const countTrials = ludeme({
  name: "count Trials",
  returns: t.int,
  doc: "How many games of the match have been played and scored. Outside a match it is 0. The `type` has no effect.",
  params: { type: opt(t.siteType) },
  examples: [{ lud: "(count Trials)", gives: "0" }],
  lower: (g) => (g.rt.has(SUBGAME) ? g.use(Series).finished.get() : ir.int(0)),
});
