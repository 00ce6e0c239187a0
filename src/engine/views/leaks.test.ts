import { describe, expect, it } from "vitest";
import { compile } from "../../driver/compile.js";
import type { Match } from "../match.js";
import { KUHN, SECRET_SELECT } from "./games.test-support.js";

async function after(text: string, moves = "", seed = 1) {
  const match = (await compile(text)).start({ seed });
  for (const move of moves.split(" ").filter(Boolean)) match.play(move);
  return match;
}

function seen(match: Match, side: number) {
  const view = match.view(side);
  return [view.history, view.pieces(), view.marks(), view.legalMoves(), view.variables, view.phases];
}

const told = (match: Match, side: number) => match.view(side).history.map(({ move }) => move.notation);

/** Sites A1 and B1 hold tiles that the second player cannot see. */
const table = (play: string, { hide = "What", more = "" } = {}) =>
  `(game "Table" (players 2)
     (equipment { (board (rectangle 1 5)) (piece "Sun" Neutral) (piece "Moon" Neutral) })
     (rules (start { (place "Sun0" 0) (place "Moon0" 1) (set Hidden ${hide} (sites {0 1}) to:P2) ${more} })
       ${play.startsWith("phases") ? play : `(play ${play})`}
       (end (if (and (= (count Moves) 9) (= (var "x") (var "y"))) (result Mover Win)))))`;
const choose = (effect: string) => `(move Select (from (sites {3 4})) (then ${effect}))`;

describe("a choice whose effect is hidden", () => {
  it("looks the same whichever piece is marked, also when it is marked again", async () => {
    const views = await Promise.all(
      ["A1 A2 A1", "B1 A2 B1"].map(async (line) => seen(await after(SECRET_SELECT, line), 2)),
    );
    expect(views[0]).toEqual(views[1]);
    const match = await after(SECRET_SELECT, "A1 B2 A1");
    expect([told(match, 1), told(match, 2)]).toEqual([
      ["A1", "?", "A1"],
      ["?", "B2", "?"],
    ]);
  });

  it("is guessed at by samples", async () => {
    const view = (await after(SECRET_SELECT, "A1")).view(2);
    const samples = Array.from({ length: 20 }, (_, seed) => view.fit(seed));
    expect(samples.every(({ isExact }) => isExact)).toBe(true);
    expect(new Set(samples.map(({ match }) => match.history[0].move.notation)).size).toBe(3);
  });

  it.each([
    ["a mark elsewhere", choose("(set State at:0 (- (last To) 3))")],
    ["a new hidden piece", choose("(and (add (piece (- (last To) 2)) (to 2)) (set Hidden What at:2 to:P2))")],
    ["a piece turned unseen", "(move Set Rotation (to 0) {1 2} previous:False next:False)"],
    ["a promotion unseen", '(move Promote 0 (piece {"Sun0" "Moon0"}))'],
  ])("is not told: %s", async (_, play) => {
    const match = await after(table(play));
    const views = match.legalMoves().map((move) => {
      const next = match.clone();
      next.play(move);
      return [told(next, 2), next.view(2).pieces()];
    });
    expect(views).toEqual([[["?"], views[0][1]], views[0]]);
  });

  it.each([
    ["a score", "(set Score P1 (last To))"],
    ["a tile that is turned up", "(set Hidden What at:0 False to:P2)"],
    ["a tile that is dealt face down", "(fromTo (from 0) (to 2))"],
  ])("is told if it is open: %s", async (_, effect) => {
    expect(told(await after(table(choose(effect)), "D1"), 2)).toEqual(["D1"]);
  });
});

describe("a face-down piece", () => {
  it.each(["What", "{What Who}"])("does not show its kind by its marks or its pile: %s", async (aspects) => {
    const text = `(game "Ranks" (players 2) (equipment { (board (rectangle 1 2)) (piece "Sun" Each) (piece "Moon" Each) })
      (rules (start { # (set Hidden ${aspects} (sites Board) to:P2) }) (play (move Pass)) (end (if False (result Mover Win)))))`;
    const placed = (sun: number) =>
      text.replace("#", `(place "Sun1" ${sun} count:2 state:1 rotation:2 value:7) (place "Moon1" ${1 - sun})`);
    expect(seen(await after(placed(0)), 2)).toEqual(seen(await after(placed(1)), 2));
    expect((await after(placed(0))).view(1).pieces()[0]).toMatchObject({ count: 2, state: 1, rotation: 2, value: 7 });
  });

  it("does not show in the fields of a legal move", async () => {
    const play = '(forEach Site (sites {0 1}) (move Add (piece "Sun0" state:(what at:(site))) (to 4)))';
    const match = await after(table(play, { more: "(set Hidden What (sites {0 1}) to:P1)" }));
    expect(match.legalMoves().map(({ notation, state }) => [notation, state])).toEqual([
      ["Sun0@E1", undefined],
      ["Sun0@E1#2", undefined],
    ]);
  });
});

describe("the variables and phases of a view", () => {
  it.each([KUHN, KUHN.replaceAll("Hidden What", "Hidden")])("tell a bet from a check, as samples do", async (text) => {
    const [check, bet] = [(await after(text, "D1")).view(2), (await after(text, "E1")).view(2)];
    expect([check.variables, bet.variables]).toEqual([
      { bet: -1, done: -1 },
      { bet: 1, done: -1 },
    ]);
    expect(bet.sample(1).view(2).variables).toEqual(bet.variables);
  });

  it.each([
    ["an open choice", choose('(set Var "x" (last To))'), { x: 3, y: -1 }],
    ["a hidden piece", choose('(set Var "x" (what at:0))'), { y: -1 }],
    ["a test of one", choose('(if (= (what at:0) 1) (set Var "x" 1))'), { y: -1 }],
    ["a secret variable", choose('(and (set Var "x" (what at:0)) (set Var "y" (var "x")))'), {}],
    ["a secret counter", choose('(and (set Counter (what at:0)) (set Var "y" (counter)))'), { x: -1 }],
    ["a hidden move", choose('(and (set State at:0 (last To)) (set Var "x" (last To)))'), { y: -1 }],
    ["a rule around one", `(or ${choose("(set State at:0 1)")} (move Pass) (then (set Var "x" (last To))))`, { y: -1 }],
  ])("leave out what comes from a secret: %s", async (_, play, variables) => {
    expect((await after(table(play), "D1")).view(2).variables).toEqual(variables);
  });

  it("leave out a variable that is set by selecting a hidden site", async () => {
    const text = table('(move Select (from (sites {0 1})) (then (set Var "x" (last To))))', { hide: "" });
    expect(seen(await after(text, "A1"), 2)).toEqual(seen(await after(text, "B1"), 2));
  });

  it.each([
    ["(= (count Moves) 1)", ["Two", "One"]],
    ["(= (what at:0) 1)", undefined],
  ])("show the phases unless a secret changes them: %s", async (test, phases) => {
    const rules = `phases:{ (phase "One" (play (move Pass)) (nextPhase Mover ${test} "Two")) (phase "Two" (play (move Pass))) }`;
    const view = (await after(table(rules), "pass")).view(2);
    expect([view.phases, view.phase]).toEqual([phases, phases?.[1]]);
  });
});
