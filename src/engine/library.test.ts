/** The bundled games follow their written rules. */
import { describe, expect, it } from "vitest";
import { compile } from "./game.js";
import { bundled } from "./games.test-support.js";
import type { Match } from "./match.js";

function after(match: Match, moves: string): Match {
  for (const move of moves.split(" ").filter(Boolean)) match.play(move);
  return match;
}

describe("Les Pendus", () => {
  const start = async (ruleset: string) => (await compile(bundled("les-pendus"), { ruleset })).start();
  const place = (match: Match, points: string) => {
    for (const point of points.split(" ")) match.play(`${match.legalMoves()[0].from?.label}-${point}`);
    return match;
  };

  it("is won by a line made while placing", async () => {
    expect(place(await start("three"), "A1 A2 B2 A3 C3").ranking).toEqual([1, 2]);
  });

  it("lets a piece fly anywhere once all are placed, and calls going in circles a draw", async () => {
    const match = place(await start("three"), "A1 B1 C1 B2 B3 A2");
    expect(match.legalMoves()).toHaveLength(9);
    expect(after(match.clone(), "A1-A3 B1-C2").ranking).toEqual([2, 1]);
    const circle = ["A1-A3", "B1-C3", "A3-A1", "C3-B1"];
    for (let i = 0; i < 16 && !match.isOver; i++) match.play(circle[i % 4]);
    expect(match.ranking).toEqual([1.5, 1.5]);
  });

  it("needs all five in a line on the larger board", async () => {
    const match = place(await start("five"), "A1 A2 B2 A3 C3 A4 D4 A5");
    expect(match.isOver).toBe(false);
    expect(place(match, "E5").ranking).toEqual([1, 2]);
  });
});

describe("Tablut", () => {
  /** A guard on H8 keeps the defenders from being stuck. */
  async function setUp(ruleset: string, king: string, attackers: string): Promise<Match> {
    const quoted = attackers.replace(/\w+/g, '"$&"');
    const start = `(start {(place "Attacker1" {${quoted}}) (place "Guard2" coord:"H8") (place "King2" coord:"${king}")})`;
    return (await compile(bundled("tablut").replace(/\(start \{[\s\S]*?"E5"\)\s*\}\)/, start), { ruleset })).start();
  }

  it.each([
    ["edge, two", "C3", "B3 D1", "D1-D3", [1, 2]],
    ["edge, four", "C3", "B3 D1", "D1-D3", undefined],
    ["edge, four", "C3", "B3 C2 C4 D1", "D1-D3", [1, 2]],
    ["edge, four", "E4", "D4 E3 F1", "F1-F4", [1, 2]],
    ["corner, four", "C1", "B1 C2 D4", "D4-D1", [1, 2]],
    ["linnaeus", "C3", "B3 D1", "D1-D3", [1, 2]],
    ["linnaeus", "E4", "D4 F1", "F1-F4", undefined],
    ["linnaeus", "E4", "D4 E3 F1", "F1-F4", [1, 2]],
    ["linnaeus", "E5", "D5 E4 F1", "F1-F5", undefined],
    ["linnaeus", "E5", "D5 E4 E6 F1", "F1-F5", [1, 2]],
    ["edge, two", "C3", "B4 D4 G1", "G1-G2 C3-C4 G2-G1", undefined],
    ["edge, two", "C3", "G1 G5", "G1-G2 C3-C1", [2, 1]],
    ["corner, two", "C3", "G1 G5", "G1-G2 C3-C1", undefined],
    ["corner, two", "C3", "G1 G5", "G1-G2 C3-C1 G2-G3 C1-A1", [2, 1]],
  ])("%s: king on %s, attackers on %s, after %s ranks %j", async (ruleset, king, attackers, moves, ranking) => {
    expect(after(await setUp(ruleset, king, attackers), moves).ranking).toEqual(ranking);
  });

  it.each([
    ["edge, two", "E1-E6", true],
    ["edge, two", "E1-E5", false],
    ["linnaeus", "E1-E6", false],
    ["edge, two", "E1-A1", true],
    ["corner, two", "E1-A1", false],
  ])("%s: whether %s is legal: %s", async (ruleset, move, isLegal) => {
    const match = await setUp(ruleset, "C3", "E1 G7");
    expect(match.legalMoves().some(({ notation }) => notation === move)).toBe(isLegal);
  });

  it.each([
    ["edge, two", "E4 G1 H2", true],
    ["linnaeus", "E4 G1 H2", false],
  ])("%s: with attackers on %s, one survives against the throne: %s", async (ruleset, attackers, survives) => {
    const match = after(await setUp(ruleset, "C3", attackers), "G1-G2 C3-E3");
    expect(match.pieces().some(({ site }) => site.label === "E4")).toBe(survives);
  });

  it("lets the king help to capture", async () => {
    const match = after(await setUp("edge, two", "F3", "G8 A2"), "A2-A3 F3-F8");
    expect(match.pieces().map(({ site }) => site.label)).toEqual(["A3", "F8", "H8"]);
  });
});
