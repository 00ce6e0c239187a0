import { describe, expect, test } from "vitest";
import { compile } from "../driver/compile.js";
import { seededOutcome } from "./chance.js";
import { diceIn } from "./dice.js";

const LENGTH = 14;
const AGAIN = "(then (if (not (all DiceUsed)) (moveAgain)))";
const ADVANCE = `(forEach Die replayDouble:True if:(!= 0 (pips))
  (if (< (trackSite Move steps:(pips)) 0)
    (move Remove (from))
    (move (from) (to (trackSite Move steps:(pips)) if:(not (is Enemy (who at:(to))))))))`;

/** The consequence that keeps the turn going may stand within the rule, on it or around it. */
const PLAYS = {
  within: `(do (if (not (is Prev Mover)) (roll)) next:(max Distance (forEach Piece top:True ${AGAIN})))`,
  on: `(do (if (not (is Prev Mover)) (roll)) next:(max Distance "Way" Mover (forEach Piece top:True) ${AGAIN}))`,
  around: `(do (if (not (is Prev Mover)) (roll)) next:(max Distance (forEach Piece top:True)) ${AGAIN})`,
};

/** Two players race in opposite directions, and cannot land on each other. */
function race(own: readonly number[], other: readonly number[], play = PLAYS.within): string {
  const stacks = [own, other].flatMap((sites, i) => sites.map((site) => `(place Stack "Disc${i + 1}" ${site})`));
  return `(game "Race" (players 2)
    (equipment {
      (board (rectangle 1 ${LENGTH})
        { (track "Way1" "0,E,End" P1 directed:True) (track "Way2" "${LENGTH - 1},W,End" P2 directed:True) })
      (dice num:2) (piece "Disc" Each ${ADVANCE}) })
    (rules (start { ${stacks.join(" ")} }) (play ${play}) (end (if (no Pieces Mover) (result Mover Win)))))`;
}

const keysOf = (match) => [...new Set(match.legalMoves().map(({ notation }) => notation.replace(/[^-xA-Z\d].*/, "")))];
const throwing =
  (...pips: number[]) =>
  (die: number) =>
    pips[die] - 1;

/** The pips that can be played at most, by trying every order. A game that is won has played them all. */
function mostPips(own: number[], other: number[], dice: number[], way: number): number {
  if (own.length === 0) return dice.reduce((sum, pips) => sum + pips, 0);
  return Math.max(0, ...stepsOf(own, other, dice, way).map(({ total }) => total));
}

function stepsOf(own: number[], other: number[], dice: number[], way: number) {
  return [...new Set(dice)].flatMap((pips) =>
    [...new Set(own)].flatMap((from) => {
      const to = from + way * pips;
      if (other.includes(to)) return [];
      const isOff = to < 0 || to >= LENGTH;
      const after = own.toSpliced(own.indexOf(from), 1, ...(isOff ? [] : [to]));
      const rest = dice.toSpliced(dice.indexOf(pips), 1);
      return { from, to: isOff ? undefined : to, pips, total: pips + mostPips(after, other, rest, way) };
    }),
  );
}

const label = (site: number) => `${String.fromCharCode(65 + site)}1`;

describe.each([true, false])("max Distance, optimised: %s", (optimize) => {
  const opening = async (text: string, dice, asLudii = false) =>
    keysOf((await compile(text, { optimize, asLudii })).start({ dice }));

  test.each(Object.entries(PLAYS))("both dice are played if they can be, with the consequence %s", async (_, play) => {
    // Only the piece on C1 can play the 6, and only from there.
    const text = race([0, 2], [6, 7, 9], play);
    expect(await opening(text, throwing(6, 1))).toEqual(["A1-B1", "C1-I1"]);
  });

  test("Ludii keeps the move that wastes a die", async () => {
    expect((await opening(race([0, 2], [6, 7, 9]), throwing(6, 1), true)).sort()).toEqual(["A1-B1", "C1-D1", "C1-I1"]);
  });

  test("the higher die is played if only one can be", async () => {
    expect(await opening(race([0], [7]), throwing(2, 5))).toEqual(["A1-F1"]);
  });

  test("a piece that goes farther for its pips is preferred", async () => {
    const play = `(do (roll) next:(max Distance (forEach Die if:(!= 0 (pips))
      (or (move (from 0) (to (pips))) (move (from 1) (to (+ 1 (* 2 (pips)))))))))`;
    expect(await opening(race([0, 1], [13], play), throwing(2, 2))).toEqual(["B1-F1"]);
  });

  test("the search asks for no throw", async () => {
    const play = "(do (roll) next:(max Distance (forEach Piece top:True (then (moveAgain)))))";
    const match = (await compile(race([0, 1], [13], play), { optimize })).start({ seed: 1 });
    expect(match.firstDraws).toHaveLength(2);
  });

  test.each([
    [false, ["N1-L1"]],
    [true, ["N1-K1"]],
  ])("a double that is blocked leaves the next player's dice alone, asLudii: %s", async (asLudii, second) => {
    let throws = [3, 3];
    const game = await compile(race([0], [6, 13, 13]), { optimize, asLudii });
    const match = game.start({ dice: (die) => throws[die] - 1 });
    match.play(match.legalMoves()[0]);
    throws = [1, 2];
    match.play("pass");
    match.play(match.legalMoves().find(({ notation }) => notation.startsWith("N1-M1")));
    expect(keysOf(match).filter((key) => key.startsWith("N1"))).toEqual(second);
  });

  test("the first moves of random turns are those that a full search gives", async () => {
    const game = await compile(race([0, 0, 1, 3, 4], [13, 12, 10, 9, 7]), { optimize });
    let restricted = 0;
    for (let seed = 0; seed < 60; seed++) {
      const match = game.start({ seed });
      for (let ply = 0, last = 0; !match.isOver && ply < 40; ply++) {
        if (match.mover !== last) {
          const sitesOf = (side: number) =>
            match.pieces().flatMap(({ site, piece }) => (piece === `Disc${side}` ? [site.index] : []));
          const dice = diceIn(match.position).map(({ pips }) => pips);
          const pips = dice[0] === dice[1] ? [...dice, ...dice] : dice;
          const steps = stepsOf(sitesOf(match.mover), sitesOf(3 - match.mover), pips, 3 - 2 * match.mover);
          const best = steps.filter(({ total }) => steps.every((other) => other.total <= total));
          const keys = best.map(({ from, to }) =>
            to === undefined ? `x${label(from)}` : `${label(from)}-${label(to)}`,
          );
          if (best.length > 0) expect(new Set(keysOf(match))).toEqual(new Set(keys));
          restricted += Number(best.length < steps.length);
        }
        last = match.mover;
        const moves = match.legalMoves();
        match.play(moves[seededOutcome(~seed, ply, moves.length)]);
      }
    }
    expect(restricted).toBeGreaterThan(5);
  });

  test("playouts pick evenly among the moves that are kept", async () => {
    const note = '(then (if (= 1 (count Moves)) (set Var "first" (last To))))';
    const play = `(do (if (not (is Prev Mover)) (roll)) next:(max Distance (forEach Piece top:True ${AGAIN})) ${note})`;
    const openedAt = async (site: number) => {
      const text = race([0, 2], [6, 7, 9], play)
        .replace("(dice num:2)", "(dice d:1 facesByDie:{{6} {1}} num:2)")
        .replace(
          /\(end .*/s,
          `(end (if (is Mover P2) (if (= ${site} (var "first")) (result P1 Win)) (result P2 Win)))))`,
        );
      return (await compile(text, { optimize })).playouts({ count: 4000, seed: 1 }).wins[0] / 4000;
    };
    expect(await openedAt(1)).toBeCloseTo(0.5, 1);
    expect(await openedAt(3)).toBe(0);
  });
});
