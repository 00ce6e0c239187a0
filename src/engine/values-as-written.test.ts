/** Values, regions, end rules and puzzles that Ludii gets wrong: what the text says, and what `asLudii` gives. */
import { describe, expect, test } from "vitest";
import { build } from "../compiler/build.js";
import { compile, gameOf } from "../driver/compile.js";
import { stageExample } from "../driver/example.js";
import { read } from "../language/index.js";
import type { Example } from "../ludemes/example.js";

type Case = [lud: string, written: string, ludii: string, scene?: Partial<Example>];

const BIG = {
  equipment: '(piece "BigDisc" Each) (piece "Disc" Each)',
  start: '(place "BigDisc1" 0) (place "Disc1" 5)',
};
const TEAMS = { players: "(players 4)", start: "(set Team 1 {P1 P3}) (set Team 2 {P2 P4})" };
const teamsWith = (start: string) => ({ given: { ...TEAMS, start: `${TEAMS.start} ${start}` } });
const ending = (end: string, given = {}) => ({ given: { ...given, end }, after: "Disc1@A1", shows: "ranking" });
const scoring = (role: string, given = {}) => ({
  given: { ...given, play: "(move Pass (then #))" },
  after: "pass",
  shows: `(score ${role})`,
});
const FREE = { given: { equipment: '(piece "Disc" Each) (regions "Free" P1 (sites Empty))' }, after: "Disc1@A1" };

const CASES: Case[] = [
  ['(id "Disc" Mover)', "3", "1", { given: BIG }],
  ['(id "Big" Next)', "2", "2", { given: BIG }],
  ['(where "Disc" P1)', "5", "0", { given: BIG }],
  ['(count Pieces P1 "Disc")', "1", "2", { given: BIG }],
  ['(count Pieces P1 "isc")', "2", "2", { given: BIG }],
  [
    '(promote 5 (piece "Disc") P2)',
    "4",
    "2",
    { given: { ...BIG, play: "(move Pass (then #))" }, after: "pass", shows: "(what at:5)" },
  ],
  ['(forEach (array {2}) (sites {(id "Disc" Player)}))', "{4}", "{2}", { given: BIG }],
  ['(id "Disc" P9)', "9", "-1", { given: { players: "(players 9)" } }],

  ["(addScore Each 3)", "3", "0", scoring("P2")],
  ["(set Score Shared 3)", "3", "0", scoring("Shared")],
  ["(addScore Neutral 3)", "3", "0", scoring("Neutral")],
  ["(addScore P10 3)", "3", "0", scoring("P10", { players: "(players 10)" })],
  ["(result Team1 Loss)", "{3 1 3 1}", "{}", ending("(if True #)", TEAMS)],
  ["(result TeamMover Draw)", "{2.5 2.5 2.5 2.5}", "{}", ending("(if True #)", TEAMS)],
  ["(byScore {(score P2 1)})", "{2 1}", "{}", ending("(if True {(if False (result P1 Win))} #)")],

  ["(+ (count Steps Orthogonal 0 15) (count Steps Adjacent 0 15))", "9", "6"],
  ["(sites Distance Orthogonal from:0 (max 1))", "{0 1 4}", "{}"],
  ["(sites Distance Orthogonal from:15 (exact 6))", "{0}", "{}"],
  ["(sites Distance Orthogonal from:15 (exact (+ 5 (mover))))", "{0}", "{}"],
  ["(count Sites in:(expand origin:0 Edge))", "4", "1"],
  ["(sites LineOfSight Empty Vertex at:0 E)", "{1 2 3 4}", "{1 2 3}"],
  ["(sites Around 0 NotEnemy)", "{1}", "{4}", teamsWith('(place "Disc3" 1) (place "Disc2" 4)')],
  ['(sites Occupied by:Team1 component:"Disc")', "{1 2}", "{1}", teamsWith('(place "Disc1" 1) (place "Disc3" 2)')],
  ["(count Pieces All)", "2", "4", { given: { start: '(place Stack items:{"Disc1" "Disc2"} 0)' } }],
  ["(sites Incident Vertex of:Vertex at:6)", "{1 5 7 11}", "{0 1 4 5}"],
  ["(count Cells)", "15", "14", { given: { board: "(board (remove (square 4) cells:{5 5}))" } }],
  ["(ahead 5 FRR)", "6", "10"],

  ["(sizes Group if:(= 1 (who at:(to))))", "{2 1}", "{}", { given: { start: '(place "Disc1" {0 1 15})' } }],
  ["(is Right at:5 (= (site) 6) (= (site) 9))", "true", "false"],
  ["(is Right at:0 (= (site) 5) (= (site) 6))", "false", "true"],
  ["(is Line 3 throughAny:(sites Bottom))", "true", "false", { given: { start: '(place Stack "Disc1" {0 4 8 15})' } }],
  ["(is Connected at:0 Sides)", "true", "false", { given: { start: '(place "Disc1" {0 5 10 15})' } }],
  ["(is Connected at:0 Sides)", "false", "false", { given: { start: '(place "Disc1" {0 1 2 3})' } }],

  ['(is In 0 (sites "Free"))', "false", "true", FREE],
  ['(count Sites in:(sites P1 "Free"))', "15", "16", FREE],
  ['(is In 0 (sites P1 "Free"))', "false", "false", FREE],
];

const HIGH = "(sites {(mover) (+ 100 (mover)) (+ 200 (mover)) (+ 99 (next))})";
const REMEMBERED = { given: { start: '(set RememberValue "Bids" (sites {3 300 500}))' } };

/** The numbers are too high for the bits of a set on this board. */
const HIGH_CASES: [lud: string, gives: string, scene?: Partial<Example>][] = [
  [`(count Sites in:${HIGH})`, "3"],
  ["(count Sites in:(sites {(+ 100 (mover))}))", "1"],
  [`(array ${HIGH})`, "{1 101 201}"],
  [`(array (union ${HIGH} (sites {2 150})))`, "{1 2 101 150 201}"],
  [`(array (intersection ${HIGH} (sites {1 201})))`, "{1 201}"],
  [`(array (difference ${HIGH} (+ 100 (mover))))`, "{1 201}"],
  [`(array (forEach ${HIGH} if:(< 150 (site))))`, "{201}"],
  [`(array (if (is Mover P1) ${HIGH} (sites {2})))`, "{1 101 201}"],
  ["(array (forEach of:(sites {1 2}) (sites {(* 100 (site))})))", "{100 200}"],
  [`(regionSite ${HIGH} index:2)`, "201"],
  [`(is In 201 ${HIGH})`, "true"],
  [`(all Sites ${HIGH} if:(< (site) 200))`, "false"],
  [`(= ${HIGH} (sites {1}))`, "false"],
  [`(+ {${`(count Sites in:${HIGH}) `.repeat(20)}})`, "60"],
  ['(array (sites (values Remembered "Bids")))', "{3 300 500}", REMEMBERED],
];

/** What an expression, or the ranking, is in the scene of an example. */
function evaluate(example: Example, optimize: boolean, asLudii: boolean): string {
  const { text, moves, report } = stageExample(example, "");
  const source = read(text, { asLudii });
  const query = report === "ranking" ? undefined : { syntax: read(`(game "Query" ${report})`).rules.items[1] };
  const built = build(source, { optimize }, { query });
  const game = gameOf(source, built);
  const match = game.start();
  for (const move of moves) match.play(move);
  const numbers = query ? [...new Float64Array(game.machine.query(match.position.state).buffer)] : match.ranking;
  if (built.queryKind === "boolean") return String(numbers?.[0] !== 0);
  return built.queryKind === "int" ? String(numbers) : `{${numbers?.join(" ") ?? ""}}`;
}

describe.each([true, false])("optimised: %s", (optimize) => {
  const inBothModes = (lud: string, scene = {}) =>
    [false, true].map((asLudii) => evaluate({ lud, gives: "", ...scene }, optimize, asLudii));

  test.each(CASES)("%s gives %s, and as Ludii %s", (lud, written, ludii, scene = {}) =>
    expect(inBothModes(lud, scene)).toEqual([written, ludii]),
  );

  test.each(HIGH_CASES)("%s gives %s", (lud, gives, scene = {}) =>
    expect(inBothModes(lud, scene)).toEqual([gives, gives]),
  );

  test("one of three teams loses, and the others play on", async () => {
    const game = await compile(
      `(game "Three" (players 4) (equipment { (board (square 2)) (piece "Disc" Each) })
        (rules (start { (set Team 1 {P1}) (set Team 2 {P2 P3}) (set Team 3 {P4}) })
          (play (move Add (to (sites Empty))))
          (end { (if (is Occupied 0) (result Team2 Loss)) (if (is Occupied 1) (result Team1 Loss)) })))`,
      { optimize },
    );
    const match = game.start();
    match.play("Disc1@A1");
    expect(match.mover).toBe(4);
    match.play("Disc4@B1");
    expect(match.ranking).toEqual([2, 3, 3, 1]);
  });

  /** Whether the entries are all allowed, as written and as Ludii. */
  const accepts = (board: string, regions: string, constraints: string, entries: string) =>
    Promise.all(
      [false, true].map(async (asLudii) => {
        const text = `(game "Puzzle" (players 1) (equipment { (board ${board}) ${regions} })
          (rules (play (satisfy {${constraints}})) (end (if False (result P1 Win)))))`;
        const match = (await compile(text, { optimize, asLudii })).start();
        return entries.split(" ").every((entry) => {
          const move = match.legalMoves().find(({ notation }) => notation === `set:${entry}`);
          if (move) match.play(move);
          return move !== undefined;
        });
      }),
    );
  const NINE = "(square 3) (values Cell (range 1 9))";
  const STRIP = "(rectangle 1 3) (values Cell (range 0 1))";
  const ONE_GROUP = "(forAll Cell True) (< (count Groups) 2)";

  test.each([
    [NINE, "(regions {Rows Diagonals})", "(is Sum 15)", "A1:1 B2:2 C3:3", [false, true]],
    [NINE, "(regions {Rows Diagonals})", "(is Sum 15)", "A3:4 B2:5 C1:6 A2:1 B3:2", [true, true]],
    [NINE, "(regions {(sites {0 1}) (sites {2 3})})", "(is Sum 5)", "A1:1 B1:2", [false, true]],
    [NINE, "(regions {(sites {0 1}) (sites {2 3})})", "(is Sum 5)", "A1:1 B1:4", [true, true]],
    [STRIP, "", ONE_GROUP, "A1:1 C1:1 B1:1", [true, false]],
    [STRIP, "", ONE_GROUP, "A1:1 C1:1 B1:0", [false, false]],
  ])("a puzzle on %s with %s and %s takes %s: %j", async (board, regions, constraints, entries, taken) =>
    expect(await accepts(board, regions, constraints, entries)).toEqual(taken),
  );
});
