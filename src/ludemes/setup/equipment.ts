import type { Facing } from "../../board/index.js";
import { Fault, located } from "../../language/index.js";
import { staticLudeme } from "../declaration.js";
import { anyOf, category, list } from "../signature.js";
import * as t from "../types.js";
import { assemble } from "./assemble.js";
import { equipment, item, players } from "./types.js";

const MOST_PLAYERS = 16;

const seat = category<Facing>("seated player", "A player and the way they face.");

export const playersLudeme = staticLudeme({
  name: "players",
  returns: players,
  doc: "How many play the game, or a list of the players with the way that each faces.",
  params: { who: anyOf(t.integer, list(seat)) },
  examples: [{ lud: "(players 3)", given: { players: "#" }, shows: "(count Players)", gives: "3" }],
  build({ who }) {
    const count = typeof who === "number" ? who : who.length;
    if (count < 0 || count > MOST_PLAYERS)
      throw new Fault("limit/players", `A game has at most ${MOST_PLAYERS} players, and cannot have ${count}.`);
    return { count, facings: typeof who === "number" ? [] : [undefined, ...who] };
  },
});

export const seatedPlayer = staticLudeme({
  name: "player",
  returns: seat,
  doc: "A player whose pieces all face one way, which settles what Forward means for them.",
  params: { facing: t.facing },
  examples: [
    {
      lud: "(player E)",
      given: {
        players: "(players {# (player W)})",
        start: '(place "Disc1" 0)',
        play: "(move Step (from 0) Forward (to if:True))",
      },
      shows: "legal",
      gives: "A1-B1",
    },
  ],
  build: ({ facing }) => facing,
});

export const equipmentLudeme = staticLudeme({
  name: "equipment",
  returns: equipment,
  doc: "The board, pieces, hands, dice, regions and maps of a game. Dice are numbered first, then dominoes, then the other pieces.",
  params: { items: list(item) },
  examples: [
    {
      lud: '(equipment {(board (square 3)) (piece "Pawn" Each) (piece "King" Each)})',
      given: { game: '(game "Example" (players 2) # (rules (play (move Pass)) (end (if False (result Mover Win)))))' },
      shows: '(id "King" P1)',
      gives: "3",
    },
  ],
  build:
    ({ items }, { form }) =>
    (seated, features) =>
      located(form, () => assemble(items, seated, features)),
});
