import { describe, expect, it } from "vitest";
import { type Choice, type Diagnostic, decode, Fault, formatSyntax, LudError, outline, read } from "./index.js";

/** The arguments of `(game "G" ...)` on one line. */
function rules(text: string, choice?: Choice): string {
  const { items } = read(text, choice).rules;
  return items
    .slice(1)
    .map((item) => formatSyntax(item, Infinity))
    .join(" ");
}

function failure(work: () => unknown): Diagnostic {
  try {
    work();
  } catch (error) {
    if (error instanceof LudError) return error.diagnostics[0];
    throw error;
  }
  throw new Error("The text was accepted.");
}

const game = (body: string) => `(game "G" ${body})`;

describe("expansion", () => {
  it.each([
    ["comments", "", '(a // no (b\n "http://x")', '(a "http://x")'],
    ["a bare call", '(define "D" (a 1))', '"D"', "(a 1)"],
    ["arguments", '(define "D" (a #1 #2 #1))', '("D" (b c) "s t")', '(a (b c) "s t" (b c))'],
    ["a bracket that does not touch the name", '(define "D" f #1)', '( "D" 1)', "(f 1)"],
    ["missing, skipped and surplus arguments", '(define "D" (a #1 #2))', '("D" ~ 2 3) ("D")', "(a 2) (a)"],
    ["a gap in the parameters", '(define "D" (a #1 #3))', '("D" 1 2 3)', "(a 1 #3)"],
    ["a label that touches a group", '(define "D" (a #2 #1))', '("D" if:(b c) 1)', "(a 1 if:(b c))"],
    ["a label apart from its group", '(define "D" (a #2 #1 c))', '("D" if: (b))', "(a (b) if:c)"],
    ["an emptied label", '(define "D" (a if:#1 #2))', '("D") ("D" ~ (b))', "(a) (a if:(b))"],
    ["pasting into words and strings", '(define "D" (a P#1 "Disc#1"))', '("D" 2)', '(a P2 "Disc2")'],
    ["a computed name", '(define "B2" two) (define "D" "B#1")', '("D" 2)', "two"],
    ["a parameter as head", '(define "D" (#1 1 2))', '("D" <=)', "(<= 1 2)"],
    ["a call within its own argument", '(define "D" (a #1))', '("D" ("D" 1))', "(a (a 1))"],
    ["file order", '(define "Two" 1 2) (define "D" (a #2 #1))', '("D" "Two" 3)', "(a 2 1)"],
    ["the other file order", '(define "D" (a #2 #1)) (define "Two" 1 2)', '("D" "Two" 3)', "(a 3 1 2)"],
    ["the first of two defines", '(define "D" 1) (define "D" 2)', '"D"', "1"],
    ["a define within a define", '(define "D" (define "E" (e #1)) ("E"))', '("D" 1)', "(e 1)"],
    ["a define named like the game", '(define "G" 1)', '"G"', "1"],
    ["a standard define", "", '("IsOffBoard" ("IsOffBoard" 1))', "(= (= 1 Off) Off)"],
    ["a hidden standard define", '(define "SameTurn" x)', '"SameTurn" "NewTurn"', "x (not (is Prev Mover))"],
    [
      "a local call in a standard body",
      '(define "Columns" 6)',
      '("OppositePit" 1)',
      "(if (is Mover P1) (+ 1 6) (- 1 6))",
    ],
    ["ranges", "", "{1..4 3..1 5..5 -1..2}", "{1 2 3 4 3 2 1 5 5 -1 2}"],
    ["a range from an argument", '(define "D" {0..#1})', '("D" 2)', "{0 1 2}"],
    ["site ranges", "", '{"A1".."B2" "c3".."C3"}', '{"A1" "A2" "B1" "B2" "C3"}'],
    ["doubled and empty brackets", "", "if:((a)) ( (b) (c) ) ()", "if:(a) (b) (c)"],
    ["a colon after a head", "", "(from: (a))", "(from (a))"],
  ])("handles %s", (_, defines, body, expected) => {
    expect(rules(`${defines}\n${game(body)}`)).toBe(expected);
  });
});

const VARIED = `(define "Men" (men "Disc<Size:n>"))
(define "Spare" (spare))
(game "G"
  (board <Size> {1..<Size:n>})
  "Men"
  <Goal:test>
)
(option "Board Size" <Size> args:{<shape> <n>} {
  (item "Small" <(square 2)> <2> "Two by two.")*
  (item "Large" <(square 3)> <3> "Three by three.")**
  (item "Odd" <> <1> "No shape.")**
})
(option "Goal" <Goal> args:{<test>} {
  (item "More" <(> 1 "a>b")> "More wins.")
  (item "Less" <(<= 1 2)> "Less wins.")
})
(rulesets {
  (ruleset "Ruleset/Quick (Described)" {"Board Size/Small" "Goal/Less"} variations:{"Goal/More"})*
  (ruleset "Ruleset/Quick and Odd (Observed)" {"Board Size/Odd"})
  (ruleset "Ruleset/Slipped (Observed)" {"Board Size/Small" "Goal/None"})
  (ruleset "Ruleset/Lost (Incomplete)" {})
})`;

const QUICK = '(board (square 2) {1 2}) (men "Disc2") (<= 1 2)';

describe("options and rulesets", () => {
  it("defaults to the first item with the most stars", () => {
    expect(rules(VARIED)).toBe('(board (square 3) {1 2 3}) (men "Disc3") (> 1 "a>b")');
    expect(read(VARIED)).toMatchObject({ chosen: ["Board Size/Large", "Goal/More"], ruleset: undefined });
  });

  it.each<Choice>([
    { options: ["board size / SMALL", "Goal/Less"] },
    { ruleset: "Ruleset/Quick (Described)" },
    { ruleset: "quick" },
    { ruleset: "descr" },
    { ruleset: "odd", options: ["Board Size/Small", "Goal/Less"] },
  ])("understands %j", (choice) => {
    expect(rules(VARIED, choice)).toBe(QUICK);
    expect(read(VARIED, choice).ruleset).toBe("Ruleset/Quick (Described)");
  });

  it("plays the defaults for a ruleset that names an unknown item only as Ludii", () => {
    expect(() => rules(VARIED, { ruleset: "Slipped" })).toThrow("which is no item of an option");
    expect(rules(VARIED, { ruleset: "Slipped", asLudii: true })).toBe(rules(VARIED));
  });

  it("applies no category after an item without arguments", () => {
    const options = '(option "A" <A> args:{<a>} {(item "x" "")}) (option "B" <B> args:{<b>} {(item "y" <1> "")})';
    expect(rules(`${game("<B>")} ${options}`)).toBe("<B>");
  });

  it.each<[Choice, string, string]>([
    [{ options: ["Goal/Mroe"] }, "unknown-option", 'Choose from "Goal/More", "Goal/Less".'],
    [{ options: ["Goal/More", "Goal/Less"] }, "conflicting-options", "exclude each other"],
    [{ ruleset: "Slow" }, "unknown-ruleset", 'Choose from "Ruleset/Quick (Described)"'],
    [{ ruleset: "Observed" }, "ambiguous-ruleset", '"Ruleset/Slipped (Observed)"'],
    [{ ruleset: "Lost" }, "unplayable-ruleset", "no rules to play by"],
  ])("refuses %j", (choice, code, message) => {
    expect(failure(() => read(VARIED, choice))).toMatchObject({ code, message: expect.stringContaining(message) });
  });

  it("outlines a file whose rules cannot be expanded", () => {
    const { options, rulesets } = outline(VARIED.replace('"Disc<Size:n>"', '"Men"'));
    expect(options[0].items[1]).toEqual({
      name: "Large",
      id: "Board Size/Large",
      description: "Three by three.",
      isDefault: true,
      isChosen: true,
    });
    expect(rulesets.map(({ playable }) => playable)).toEqual([true, true, true, false]);
    expect(rulesets[0]).toMatchObject({ options: ["Board Size/Small", "Goal/Less"], variations: ["Goal/More"] });
  });
});

describe("places", () => {
  const placeOf = (text: string, part: string) => {
    const source = read(text);
    const start = source.expanded.indexOf(part);
    const { line, column } = source.locate({ start, end: start + part.length });
    return [line, column];
  };

  it("leads back through defines, options and ranges", () => {
    expect(placeOf(VARIED, "(board")).toEqual([4, 3]);
    expect(placeOf(VARIED, "(men")).toEqual([1, 15]);
    expect(placeOf(VARIED, "(square")).toEqual([10, 18]);
    expect(placeOf(VARIED, "2 3}")).toEqual([4, 19]);
  });

  it("puts a standard body at its call, and its arguments where they are written", () => {
    const text = '// Note.\r\n(game "G"\r\n\t("IsEnemyAt" (here)))';
    expect(placeOf(text, "(who")).toEqual([3, 2]);
    expect(placeOf(text, "(here")).toEqual([3, 15]);
  });

  it("turns a fault into a diagnostic", () => {
    const source = read(VARIED);
    const error = source.diagnose(new Fault("odd", "Odd.", { span: source.rules.items[2], suggestion: "Mend it." }));
    expect(error.message).toBe("Line 1, column 15: Odd. Mend it.");
    expect(error.diagnostics[0].lineText).toBe('(define "Men" (men "Disc<Size:n>"))');
  });

  it("suggests the file's own defines for an unknown one", () => {
    const source = read(`(define "Soldiers" 1) ${game('("Solders" 2)')}`);
    const error = source.diagnose(new Fault("unknown-define", "Unknown.", { span: source.rules.items[1] }));
    expect(error.diagnostics[0].suggestion).toBe('Did you mean "Soldiers"?');
  });

  it("lists the file's defines", () => {
    expect(read(VARIED).defines).toMatchObject([
      { name: "Men", line: 1, used: true, mentioned: true },
      { name: "Spare", line: 2, used: false, mentioned: false },
    ]);
  });
});

describe("files as people save them", () => {
  const text = `// Café\n${VARIED}\n`;
  const utf16 = (bigEndian: boolean) =>
    Uint8Array.from(
      [...`\ufeff${text}`].flatMap((c) => [0, 8].map((bit) => (c.charCodeAt(0) >> (bigEndian ? 8 - bit : bit)) & 255)),
    );

  it.each([
    ["a byte order mark", `\ufeff${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["tabs", text.replaceAll(" ", "\t")],
    ["no-break spaces", text.replaceAll(" ", "\u00a0")],
    ["a last comment without a line end", `${text}// End`],
  ])("reads %s", (_, variant) => {
    expect(rules(variant, { ruleset: "Quick" })).toBe(QUICK);
  });

  it("decodes the usual encodings", () => {
    expect(decode(new TextEncoder().encode(`\ufeff${text}`))).toBe(text);
    expect(decode(utf16(false))).toBe(text);
    expect(decode(utf16(true))).toBe(text);
    expect(decode(Uint8Array.of(0x93, 0x63, 0xe9, 0x94))).toBe("“cé”");
    expect(failure(() => read(decode(Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0)))).code).toBe("binary");
  });
});

const TIDY = `(game "G"
  (players 2)
  (equipment {
    (board (square 3))
    (piece "Disc" Each)
  })
  (rules
    (play
      (move Add (to (sites Empty)))
    )
    (end (if (is Line 3) (result Mover Win)))
  )
)`;

const doubling = (last: string) =>
  `${Array.from({ length: 40 }, (_, n) => `(define "D${n}" "D${n + 1}" "D${n + 1}")`).join(" ")} (define "D40" ${last})`;

describe("refusals", () => {
  it.each([
    ["nothing", " \n", "no-game", 1],
    ["prose", "Dear reader,\nhello.", "no-game", 1],
    ["a misspelt game", '\n(gaem "G")', "no-game", 2],
    ["binary text", "\0\0\u0001", "binary", 1],
    ["a lost closer", TIDY.replace("Empty)))", "Empty))"), "unbalanced", 9],
    ["a lost closer in a list", TIDY.replace("3))", "3)"), "unbalanced", 4],
    ["a lost last closer", TIDY.slice(0, -1), "unbalanced", 1],
    ["a surplus closer", TIDY.replace("2)", "2))"), "unbalanced", 2],
    ["a lost opener", TIDY.replace("(board", "board"), "unbalanced", 4],
    ["a lost quote", TIDY.replace('"G"', '"G'), "unclosed-string", 1],
    [
      "a lost quote that an address makes up for",
      `${TIDY.replace('"Disc"', '"Disc')} (metadata (source "a://b"\n))`,
      "unclosed-string",
      5,
    ],
    ["curly quotes", TIDY.replace('"Disc"', "“Disc”"), "curly-quote", 5],
    ["one curly quote", TIDY.replace('"G"', '"G”'), "curly-quote", 1],
    ["a comma", TIDY.replace("square 3", "square 3,3"), "bad-character", 4],
    ["two labels in a row", game("\n(a if: then:(b))"), "empty-label", 2],
    ["a define that calls itself", `\n(define "A" (a "A"))\n${game('"A"')}`, "recursive-define", 2],
    ["a ring of defines", `(define "A" (a "B")) (define "B" "A")\n${game('"A"')}`, "recursive-define", 1],
    ["defines that double", `${doubling("x")}\n${game('"D0"')}`, "too-large", 1],
    ["arguments that double", `(define "A" #1#1)${game(`${'("A" '.repeat(40)}x${")".repeat(40)}`)}`, "too-large", 1],
    ["a huge range", game("\n{0..999999999}"), "too-large", 2],
    ["a huge site range", game('\n{"A1".."Z99999"}'), "too-large", 2],
    ["deep nesting", game(`${"(a ".repeat(600)}${")".repeat(600)}`), "too-deep", 1],
    ["a long file", " ".repeat(2_000_001), "too-large", 1],
    ["an option without a tag", `${game("")}\n(option "A" {})`, "bad-option", 2],
  ])("names and places %s", (_, text, code, line) => {
    expect(failure(() => read(text))).toMatchObject({ code, line });
  });

  it("answers any mutation of a file with a game or a LudError", () => {
    const sample = `${VARIED}\n(metadata (info {(rules "Play.")}) (graphics {(show Line {{0..2}} (colour Red))}))`;
    const scraps = [...'(){}<>"#~:*\\\n[é', "..", "//", "#1", '"Men"', "(define ", "(item ", "(metadata ", "<Size>"];
    let seed = 1;
    const below = (bound: number) => {
      seed = (seed * 48271) % 2147483647;
      return seed % bound;
    };
    let accepted = 0;
    for (let trial = 0; trial < 2000; trial++) {
      let text = sample;
      for (let edits = 1 + below(3); edits > 0; edits--) {
        const [at, from] = [below(text.length), below(text.length)];
        const insert = ["", scraps[below(scraps.length)], text.slice(from, from + below(30))][below(3)];
        text = text.slice(0, at) + insert + text.slice(at + below(4));
      }
      try {
        const source = read(text);
        expect([source.metadata, source.defines, source.locate(source.rules)]).not.toContain(undefined);
        accepted++;
      } catch (error) {
        if (!(error instanceof LudError)) throw error;
        const [{ line, column, lineText }] = error.diagnostics;
        expect(text.split("\n")[line - 1]).toBe(lineText);
        expect(column).toBeLessThanOrEqual(lineText.length + 1);
      }
    }
    expect(accepted).toBeGreaterThan(200);
  }, 30_000);
});

it("prints a tree that reads back the same", () => {
  const printed = formatSyntax(read(TIDY).rules, 40);
  expect(printed).toContain('\n  (equipment\n    {\n      (board (square 3))\n      (piece "Disc" Each)\n    }\n  )\n');
  expect(rules(printed)).toBe(rules(TIDY));
});
