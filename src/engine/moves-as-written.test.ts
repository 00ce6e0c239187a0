/** Moves, effects and pieces do what their text says, and with `asLudii` what Ludii does. */
import { describe, expect, test } from "vitest";
import { compile } from "./game.js";

interface Case {
  readonly players?: number;
  readonly board?: string;
  readonly equipment?: string;
  readonly start?: string;
  readonly play: string;
  /** Played first. Then the pieces are compared if there are any of these, and otherwise the legal moves. */
  readonly moves?: readonly string[];
  readonly written: string;
  readonly ludii: string;
}

const textOf = ({
  players = 2,
  board = "(board (rectangle 1 5))",
  equipment = '(piece "Disc" Each)',
  start = "",
  play,
}) =>
  `(game "G" (players ${players}) (equipment { ${board} ${equipment} })
    (rules ${start && `(start { ${start} })`} (play ${play}) (end (if (> (count Moves) 99) (result Mover Win)))))`;

const describePiece = ({ site, piece, count, state }) =>
  `${piece}${count > 1 ? `*${count}` : ""}${state ? `/${state}` : ""}@${site.label}`;

const FIRST = "the first legal move";
const MARK = '(then (add (piece "Disc1") (to 4)))';
const afterPass = (effect: string) => ({ play: `(move Pass (then ${effect}))`, moves: ["pass"] });
const FLANKED = '(place "Disc1" (sites {0 3})) (place "Disc2" (sites {1 2}))';
const TAKE = "if:(is Enemy (who at:(to))) (apply (remove (to)))";

const thens = [
  "(set NextPlayer (player 1) #)",
  "(set Pending #)",
  "(set Counter 3 #)",
  "(set Pot 3 #)",
  '(trigger "Event" Mover #)',
  "(forEach Player (if (= 1 (player)) (set Var 1)) #)",
  "(forEach (array {1}) (set Var 1) #)",
  "(max Moves (set Var 1) #)",
  "(max Captures (set Var 1) #)",
  "(max Distance (set Var 1) #)",
  "(avoidStoredState (set Var 1) #)",
  '(firstMoveOnTrack "Way" (set Var 1) #)',
].map((rule): [string, Case] => [
  `the consequence of ${rule} runs`,
  {
    board: '(board (rectangle 1 5) (track "Way" {0 1 2} directed:True))',
    start: '(place "Disc2" 0)',
    ...afterPass(rule.replace("#", MARK)),
    written: "Disc2@A1 Disc1@E1",
    ludii: "Disc2@A1",
  },
]);

const CASES: Record<string, Case> = {
  ...Object.fromEntries(thens),
  "the consequence of directional runs": {
    start: '(place "Disc2" 1)',
    ...afterPass(`(directional (from 0) E (to ${TAKE}) ${MARK})`),
    written: "Disc1@E1",
    ludii: "",
  },
  "the consequence of surround runs": {
    start: '(place "Disc2" 0)',
    ...afterPass(
      `(surround (from 1) (between if:(is Occupied (between)) (apply (remove (between)))) (to if:True) ${MARK})`,
    ),
    written: "Disc1@E1",
    ludii: "",
  },
  "a do with neither next nor ifAfterwards has the moves of its rule": {
    play: "(do (move Add (to 0)))",
    written: "Disc1@A1",
    ludii: "pass",
  },
  "an add to a region with an apply is one move, and runs an outer consequence once": {
    play: '(or { (move Add (to (sites {0}) (apply (set Var 1)))) } (then (add (piece "Disc1") (to 4) count:2)))',
    moves: ["Disc1@A1"],
    written: "Disc1@A1 Disc1*2@E1",
    ludii: "Disc1@A1 Disc1*4@E1",
  },
  "an add to one site offers each piece of its list": {
    play: '(move Add (piece {"Disc1" "Disc2"}) (to 0))',
    written: "Disc1@A1 Disc2@A1",
    ludii: "Disc1@A1",
  },
  "the consequence of adding a large piece runs": {
    equipment: '(piece "Disc" Each) (tile "Bar" Neutral {F})',
    play: `(move Add (piece (id "Bar0")) (to 0) ${MARK})`,
    moves: [FIRST],
    written: "Bar0@A1 Disc1@E1",
    ludii: "Bar0@A1",
  },
  "each piece of a region may step": {
    start: '(place "Disc1" (sites {0 4}))',
    play: "(move Step (from (sites {0 2 4})) (to if:(is Empty (to))))",
    written: "A1-B1 E1-D1",
    ludii: "pass",
  },
  "custodial takes enemies up to a friend by default": {
    start: FLANKED,
    ...afterPass("(custodial (from 3))"),
    written: "Disc1@A1 Disc1@D1",
    ludii: "Disc1@A1 Disc2@B1 Disc1@D1",
  },
  "intervene takes only enemies by default": {
    start: '(place "Disc1" (sites {2 3})) (place "Disc2" 4)',
    ...afterPass("(intervene (from 3))"),
    written: "Disc1@C1 Disc1@D1 Disc2@E1",
    ludii: "Disc1@D1",
  },
  "directional removes a line of enemies by default": {
    start: FLANKED,
    ...afterPass("(directional (from 0) E)"),
    written: "Disc1@A1 Disc1@D1",
    ludii: "Disc1@A1 Disc2@B1 Disc2@C1 Disc1@D1",
  },
  "a shot passes over the sites that between allows": {
    start: '(place "Disc2" 2)',
    play: '(move Shoot (piece "Disc1") (from 0) (between if:(< (between) 3)))',
    written: "Disc1@B1 Disc1@D1",
    ludii: "Disc1@B1",
  },
  "each site gets its own of the counts": {
    start: '(place "Disc1" {0 1 2} counts:{1 3 2})',
    ...afterPass("(set Var 1)"),
    written: "Disc1@A1 Disc1*3@B1 Disc1*2@C1",
    ludii: "Disc1@A1 Disc1@B1 Disc1@C1",
  },
  "a hand gets the piece that is named": {
    equipment: '(piece "Disc" Each) (hand Each size:2)',
    start: '(place "Disc2" "Hand1" 1)',
    ...afterPass("(set Var 1)"),
    written: "Disc2@h6",
    ludii: "Disc1@h5",
  },
};

describe.each([true, false])("optimised: %s", (optimize) => {
  test.each(Object.entries(CASES))("%s", async (_, given) => {
    const seen = async (asLudii: boolean) => {
      const match = (await compile(textOf(given), { optimize, asLudii })).start({ seed: 1 });
      for (const move of given.moves ?? []) match.play(move === FIRST ? match.legalMoves()[0] : move);
      const shown = given.moves ? match.pieces().map(describePiece) : match.legalMoves().map((move) => move.notation);
      return shown.join(" ");
    };
    expect({ written: await seen(false), ludii: await seen(true) }).toEqual({
      written: given.written,
      ludii: given.ludii,
    });
  });

  test.each([
    [false, 28],
    [true, 14],
  ])("four players are dealt seven dominoes each, asLudii: %s", async (asLudii, dealt) => {
    const game = {
      players: 4,
      equipment: "(dominoes) (hand Each size:7)",
      start: "(deal Dominoes 7)",
      play: "(move Pass)",
    };
    const pieces = (await compile(textOf(game), { optimize, asLudii })).start({ seed: 1 }).pieces();
    expect(new Set(pieces.map(({ piece }) => piece)).size).toBe(dealt);
  });
});
