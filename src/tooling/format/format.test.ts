import { describe, expect, it } from "vitest";
import { hashOf } from "../../engine/index.js";
import { read } from "../../language/index.js";
import { gamesUnder, LIBRARY, readGame, stem } from "../../node/index.js";
import { tokenize } from "../tokens.js";
import { formatText } from "./index.js";

const commentsOf = (text) => tokenize(text).flatMap((token) => (token.kind === "comment" ? token.text.trimEnd() : []));

describe("formatting", () => {
  it.each([
    ["spaces", "( players   2 )(a\tb)", "(players 2) (a b)\n"],
    ["lists, which may be tables", "(a {1 2   3}{ })", "(a { 1 2   3 } {})\n"],
    ["indentation", "(a {\n(b\n\t\tc)\n  })", "(a {\n    (b\n        c)\n})\n"],
    ["brackets that close apart", "(if (or {\nb\n})\nc\n)", "(if (or {\n        b\n    })\n    c\n)\n"],
    ["empty lines", "\n\n{\n\nb  \n\n\n\nc\n\n}\n\n", "{\n    b\n\n    c\n}\n"],
    ["comments", '(a// ( "\n// b  \n)', '(a // ( "\n    // b\n)\n'],
    ["strings", '(a  "b  // (\n   c")', '(a "b  // (\n   c")\n'],
    [
      "what touches",
      '(a  1..3 "A1".."B2" "P"#1 P#1 x:(b) <T:n>0 (c)*)',
      '(a 1..3 "A1".."B2" "P"#1 P#1 x:(b) <T:n>0 (c)*)\n',
    ],
    ["spaces that mean something", '(a (  "B" c) (  #1 d) (  > e))', '(a ( "B" c) ( #1 d) ( > e))\n'],
    ["line ends and a mark", "\ufeff(a\r\nb\n)", "\ufeff(a\r\n    b\r\n)\r\n"],
    ["a line separator in a comment", "// a\u2028b\n", "// a\u2028b\n"],
    ["nothing", "", ""],
  ])("%s", (_, text, formatted) => {
    expect([formatText(text), formatText(formatted)]).toEqual([formatted, formatted]);
  });

  it("breaks a long line from the outside in", () => {
    const [piece, numbers] = [`(piece "${"P".repeat(50)}")`, (count) => Array(count).fill("100").join(" ")];
    expect(formatText(`(game "A" (equipment {${piece} ${piece}}) (track {${numbers(40)}}))`).split("\n")).toEqual([
      ...['(game "A"', "    (equipment {", `        ${piece}`, `        ${piece}`, "    })", "    (track {"],
      ...[`        ${numbers(28)}`, `        ${numbers(12)}`, "    })", ")", ""],
    ]);
  });

  it.each([
    ["unbalanced", "(game (a)"],
    ["too-deep", "(a ".repeat(501) + ")".repeat(501)],
    ["cannot-format", '(define "D" "#1") (game "A" ("D" (a )))'],
    ["cannot-format", '(game "<T>") (option "O" <T> args:{<a>} {(item "A" <a> "") (item "B" <(b )> "")})'],
  ])("refuses: %s", (code, text) => {
    expect(() => formatText(text)).toThrow(
      expect.objectContaining({ diagnostics: [expect.objectContaining({ code })] }),
    );
  });

  it.each(gamesUnder(LIBRARY).map((file) => [stem(file), file]))("keeps the rules and comments of %s", (_, file) => {
    const text = readGame(file);
    const squeezed = tokenize(text).reduce(
      (all, { kind, start, text: written }, at, tokens) =>
        all + (start > tokens[at - 1]?.end ? " " : "") + written + (kind === "comment" ? "\n" : ""),
      "",
    );
    for (const formatted of [text, squeezed].map(formatText)) {
      expect(hashOf([read(formatted)])).toBe(hashOf([read(text)]));
      expect(commentsOf(formatted)).toEqual(commentsOf(text));
      expect(formatText(formatted)).toBe(formatted);
    }
  });
});
