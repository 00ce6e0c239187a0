import { describe, expect, it } from "vitest";
import { compile } from "../driver/compile.js";
import { findMove } from "../session/notation.js";
import { TWINS } from "./twins.test-support.js";

const start = async (text: string) => (await compile(text)).start({ seed: 1 });
const notations = async (text: string) => (await start(text)).legalMoves().map(({ notation }) => notation);

describe("moves between the same sites", () => {
  it.each([
    ["heaps", "A1-h3:count=1 A1-h3:count=2 A1-h3:count=3 B1-h3"],
    ["heaps beside a secret", "A1-h3:count=1 A1-h3:count=2 A1-h3:count=3 B1-h3"],
    ["levels", "A1-B1:level=0 A1:level=0 A1-B1:level=1 A1:level=1"],
    ["tracks", "B1:track=Sun_wise B1:track=Back"],
    ["rotations", "A1-B1:rotation=2 A1-B1:rotation=4"],
    ["dice", "A1:pips=2:dice=0 A1:pips=2:dice=1 A1:pips=5 A1:pips=9 A1:pips=4 A1:pips=7:dice=0+2 A1:pips=7:dice=1+2"],
  ] as const)("are written with what tells them apart: %s", async (name, expected) => {
    expect((await notations(TWINS[name])).join(" ")).toBe(expected);
  });

  it.each(Object.entries(TWINS))("differ in their fields: %s", async (_, text) => {
    const moves = (await start(text)).legalMoves();
    expect(new Set(moves.map(({ notation, copy, ...fields }) => JSON.stringify(fields))).size).toBe(moves.length);
  });

  it.each(Object.entries(TWINS))("are also read by their number in the order of the rules: %s", async (_, text) => {
    const match = await start(text);
    const copies = new Map();
    for (const move of match.legalMoves()) {
      const [stem] = move.notation.split(":");
      copies.set(stem, (copies.get(stem) ?? 0) + 1);
      match.play(copies.get(stem) === 1 ? stem : `${stem}#${copies.get(stem)}`);
      expect(match.undo()).toEqual(move);
    }
  });

  it("are read with any of their fields, in any letter case at the terminal, and never with a wrong one", async () => {
    const match = await start(TWINS.heaps);
    const typed = ["a1h3:Count=3", "a1h3#2", "a1h3", "B1-h3:count=1"];
    expect(typed.map((text) => findMove(match, text).count)).toEqual([3, 2, 1, 1]);
    for (const wrong of ["A1-h3:count=4", "A1-h3#4", "A1-h3:count=1#2", "B1-h3:level=0"])
      expect(() => match.play(wrong)).toThrow("is not a legal move");
  });
});
