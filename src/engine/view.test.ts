import { describe, expect, test } from "vitest";
import { compile } from "../driver/compile.js";
import { bundled, NOUGHTS, RACE, wander } from "./games.test-support.js";
import type { Match } from "./match.js";
import type { View } from "./view.js";
import { AT_ONCE, BLIND, CUPS, DEAL, DOMINOES, FOG, hiding, RANKS } from "./views/games.test-support.js";

const BATTLESHIPS = bundled("battleships");

function present(view: View) {
  const { player, mover, isOver, scores, ranking } = view;
  return {
    player,
    mover,
    isOver,
    scores,
    ranking,
    pieces: view.pieces(),
    marks: view.marks(),
    moves: view.legalMoves(),
  };
}

const whole = (view: View) => ({ ...present(view), history: view.history });
const notations = (view: View) => view.history.map(({ move }) => move.notation);

async function played(text: string, moves: number, seed = 1): Promise<Match> {
  const match = (await compile(text)).start({ seed });
  wander(match, seed, moves);
  return match;
}

describe("a game that hides nothing", () => {
  test("shows everything, and moves only to the mover", async () => {
    const match = await played(NOUGHTS, 3);
    expect(match.game.hidesInformation).toBe(false);
    expect(match.view(1).pieces()).toMatchObject(match.pieces());
    expect(match.view(1).legalMoves()).toEqual([]);
    expect(match.view(2).legalMoves()).toEqual(match.legalMoves());
    expect(match.view(1).sample(1).hash).toBe(match.hash);
    expect(() => match.view(3)).toThrow(RangeError);
  });

  test("gives samples the throw at hand, but neither the seed nor the dice", async () => {
    const game = await compile(RACE);
    const future = (match: Match) => {
      wander(match, 1, 4);
      return match.history.map(({ draws }) => draws);
    };
    const match = game.start({ seed: 7 });
    const sample = match.view(1).sample(7);
    expect(sample.legalMoves()).toEqual(match.legalMoves());
    expect(future(sample)).not.toEqual(future(match));
    let asked = 0;
    future(
      game
        .start({ dice: () => asked++ })
        .view(1)
        .sample(1),
    );
    expect(asked).toBe(2);
  });
});

describe("masking", () => {
  const disc = { piece: "Disc1", owner: 1, count: 2, state: 3, rotation: 1, value: 5 };
  const unmarked = { state: undefined, rotation: undefined, value: undefined };

  test.each([
    ["What", { piece: undefined, count: undefined, ...unmarked }],
    ["Who", { piece: "Disc", owner: undefined, ...unmarked }],
    ["Count", { count: undefined }],
    ["State", { state: undefined }],
    ["Rotation", { rotation: undefined }],
    ["Value", { value: undefined }],
  ])("leaves out a hidden %s", async (aspect, masked) => {
    const match = await played(hiding(aspect), 0);
    const [{ site }] = match.pieces();
    expect(match.view(1).pieces()).toEqual([{ site, ...disc }]);
    expect(match.view(2).pieces()).toEqual([{ site, ...disc, ...masked }]);
  });

  test("makes a hidden site look empty", async () => {
    const view = (await played(hiding(""), 0)).view(2);
    expect([view.pieces(), view.marks()]).toEqual([[], []]);
  });

  test("hides the ends of a move that were out of sight", async () => {
    const ranks = (await compile(RANKS)).start();
    ranks.play("h16-A1");
    expect([notations(ranks.view(1)), notations(ranks.view(2))]).toEqual([["h16-A1"], ["?-A1"]]);
    expect((await played(FOG, 1)).view(2).history).toEqual([{ mover: 1, move: { kind: "hidden", notation: "?" } }]);
  });

  test("hides a simultaneous choice until the round ends", async () => {
    const match = (await compile(AT_ONCE)).start();
    match.play("B1");
    const view = match.view(2);
    expect(notations(view)).toEqual(["?"]);
    const guesses = Array.from({ length: 30 }, (_, seed) => view.sample(seed).history[0].move.notation);
    expect(new Set(guesses)).toEqual(new Set(["A1", "B1", "C1"]));
    match.play("A2");
    expect(notations(match.view(2))).toEqual(["B1", "A2"]);
  });

  test("does not tell by the order of the moves which are captures", async () => {
    const game = await compile(
      FOG.replace(
        "(move Step Diagonal (to if:(is Enemy (who at:(to)))))",
        "(move Step Orthogonal (to if:(is Enemy (who at:(to)))))",
      ),
    );
    const [near, far] = ["C4-B4", "C4-D4"].map((last) => {
      const match = game.start();
      for (const move of ["B1-B2", "C5-C4", "B2-B3", last]) match.play(move);
      return match;
    });
    expect(near.legalMoves()).not.toEqual(far.legalMoves());
    expect(whole(near.view(1))).toEqual(whole(far.view(1)));
  });

  test("does not name a blind draw after its piece", async () => {
    const match = await played(BLIND, 0);
    expect(match.view(1).legalMoves()).toEqual([{ kind: "add", to: expect.anything(), notation: "?@C1" }]);
    match.play("?@C1");
    expect(match.pieces()[2].piece).toBe(match.pieces()[0].piece);
  });
});

describe.each([
  ["a secret set-up", RANKS, 30],
  ["unseen moves", FOG, 8],
  ["a random deal", DEAL, 4],
  ["hands of dominoes", DOMINOES, 4],
  ["dice and stacks", CUPS, 7],
  ["simultaneous choices", AT_ONCE, 5],
  ["Battleships", BATTLESHIPS, 90],
])("a sample of a game with %s", (_, text, moves) => {
  test("fits the whole view, and depends on nothing else", async () => {
    const match = await played(text, moves);
    expect(match.game.hidesInformation).toBe(true);
    const view = match.view(match.mover);
    const twins = Array.from({ length: 6 }, (_, seed) => view.fit(seed));
    for (const twin of twins) {
      expect(twin.isExact).toBe(true);
      expect(whole(twin.match.view(view.player))).toEqual(whole(view));
    }
    const twin = twins.find((one) => one.match.hash !== match.hash)?.match;
    expect(twin?.view(view.player).sample(9).history).toEqual(view.sample(9).history);
    expect(twin?.view(view.player).sample(9).hash).toBe(view.sample(9).hash);
  }, 60_000);
});

test("a sample is the same whether or not earlier ones were taken", async () => {
  const match = (await compile(RANKS)).start({ seed: 1 });
  wander(match, 1, 30, () => match.view(1).sample(5));
  expect(match.view(1).sample(2).history).toEqual((await played(RANKS, 30)).view(1).sample(2).history);
});

test("a sample that is not exact still shows the same position and moves", async () => {
  // Nobody could guess the number, which is shown at once.
  const lottery = `(game "Lottery" (players 2) (equipment { (board (square 2)) (piece "Disc" Each) })
    (rules (start { (place "Disc1" 0) (place "Disc2" 1) (set Hidden at:1 to:P1) })
      (play (move Select (from 0) (then (set Value at:0 (value Random (range 1 100000000))))))
      (end (if (= (count Moves) 9) (result Mover Draw)))))`;
  const view = (await played(lottery, 2)).view(1);
  const { match, isExact } = view.fit(1);
  expect(isExact).toBe(false);
  expect(present(match.view(1))).toEqual(present(view));
  wander(match, 1, 20);
  expect(match.isOver).toBe(true);
}, 60_000);
