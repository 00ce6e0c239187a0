import { expect, it } from "vitest";
import { read } from "./index.js";

const RULES = `(define "Ink" (colour 0 0 255 128))
(game "G" (board <Size>))
(option "Size" <Size> args:{<n>} {(item "Small" <2> "") (item "Large" <3> "")})
(rulesets {(ruleset "Ruleset/Grand (Described)" {"Size/Large"})})
`;

const TEXT = `${RULES}(metadata
  (info {
    (description "A \\"game\\" for 2..4: size <Size>.")
    (aliases {"One" "Two"})
    (rules "Move.")
    (useFor "Ruleset/Grand (Described)" (rules "Move far."))
    (useFor {"Size/Small"} (origin "Here."))
    (mood "Calm")
  })
  (graphics {
    (board style Chess)
    (player Colour P1 (colour DarkGrey))
    (piece Colour P2 "Pawn" state:1 fillColour:"Ink")
    (region Colour {0..2} (colour "#A0B0C0"))
    (show Symbol "star" (sites Corners) scale:.5)
    (stackType 1 Ground 0.5)
    (sparkle)
  })
  (ai "G_ai" (alphaBeta (heuristics {(material weight:2 pieceWeights:{(pair "Pawn" 0.5)}) (score)})))
)`;

it("reads the info that applies to the chosen options", () => {
  expect(read(TEXT).metadata.info).toMatchObject({
    description: 'A "game" for 2..4: size 2.',
    aliases: ["One", "Two"],
    rules: "Move.",
    origin: "Here.",
    other: [{ head: "mood" }],
  });
  const { info } = read(TEXT, { options: ["Size/Large"] }).metadata;
  expect([info.rules, info.origin]).toEqual(["Move.\n\nMove far.", undefined]);
});

it("reads graphics as records, and keeps what it does not know", () => {
  expect(read(TEXT).metadata.graphics).toMatchObject([
    { kind: "board Style", style: "Chess" },
    { kind: "player Colour", role: "P1", colour: "#646464" },
    { kind: "piece Colour", role: "P2", piece: "Pawn", state: 1, fill: "#0000ff80", stroke: undefined },
    { kind: "region Colour", sites: [0, 1, 2], colour: "#a0b0c0" },
    { kind: "show Symbol", image: "star", region: { head: "sites" }, scale: 0.5 },
    { kind: "stackType", containerIndex: 1, style: "Ground", scale: 0.5 },
    { kind: "other", form: { head: "sparkle" } },
  ]);
});

it("reads the advice to agents", () => {
  expect(read(TEXT).metadata.ai).toMatchObject({
    agent: "Alpha-Beta",
    heuristics: [
      { name: "material", weight: 2, pieceWeights: new Map([["Pawn", 0.5]]) },
      { name: "score", weight: 1 },
    ],
  });
});

it.each([
  ['(metadata (info {(rules "Move.")})', "unbalanced"],
  ['(metadata (info {(rules "Move.)}))', "unclosed-string"],
  ["(metadata (info {(rules “Move.”)}))", "curly-quote"],
  ["(metadata (graphics {(show Line {1, 2})}))", "bad-character"],
  ["(metadata (graphics {(show Line {0..99999999})}))", "too-large"],
])("plays a game whose metadata is %s", (block, code) => {
  const { rules, metadata } = read(RULES + block);
  expect(rules.items).toHaveLength(2);
  expect(metadata).toMatchObject({ graphics: [], problem: { code, line: 5 } });
});
