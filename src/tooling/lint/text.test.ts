import { expect, it } from "vitest";
import { compile } from "../../driver/compile.js";
import { applyFix } from "../../language/index.js";
import { formatProblem } from "../problems/index.js";
import { lintRules } from "./rules.js";

const game = (effects = "(pass)", metadata = "") => `(game "G" (players 2)
  (equipment {(board (square 2)) (piece "Disc" Each)})
  (rules
    (play (move Add (to (sites Empty)) (then ${effects})))
    (end (if (= 5 (score P1)) (result P1 Win)))))
${metadata}`;

async function warningsOf(text) {
  const budget = { playouts: 0, seconds: 0, seed: 0 };
  const { failures, warnings } = await lintRules([{ choice: {} }], { compile: () => compile(text), budget });
  expect(failures).toEqual([]);
  return warnings;
}

const [SET, COPY] = ['(set Var "a" 5)', '(set Score P1 (var "a"))'];

it.each([
  [`(and ${SET} ${COPY})`, true],
  [`(and {(if True ${SET}) (pass) (if True ${COPY})})`, true],
  [`(and (seq {${SET}}) ${COPY})`, true],
  [`(seq {${SET} ${COPY}})`, false],
  [`(set Var "a" 5 (then ${COPY}))`, false],
  [`(and ${SET} (set Var "b" 1 (then ${COPY})))`, false],
  [`(and ${SET} (set Var "b" 1) (then ${COPY}))`, false],
])("warns of %s just if play reads the old value", async (effects, isStale) => {
  const endsAtOnce = async (text) => {
    const match = (await compile(text)).start({ seed: 0 });
    match.play(match.legalMoves()[0]);
    return match.isOver;
  };
  const warnings = await warningsOf(game(effects));
  expect([warnings.map(({ code }) => code), await endsAtOnce(game(effects))]).toEqual([
    isStale ? ["stale-read"] : [],
    !isStale,
  ]);
  if (isStale) expect(await endsAtOnce(applyFix(game(effects), warnings[0].fix))).toBe(true);
});

it.each([`(and ${COPY} ${SET})`, `(if True ${SET} ${COPY})`, '(set Var "a" (+ 1 (var "a")))'])(
  "does not warn of %s",
  async (effects) => expect(await warningsOf(game(effects))).toEqual([]),
);

it("offers the name of a variable that is set for one that is not", async () => {
  const text = game('(set Var "Lives" (var "Lvies"))');
  const [{ code, fix }] = await warningsOf(text);
  expect([code, applyFix(text, fix)]).toEqual(["lone-variable", text.replace("Lvies", "Lives")]);
});

const METADATA = `(metadata
  (info {
    (author "A Name")
  })
  (graphics {(board Style Chess) (piece Colour P1 fillColour:(colour Red))})
)`;

it.each([
  ["metadata", "metdata"],
  ["info", "inof"],
  ["author", "auther"],
  ['"A Name"', "A Name"],
  ['"A Name"', '"A Name'],
  ['"A Name")', '"A Name"'],
  ["Style", "Styel"],
  ["fillColour", "fillColor"],
  ["(colour", "(color"],
  ["Red", "Rde"],
])("mends the metadata's %s written as %s", async (right, wrong) => {
  const text = game("(pass)", METADATA.replace(right, wrong));
  const warnings = await warningsOf(text);
  expect(warnings.map(({ fix }) => applyFix(text, fix))).toEqual([game("(pass)", METADATA)]);
});

it("underlines the range and prints the fix", async () => {
  const { diagnostics } = await compile(game().replace("Empty", "Emtpy")).catch((error) => error);
  expect(formatProblem({ severity: "error", file: "g.lud", ...diagnostics[0] }).split("\n")).toEqual([
    "g.lud:4:32: error: There is no (sites Emtpy ...). [unknown-word]",
    "  4 |     (play (move Add (to (sites Emtpy)) (then (pass))))",
    "    |                                ^~~~~",
    "  Did you mean Empty?",
    "  Fix: Change to Empty",
    "  4 |     (play (move Add (to (sites Empty)) (then (pass))))",
  ]);
});
