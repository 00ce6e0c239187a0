import { describe, expect, it } from "vitest";
import { runExample } from "../../driver/example.js";
import { RING, THERE_AND_BACK, TWO_LANES } from "./scenes.js";

describe("steps along a track", () => {
  it.each([
    ["(trackSite Move from:2 steps:2)", TWO_LANES, "-2"],
    ["(trackSite Move from:2 steps:3)", TWO_LANES, "-1"],
    ["(trackSite Move from:2 steps:-1)", TWO_LANES, "2"],
    ["(trackSite Move from:7 steps:1)", TWO_LANES, "-1"],
    ['(trackSite Move from:7 "Track2" steps:1)', TWO_LANES, "6"],
    ["(trackSite Move from:4 steps:17)", RING, "0"],
    ["(trackSite Move from:0 steps:1)", {}, "-1"],
    ["(trackSite EndSite P2)", TWO_LANES, "-2"],
    ["(trackSite FirstSite P2)", TWO_LANES, "7"],
    ["(count StepsOnTrack 0 7)", TWO_LANES, "-1"],
  ])("%s", (lud, given, gives) => {
    expect(runExample({ lud, given, gives }, "int")).toBe(gives);
  });
});

describe("a track that passes a site twice", () => {
  const play = "(or (move Pass) (forEach Piece (move (from) (to (trackSite Move steps:1)))))";
  it.each([
    ["A1-B1 pass", "B1-C1 pass"],
    ["A1-B1 pass B1-C1 pass C1-B1 pass", "B1-B2 pass"],
  ])("after %s leads on with %s", (after, gives) => {
    const given = { ...THERE_AND_BACK, play: "#" };
    expect(runExample({ lud: play, given, after, shows: "legal", gives }, "moves")).toBe(gives);
  });
});
