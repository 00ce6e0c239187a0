/** Text that can mean nothing sensible is an error at its place, which `asLudii` lets pass. */
import { describe, expect, test } from "vitest";
import { compile } from "../driver/compile.js";
import { isSlip, type LudError } from "../language/index.js";

const game = ({ board = "(board (square 3))", more = "", start = "", play = "(move Pass)", end = "(is Full)" }) =>
  `(game "G" (players 2) (equipment { ${board} (piece "Disc" Each) ${more} })
    (rules ${start && `(start ${start})`} (play ${play}) (end (if ${end} (result Mover Win)))))`;

async function expectSlip(text: string, at: string, message: string, choice = {}) {
  const error = await compile(text, choice).catch((thrown) => thrown);
  const [first] = (error as LudError).diagnostics;
  expect(first.message).toContain(message);
  expect(isSlip(first)).toBe(true);
  expect(first.lineText.slice(first.column - 1, first.column - 1 + at.length)).toBe(at);
  return compile(text, { ...choice, asLudii: true });
}

describe("a site that is not on the board", () => {
  test.each([
    { play: '(move Add (to (sites {"A1" "D9"})))' },
    { play: '(move Add (to (sites "D9")))' },
    { end: '(is Occupied (coord "D9"))' },
    { start: '(place "Disc1" {"A1" "D9"})' },
    { start: '(set P1 {"A1" "D9"})' },
    { more: '(map {(pair 1 "D9")})' },
    { more: '(regions "Unused" (sites {"D9"}))' },
  ])("by label: %j", (parts) => expectSlip(game(parts), '"D9"', 'The board has no cell at "D9".'));

  test.each([
    { play: "(move Add (to (sites {0 9})))" },
    { play: "(move (from 0) (to 9))" },
    { play: "(move Pass (then (remove 9)))" },
    { end: "(= 1 (who at:9))" },
    { end: "(is In (last To) (sites {9}))" },
    { start: '(place "Disc1" {0 9})' },
    { more: '(regions "Home" P1 {0 9})' },
    { board: '(board (square 3) (track "Way" {0 1 9}))' },
  ])("by number: %j", (parts) =>
    expectSlip(game(parts), "9", "There is no site 9: the sites are numbered from 0 to 8."),
  );

  test.each([
    { more: "(hand Each)", play: "(move (from 10) (to 0))" },
    { end: "(is Occupied Edge 23)" },
    { end: "(is Empty Off)" },
    { end: "(= 0 (edge 14 15))" },
    { end: "(is In (count Moves) (sites {25 100}))" },
    { start: '(set RememberValue "Bids" (sites {10..12}))' },
  ])("is not what %j names", async (parts) => expect((await compile(game(parts))).build.quirks).toEqual([]));

  test("is passed over as Ludii", async () => {
    const played = await compile(game({ play: '(move Add (to (sites {"A1" "D9"})))' }), { asLudii: true });
    expect(played.start().legalMoves()).toHaveLength(1);
  });
});

test("a direction in which no step goes", () =>
  expectSlip(game({ play: "(move Add (to (sites Around 0 Axial)))" }), "Axial", "No step has the direction Axial"));

test.each([
  ['(id "Dusc" Mover)', 'no piece called "Dusc"', '"Dusc"'],
  ['(id "Disc")', 'no piece called "Disc"'],
  ['(id "Disc" Shared)', 'No piece called "Disc" is Shared'],
  ['(id "Disc" Enemy)', "Enemy is no single owner"],
])("%s names no piece", (id, message, at = id) => expectSlip(game({ end: `(= (what at:0) ${id})` }), at, message));

test.each([
  ['"Size/5x5"', '"Size/5x5"', "which is no item of an option"],
  ['"Size/3" "Size/5"', '"Size/5"', "two items of one option"],
])("a ruleset of %s plays the defaults only as Ludii", async (items, at, message) => {
  const text = `${game({ board: "(board (square <Size>))" })}
    (option "Size" <Size> args:{<n>} {(item "3" <3> "")* (item "5" <5> "")})
    (rulesets {(ruleset "Ruleset/Large" {${items}})})`;
  expect((await expectSlip(text, at, message, { ruleset: "Large" })).equipment.allSites).toBe(9);
});
