import { describe, expect, it } from "vitest";
import { Gestures, siteAt } from "./gestures.js";

const places = [..."ABCDH"].map((label, x) => ({ x, y: 0, site: { label }, area: label === "H" ? "hand" : "board" }));
const step = (notation, from, to) => ({ notation, from, to });
const meant = (outcome) => outcome.moves?.map(({ notation }) => notation);

describe("gestures", () => {
  const gestures = new Gestures(
    [
      step("A-B", "A", "B"),
      step("A-B#2", "A", "B"),
      step("xA", undefined, "A"),
      step("C-A", "C", "A"),
      step("H-D", "H", "D"),
      step("pass"),
      step("nowhere", "A", "Z"),
    ],
    places,
  );

  it("picks up a piece, and then gives every move to the site that is pressed", () => {
    expect(gestures.press("A")).toEqual({ selected: "A" });
    expect(gestures.targets("A")).toEqual(["B"]);
    expect(meant(gestures.press("B", "A"))).toEqual(["A-B", "A-B#2"]);
  });

  it("prefers finishing a move to picking up another piece", () => {
    expect(meant(gestures.press("A", "C"))).toEqual(["C-A"]);
    expect(gestures.press("C", "A")).toEqual({ selected: "C" });
  });

  it("takes a second press for a move on the spot, and otherwise lets go", () => {
    expect(meant(gestures.press("A", "A"))).toEqual(["xA"]);
    expect(gestures.press("C", "C")).toEqual({ selected: undefined });
  });

  it("enters a piece from a hand in one press, but not while another is picked up", () => {
    expect(meant(gestures.press("D"))).toEqual(["H-D"]);
    expect(gestures.press("D", "A")).toEqual({ selected: undefined });
    expect(gestures.press("B")).toEqual({ selected: undefined });
  });

  it("leaves to buttons the moves without a site on the drawing", () => {
    expect(meant({ moves: gestures.buttons })).toEqual(["pass", "nowhere"]);
  });

  it("gives a press on overlapping sites to the one that ends the move, and else to the nearest", () => {
    expect(siteAt({ x: 2.2, y: 0 }, places, gestures.ranks("A"), () => true)).toBe("B");
    expect(siteAt({ x: 2.2, y: 0 }, places, gestures.ranks(), () => true)).toBe("C");
  });
});
