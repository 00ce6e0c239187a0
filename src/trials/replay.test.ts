import { describe, expect, test } from "vitest";
import { compile } from "../driver/compile.js";
import { NOUGHTS, RACE, SOWING, snapshot, wander } from "../engine/games.test-support.js";
import type { Match } from "../engine/match.js";
import { saveMatch } from "../engine/saved.js";
import { parseRecording, replay } from "./replay.js";
import { ScriptedRandom } from "./scripted-random.js";
import { add, BOTTOM_ROW, move, trial } from "./trial.test-support.js";

const replayed = async (rules: string, text: string) => replay(await compile(rules), parseRecording(text));
const placed = (match: Match) => match.pieces().map(({ piece, site }) => `${piece}@${site.index}`);

describe("Ludii's trials", () => {
  test.each(["\n", "\r\n"])("replay to their ranking, with lines that end in %j", async (end) => {
    const text = trial("Noughts", ...BOTTOM_ROW, "LEGAL MOVES LIST SIZE = 9", "winner=1", "rankings=0.0,1.0,2.0");
    const { match, ...rest } = await replayed(NOUGHTS, text.replaceAll("\n", end));
    expect([match.ranking, rest]).toEqual([[1, 2], { moves: 5, played: 5 }]);
  });

  test("name their game and options, and may lack all but the first line", () => {
    const text = "game=C:\\games\\Two Words.lud\r\nSTART GAME OPTIONS\r\nBoard Size/4x4\r\nEND GAME OPTIONS\r\n";
    expect(parseRecording(text)).toMatchObject({ game: "Two Words", options: ["Board Size/4x4"], moves: [] });
    expect(parseRecording(`game=Old.lud\n${add(1, 0)}`)).toMatchObject({ options: [], moves: [{ line: 2 }] });
  });

  test.each([
    [[add(1, 0), add(2, 0)], 1, 6, "it is not a legal move for player 2"],
    [[add(1, 0), add(1, 1)], 1, 6, "it is not a legal move for player 2"],
    [[...BOTTOM_ROW, add(2, 8)], 5, 10, "the game is over"],
  ])("stop at the first move that the rules do not allow (%#)", async (moves, played, line, reason) => {
    expect(await replayed(NOUGHTS, trial("Noughts", ...moves))).toMatchObject({ played, refused: { line, reason } });
  });

  test("tell of a ranking that the rules do not give", async () => {
    const { otherRanking } = await replayed(NOUGHTS, trial("Noughts", ...BOTTOM_ROW, "rankings=0.0,1.5,1.5"));
    expect(otherRanking).toEqual([1.5, 1.5]);
  });

  test("take the dice from the actions, and pass over the set-up", async () => {
    const turn = (mover: number, faces: number[], from: number, to: number) =>
      move(
        mover,
        ...faces.map((face, die) => `SetStateAndUpdateDice:site=${12 + die},state=${face}`),
        `Move:typeFrom=Cell,from=${from},typeTo=Cell,to=${to},decision=true`,
      );
    const moves = [move(0, "Add:type=Cell,to=0,what=3"), turn(1, [0, 1], 0, 3), turn(2, [5, 2], 1, 10)];
    const { match, refused } = await replayed(RACE, trial("Race", ...moves, turn(1, [3, 3], 3, 11)));
    expect([refused, placed(match), match.ranking]).toEqual([undefined, ["Pawn2@10", "Pawn1@11"], [1, 2]]);
    expect((await replayed(RACE, trial("Race", turn(1, [0, 1], 0, 4)))).refused?.line).toBe(5);
  });

  test("take other chance from the state of the generator", async () => {
    const rules = NOUGHTS.replace("(rules", '(rules (start (place Random {"Disc2"}))');
    const site = new ScriptedRandom(0xf807060504030201n).draw(9);
    expect(placed((await replayed(rules, trial("Noughts"))).match)).toEqual([`Disc2@${site}`]);
  });

  test("take a random set-up from the actions, where the generator gives another", async () => {
    const rules = NOUGHTS.replace("(rules", '(rules (start (place Random {"Disc2"} count:2))');
    const setUp = [7, 2].map((to) => move(0, `Add:type=Cell,to=${to},what=2`));
    expect(placed((await replayed(rules, trial("Noughts", ...setUp))).match)).toEqual(["Disc2@2", "Disc2@7"]);
  });

  test("take what was drawn for a legal move from its actions", async () => {
    const rules = NOUGHTS.replace("(to (sites Empty))", "(to (sites Random (sites Empty)))");
    expect((await replayed(rules, trial("Noughts", ...BOTTOM_ROW))).match.ranking).toEqual([1, 2]);
  });

  test("draw as SplitMix64 does", () => {
    // Its first output from the state 0 is 0xe220a8397b1dcdaf.
    const folded = (0xe220a839 ^ 0x7b1dcdaf) >>> 1;
    expect([new ScriptedRandom(0n).draw(1000), new ScriptedRandom(0n).draw(16)]).toEqual([
      folded % 1000,
      folded >>> 27,
    ]);
  });

  test.each([
    [[1, 2, 3], "0,4,4,4,3,3,3,3"],
    [[4, 5, 6], "0,3,3,3,4,4,4,3"],
  ])("tell moves with one decision apart by what they did: sowing into %j", async (holes, counts) => {
    const rules = SOWING.replace(
      '(track "Ring" "0,E,N,W" loop:True)',
      '{(track "A" "0,E,N,W") (track "B" "0,N,E,S")}',
    ).replace(
      /\(play .*/,
      '(play (or (move Select (from 0) (then (sow "A"))) (move Select (from 0) (then (sow "B")))))',
    );
    const sown = holes.map((to) => `Move:typeFrom=Vertex,from=0,typeTo=Vertex,to=${to},count=1`);
    const text = trial("Sowing", move(1, "Select:typeFrom=Vertex,from=0,decision=true", ...sown));
    const { match } = await replayed(rules, text);
    expect(String([0, ...match.pieces().map(({ count }) => count)])).toBe(counts);
  });

  test.each([
    ["hello", undefined, "neither"],
    [trial("Noughts", "Move=[Move:mover=1,actions=[Add:to=1"), 5, "not a whole move"],
    ["game=a.lud\nRNG internal state=1,2", 2, "eight bytes"],
    ["game=a.lud\nSTART GAME OPTIONS", 1, "END GAME OPTIONS"],
  ])("refuse damaged text, with its line (%#)", (text, line, cause) => {
    expect(() => parseRecording(text)).toThrow(
      expect.objectContaining({ line, message: expect.stringContaining(cause) }),
    );
  });
});

describe("saved matches", () => {
  test("replay with their chance", async () => {
    const match = (await compile(RACE)).start({ seed: 4 });
    wander(match, 1, 8);
    expect(snapshot((await replayed(RACE, JSON.stringify(saveMatch(match)))).match)).toEqual(snapshot(match));
  });

  test("replay under changed rules as far as those allow", async () => {
    const match = (await compile(NOUGHTS)).start();
    for (const notation of ["Disc1@A1", "Disc2@A2", "Disc1@B1", "Disc2@B2"]) match.play(notation);
    const text = JSON.stringify(saveMatch(match), null, 2);
    const { played, refused } = await replayed(NOUGHTS.replace("Line 3", "Line 2"), text);
    expect([played, refused?.reason]).toEqual([3, "the game is over"]);
    expect(text.split("\n")[(refused?.line ?? 0) - 1]).toContain("Disc2@B2");
  });
});
