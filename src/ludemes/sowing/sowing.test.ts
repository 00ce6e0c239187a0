import { describe, expect, it } from "vitest";
import { compile } from "../../driver/compile.js";
import { runExample } from "../../driver/example.js";

/** The sites of a ring of six holes, in the order of sowing. */
const HOLES = [0, 1, 2, 5, 4, 3];

/** The seeds in each hole after an effect, or what else it `shows`. */
function sown(
  lud: string,
  seeds: readonly number[],
  { optimize = true, more = "", shows = "", loop = true } = {},
): string {
  const given = {
    board: `(board (rectangle 2 3) (track "Ring" "0,E,N,W" loop:${loop}))`,
    equipment: '(piece "Seed" Shared)',
    start: `${seeds.map((count, i) => (count > 0 ? `(set Count ${count} at:${HOLES[i]})` : "")).join(" ")} ${more}`,
  };
  const counts = `(array {${HOLES.map((site) => `(count at:${site})`).join(" ")}})`;
  return runExample({ lud, given, shows: shows || counts, gives: "" }, "moves", optimize);
}

describe.each([true, false])("sowing with optimize %s", (optimize) => {
  it.each([
    ["(sow 0)", [6], "{1 1 1 1 1 1}"],
    ["(sow 0)", [8], "{1 2 2 1 1 1}"],
    ["(sow 0 includeSelf:False)", [7], "{0 2 2 1 1 1}"],
    ["(sow 0 count:2)", [5], "{3 1 1 0 0 0}"],
    ["(sow 0 count:4)", [2], "{0 1 1 0 0 0}"],
    ["(sow 0 numPerHole:2 origin:True)", [5], "{2 2 1 0 0 0}"],
    ["(sow 0 skipIf:(and (= (to) 2) (> (value) 1)))", [3], "{0 1 0 1 1 0}"],
    ["(sow 0 if:(is Occupied (to)) apply:(remove (to)) forward:True)", [1, 0, 4, 0, 4], "{0 0 0 0 4 0}"],
    ["(sow 0 apply:(remove (to)) backtracking:True)", [3, 0, 0, 0, 4], "{0 0 0 0 4 0}"],
    ["(sow 0 sowEffect:(remove (to)))", [2, 5, 5, 5], "{0 1 1 5 0 0}"],
    ['(sow 0 "Nowhere")', [2], "{2 0 0 0 0 0}"],
  ])("%s takes %j to %s", (lud, seeds, after) => {
    expect(sown(lud, seeds, { optimize })).toBe(after);
  });

  it.each([
    ["(sow 0 numPerHole:3)", [8], "{0 3 3 2 0 0}"],
    ["(sow 0 numPerHole:2 includeSelf:False)", [13], "{0 4 3 2 2 2}"],
    ["(sow 0 count:4)", [2], "{0 1 1 0 0 0}"],
    ["(sow 0 if:(= 2 (count at:(to))) apply:(remove (to)) origin:True)", [3, 0, 1], "{1 1 0 0 0 0}"],
    ["(sow 0 skipIf:(is Occupied (to)))", [5, 0, 2], "{0 2 2 1 1 1}"],
    ["(sow 0 numPerHole:(to))", [5], "{0 1 2 2 0 0}"],
  ])("%s, as all of a consequence or as part of one, takes %j to %s", (lud, seeds, after) => {
    for (const effect of [lud, `(and ${lud} (set Var 1))`, `(do (set Var 1) next:${lud})`]) {
      expect(sown(`(pass (then ${effect}))`, seeds, { optimize })).toBe(after);
      expect(sown(`(seq {(pass (then ${effect}))})`, seeds, { optimize })).toBe(after);
    }
  });

  it("sees a variable that is set just before, which stays set", () => {
    const lud = '(pass (then (do (set Var "n" 2) next:(sow 0 count:(var "n") apply:(set Score P1 (var "n"))))))';
    expect(sown(lud, [5], { optimize, shows: '(array {(count at:0) (var "n") (score P1)})' })).toBe("{3 2 2}");
  });

  it("leaves each hole its own state", () => {
    const more = '(place "Seed" 0 count:2 state:1) (place "Seed" 1 state:2)';
    expect(sown("(sow 0)", [], { optimize, more, shows: "(array {(state at:1) (state at:2)})" })).toBe("{2 0}");
  });

  it("makes a capture the last move while its consequence runs", () => {
    const lud = "(sow 0 apply:(fromTo (from (to)) (to 3) (then (set Score P1 (last To)))))";
    expect(sown(lud, [2], { optimize, shows: "(score P1)" })).toBe("3");
  });
});

it("refuses to sow beyond the end of a track", () => {
  expect(() => sown("(sow 0)", [7], { loop: false })).toThrow(/runs off the end of its track/);
});

it("playouts sow each way equally often", async () => {
  const way = (track: string) => `(move Select (from (sites Board) if:(is Occupied (from))) (then (sow "${track}")))`;
  const game = await compile(`(game "Ways" (players 2)
    (equipment {
      (board (rectangle 2 3) {(track "On" "0,E,N,W" loop:True) (track "Back" "0,N,E,S,W" loop:True)})
      (piece "Seed" Shared)
    })
    (rules
      (start (set Count 1 at:0))
      (play (or ${way("On")} ${way("Back")}))
      (end {(if (is Occupied 1) (result P1 Win)) (if (is Occupied 3) (result P2 Win))})))`);
  const { wins, moves } = game.playouts({ count: 10_000, seed: 1 });
  expect(moves).toBe(10_000);
  expect(Math.abs(wins[0] - 5000)).toBeLessThan(200);
});
