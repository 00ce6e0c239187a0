import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { compile } from "../compile.js";
import { traceMatch } from "../trace.js";
import { evaluate } from "./evaluate.js";
import { explainMove } from "./why.js";

const bundled = (id) => readFileSync(new URL(`../../../library/${id}/${id}.lud`, import.meta.url), "utf8");

async function after(text, moves = "") {
  const match = (await compile(text)).start({ seed: 1 });
  for (const move of moves.match(/\S+/g) ?? []) match.play(move);
  return match;
}

const flat = (steps) =>
  steps.flatMap(({ place, text, result, values, steps }) => [
    `${place.line} ${text} ${result} [${values.join(", ")}]`,
    ...flat(steps),
  ]);

const FLANK = `(define "Own" (sites Occupied by:Mover))
(game "Flank" (players 2) (equipment {(board (square 4)) (piece "Disc" Each)})
  (rules (play (move Add (to (sites Empty))
    (then (custodial (from (last To)) Orthogonal
      (between (max 1) if:(is Enemy (who at:(between)))
        (apply (remove (between))))
      (to if:(is Friend (who at:(to))))))))
  (end (if (> (count Pieces Mover) 5) (result Mover Win)))))`;
const FLANKED = "Disc1@A1 Disc2@B1 Disc1@C1";

describe("a trace", () => {
  it.each([
    ["is Enemy", "is Friend", "5 (is Friend (who at:(between))) false [(between) = B1, (who at:(between)) = 2]"],
    ["is Friend", "is Enemy", "7 (is Enemy (who at:(to))) false [(to) = A1, (between) = B1, (who at:(to)) = 1]"],
    [
      "at:(between)",
      "at:(to)",
      "5 (is Enemy (who at:(to))) false [(between) = B1, (who at:(to)) = 0, (to) = -1 (no site)]",
    ],
    [
      "remove (between)",
      "remove (from)",
      "6 (remove (from)) gives nothing [(to) = A1, (between) = B1, (from) = -1 (no site)]",
    ],
    ["Orthogonal", "Diagonal", "5 (is Enemy (who at:(between))) false [(between) = B2, (who at:(between)) = 0]"],
  ])("points at %s slipping to %s", async (right, wrong, line) => {
    const linesOf = async (text) =>
      flat((await traceMatch(await after(text, FLANKED), { last: 1 }))[0].events.flatMap(({ steps }) => steps));
    expect(await linesOf(FLANK.replace(right, wrong))).toContain(line);
    expect(await linesOf(FLANK)).not.toContain(line);
  });

  it("lists an end rule that does not fire", async () => {
    expect(flat((await traceMatch(await after(FLANK, FLANKED)))[2].checks)).toEqual([
      "8 (if (> (count Pieces Mover) 5) (result Mover Win)) does not fire []",
      "8 (> (count Pieces Mover) 5) false [(count Pieces Mover) = 2]",
    ]);
  });

  it("follows a game of dice through its passes", async () => {
    const match = await after(bundled("mapuche-game"));
    for (let i = 0; i < 8; i++) match.play(match.legalMoves()[0]);
    const traced = await traceMatch(match);
    expect(traced.map(({ move }) => move.notation)).toContain("pass");
    expect(traced.filter(({ move, origin }) => move.kind !== "pass" && origin.length === 0)).toEqual([]);
  });
});

describe("why", () => {
  const game = (play, meta = "") => `(game "Why" (players 2) (equipment {(board (square 4)) (piece "Disc" Each)})
    (rules ${meta} (start {(place "Disc1" {"A1" "D4"}) (place "Disc2" {"A2" "A3"})})
      (play ${play}) (end (if (is Occupied 3) (result Mover Loss)))))`;
  const each = (rule) => `(forEach Piece ${rule})`;
  const [STEP, SLIDE] = [each("(move Step (to if:(is Empty (to))))"), each("(move Slide)")];
  const TAKE = each("(move Step (to if:(is Enemy (who at:(to)))))");
  const ANY = each("(move Step (to if:True))");

  it.each([
    [STEP, "A1-A2", ["(is Empty (to)) false [(to) = A2]"]],
    [SLIDE, "A1-A4", ["(is Empty (between)) false [(to) = A2", "(is Empty (between)) false [(to) = A3"]],
    [`(if (is Mover P2) ${SLIDE} ${STEP})`, "A1-C1", ["(is Mover P2) false"]],
    [`(priority ${TAKE} ${STEP})`, "A1-B1", ["has moves true [A1-A2]"]],
    [`(do ${STEP} ifAfterwards:(is Empty 1))`, "A1-B1", ["does not let A1-B1 through", "(is Empty 1) false"]],
    [
      `(max Captures (or ${STEP} ${each("(move Step N (to if:(is Occupied (to)) (apply (remove (to)))))")}))`,
      "A1-B1",
      ["leaves it out, and gives A1-A2"],
    ],
    ["(move Add (to (sites Top)))", "B1", ["(sites Top) is {A4 B4 C4 D4}, without B1"]],
    [each("(move (from) (to (+ (from) 1)))"), "A1-C1", ["(+ (from) 1) is B1, and not C1"]],
    [ANY, "A1-C3", ["(move Step (to if:True)) gives A1-"]],
    [STEP, "A2-B2", ["does not visit A2 [it visits A1 D4]"]],
  ])("blames the right part of %s for %s", async (play, move, expected) => {
    const { isLegal, reasons } = await explainMove(await after(game(play)), move);
    expect(isLegal).toBe(false);
    expect(flat(reasons[0].steps)).toEqual(expected.map((part) => expect.stringContaining(part)));
  });

  it("blames no test that does not matter", async () => {
    const { summary } = await explainMove(await after(game(`(if (is Mover P2) ${TAKE} ${STEP})`)), "A1-C1");
    expect(summary).toBe("A1-C1 is not legal: no rule offers it. A1 holds Disc1. Player 1 is to move.");
  });

  it("names a meta rule, and the end rule behind it", async () => {
    const { reasons } = await explainMove(await after(game(SLIDE, "(meta (no Suicide))")), "A1-D1");
    expect(flat(reasons[0].steps).slice(0, 2)).toEqual([
      "2 (no Suicide) does not let A1-D1 through []",
      "3 (if (is Occupied 3) (result Mover Loss)) fires []",
    ]);
  });

  it("names the piece that pins, and tells how a legal move is offered", async () => {
    const match = await after(bundled("chess"), "E2-E4 E7-E5 D1-H5");
    expect(flat((await explainMove(match, "f7f6")).reasons[0].steps).at(-1)).toContain("has a move from H5 to E8");
    const legal = await explainMove(match, "G7-G6");
    expect(legal.isLegal).toBe(true);
    expect(flat(legal.reasons[0].steps).join("\n")).toContain("(is Empty (to)) true [(to) = G6]");
    expect((await explainMove(match, "A1-Z9")).summary).toContain("is called Z9");
  });
});

describe("an expression", () => {
  it.each([
    ['("Own")', "{}", []],
    ["(sites Occupied by:P1)", "{A1 C1}", ["A1", "C1"]],
    ["(last To)", "2 (C1)", ["C1"]],
    ["(count Pieces P1)", "2", []],
    ["if:(is Empty 1)", "true", []],
    ["(move Remove (sites Occupied by:P1))", "xA1 xC1", ["A1", "C1"]],
  ])("%s is %s", async (expression, text, sites) => {
    expect(await evaluate(await after(FLANK, FLANKED), expression)).toMatchObject({ text, sites });
  });

  it.each([
    ["(sites Emtpy)", "Empty"],
    ["(is Empty 1", "1 ( too many"],
    ["(mover) (next)", "one expression"],
  ])("%s is refused", async (expression, message) => {
    await expect(evaluate(await after(FLANK), expression)).rejects.toThrow(message);
  });
});
