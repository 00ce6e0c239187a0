import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { highlight } from "./highlight.js";
import { tokenize } from "./tokens.js";

const paths = (text) => highlight(text).marks.flatMap(({ text, path }) => (path ? `${text} ${path}` : []));

describe("highlighting", () => {
  it.each([
    ['(to if:"A \\" b" 1..3 -2.5) // (c)', "open head label string number number close comment"],
    ["(<= <Board:size> P#1)", "open head marker marker close"],
    ["<(> 1 2)>", "other open head number number close other"],
    ["(from: (- 1))", "open head other open head number close close"],
    ['{"never closed )', "open string"],
  ])("splits %s", (text, kinds) => {
    expect(
      tokenize(text)
        .map(({ kind }) => kind)
        .join(" "),
    ).toBe(kinds);
  });

  it("keeps every character of any text", () => {
    const pieces = fc.constantFrom(...'(){}<>":#/\\ \n1.-=😀', "is", " Empty", "metadata", "define", '"IsEnemyAt"');
    const property = fc.property(fc.array(pieces, { maxLength: 40 }), (parts) => {
      const { marks, rest } = highlight(parts.join(""));
      expect(marks.map(({ before, text }) => before + text).join("") + rest).toBe(parts.join(""));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("links ludemes with their fixed words, aliases and standard defines", () => {
    expect(paths('(move Set Rotation (mod 1 2) ("IsEnemyAt" (nothing)))')).toEqual([
      "move Set Rotation ludemes/move/#Set-Rotation",
      "mod ludemes/remainder/",
      '"IsEnemyAt" ludemes/defines/#IsEnemyAt',
    ]);
  });

  it("links neither the metadata nor a define that the file gives its own meaning", () => {
    expect(paths('(metadata (piece Scale 2)) (define "IsEnemyAt" (mover)) "IsEnemyAt"')).toEqual([
      "metadata ludemes/files/#metadata",
      "define ludemes/files/#define",
      "mover ludemes/mover/",
    ]);
  });
});
