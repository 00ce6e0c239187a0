import { describe, expect, it } from "vitest";
import { compile } from "../../driver/compile.js";
import { hashOf } from "../../engine/saved.js";
import { applyFix, offsetFinder, read } from "../../language/index.js";
import { LUDEMES, SYNONYMS } from "../../ludemes/index.js";

const PLAY = "(play (move Add (to (sites Empty)) (then (addScore Mover 1))))";
const END = "(end (if (is Line 4) (result Mover Win)))";
const GAME = `(define "Near" (is In (last To) (sites Around #1)))
(game "Trial"
    (players 2)
    (equipment {
        (board (square 5))
        (piece "Stone" Each)
    })
    (rules
        (start (place "Stone1" coord:"C3"))
        ${PLAY}
        ${END}
    )
)
`;

const errorsOf = (text) =>
  compile(text).then(
    () => [],
    (error) => error.diagnostics,
  );
const hash = (text) => hashOf([read(text)]);

function marked(text, diagnostic) {
  const { from, to } = offsetFinder(text)(diagnostic);
  return text.slice(from, to);
}

describe("a slip with a fix", () => {
  const DRAW = "(if (is Full) (result Mover Draw))";
  it.each([
    [END, `(end ${DRAW} ${DRAW.replace("Draw", "Win")})`, `(end {${DRAW} ${DRAW.replace("Draw", "Win")}})`],
    ["(addScore Mover 1)", "(pass) (moveAgain)", "(and (pass) (moveAgain))"],
    ["(addScore Mover 1)", "{(pass) (moveAgain)}", "(and {(pass) (moveAgain)})"],
    ["(is Line 4)", "(or (is Line 4) (is Full) (is Line 3))", "(or {(is Line 4) (is Full) (is Line 3)})"],
    ["(is Line 4)", "(=> (score Mover) 3)", "(>= (score Mover) 3)"],
    ["(is Line 4)", "((score Mover) >= 3)", "(>= (score Mover) 3)"],
    ["(is Line 4)", "(is Mover (who (at 3)))", "(is Mover (who at:3))"],
    ["(is Line 4)", "(is Row 4)", "(is Line 4)"],
    ["(addScore Mover 1)", "(capture (last To))", "(remove (last To))"],
    ["(sites Empty)", "Empty", "(sites Empty)"],
    ["(square 5)", "5", "(square 5)"],
    ["(square 5)", "5 6", "(rectangle 5 6)"],
    ['coord:"C3"', '"C3"', 'coord:"C3"'],
    ['"Stone1"', '"Ston1"', '"Stone1"'],
    ['"Stone"', '"Stnoe"', '"Stone"'],
    ["Mover Win", "Win Mover", "Mover Win"],
    ["(players 2)", "(players 2) # two, isn't it", "(players 2)"],
    ["(players 2)", "/* two\n * of them */ (players 2)", "(players 2)"],
    [
      PLAY,
      '(play (forEach Piece ("StepToEmpty" (then (pass)))))',
      '(play (forEach Piece ("StepToEmpty" ~ (then (pass)))))',
    ],
  ])("for %s, mends %s", async (part, wrong, right) => {
    const text = GAME.replace(part, wrong);
    const [error, ...others] = await errorsOf(text);
    expect(others).toEqual([]);
    expect(hash(applyFix(text, error.fix))).toBe(hash(GAME.replace(part, right)));
  });

  it("is mended in a text with CRLF, tabs and a byte order mark", async () => {
    const saved = (text) => `\ufeff${text.replaceAll("\n", "\r\n").replaceAll("    ", "\t")}`;
    for (const text of [
      GAME.replace("(define", "(defnie").replace("(is Line 4)", '("Near" 0)'),
      GAME.replace("Empty))", "Empty)"),
    ]) {
      const [{ fix }] = await errorsOf(saved(text));
      expect(applyFix(saved(text), fix)).toBe(saved(text.includes("defnie") ? text.replace("defnie", "define") : GAME));
    }
  });
});

it.each([
  ['coord:"C3"', '"F6"', '"F6"', 'The board has no cell at "F6". Its labels run from "A1" to "E5".'],
  [END, "", "(rules", "(rules ...) has no (end ...)."],
  [PLAY, "", "(rules", "(rules ...) has no (play ...)."],
  ["(is Line 4)", '("IsEnemyAt" (sites Top))', "(sites Top)", 'argument #1 of "IsEnemyAt": site. It takes <int>.'],
  ["(is Line 4)", '("IsEnemyAt")', '("IsEnemyAt")', '"IsEnemyAt" still needs its argument #1: site.'],
  ["(is Line 4)", '"StepToEmpty"', '"StepToEmpty"', 'but found the define "StepToEmpty"'],
  ["(is Line 4)", '("Near")', '("Near")', "has 1 parameter, and this call gives it none"],
  ["(sites Empty)", "(sites Neighbours 3)", "Neighbours", "The nearest words are Around,"],
])("for %s, marks and explains %s", async (part, wrong, range, words) => {
  const text = GAME.replace(part, wrong);
  const [error, ...others] = await errorsOf(text);
  expect([marked(text, error).split("\n")[0], error.fix, others]).toEqual([range, undefined, []]);
  expect(`${error.message} ${error.suggestion}`).toContain(words);
});

describe("several errors", () => {
  const withSlips = (slips) => slips.reduce((text, [right, wrong]) => text.replace(right, wrong), GAME);

  it("are all found, through every step of compiling, and their fixes combine", async () => {
    const text = withSlips([
      ["#1)))", "#1))"],
      ["(players 2)", "(players 2,)"],
      ["square", "sqare"],
      ['"Stone1"', '"Ston1"'],
      ["Empty))", "Empty)"],
      ["Win)))", "Win))"],
    ]);
    const errors = await errorsOf(text);
    expect(errors.map(({ line }) => line)).toEqual([1, 3, 5, 9, 10, 11]);
    expect(applyFix(text, { title: "", edits: errors.flatMap(({ fix }) => fix.edits) })).toBe(GAME);
  });

  it("are all found though none can be mended", async () => {
    const text = withSlips([
      ["players", "xyzzy"],
      ["square", "plugh"],
      ["Empty", "Plover"],
      ["Line", "Quux"],
    ]);
    expect((await errorsOf(text)).map((error) => marked(text, error))).toEqual(["xyzzy", "plugh", "Plover", "Quux"]);
  });

  it("are one where a define pastes a slip twice", async () => {
    const text = withSlips([
      ["(last To)", "(last Xyzzy)"],
      ["(is Line 4)", '(or ("Near" 0) ("Near" 1))'],
    ]);
    expect((await errorsOf(text)).map(({ line }) => line)).toEqual([1]);
  });
});

it("has synonyms only for ludemes that exist", () => {
  expect(Object.keys(SYNONYMS).filter((name) => !LUDEMES.some((ludeme) => ludeme.name === name))).toEqual([]);
});
