import { expect, it } from "vitest";
import { resolve } from "../../compiler/resolve.js";
import { compile } from "../../driver/compile.js";
import { parseGroup } from "../../language/parse.js";
import { useOf } from "../../ludemes/code.js";
import { LUDEMES } from "../../ludemes/registry.js";
import { anyOf, list } from "../../ludemes/signature.js";
import * as t from "../../ludemes/types.js";
import { CANONICAL } from "./index.js";

const N = "(count Liberties)";
const [A, B, C] = ["(is Empty 0)", "(is Empty 1)", "(is Empty 2)"];
const [X, Y, Z] = ["(remove 0)", "(remove 1)", "(remove 2)"];

const parse = (text) => parseGroup(text, 0)[0];
const usesOf = (texts) =>
  resolve(parse(`{${texts.join(" ")}}`), list(anyOf(t.bool, t.moves)), LUDEMES, {
    rewriting: CANONICAL,
  }).value.map(useOf);

it.each([
  [
    "<",
    [`(< 0 ${N})`, `(<= 1 ${N})`, `(> ${N} 0)`, `(>= ${N} 1)`, `(!= 0 ${N})`, `(not (= ${N} 0))`, `(not (< ${N} 1))`],
  ],
  ["<", [`(< ${N} 1)`, `(= 0 ${N})`, `(<= ${N} 0)`, `(not (< 0 ${N}))`]],
  ["<=", ["(<= (to) (from))", "(not (> (to) (from)))"]],
  ["!=", ["(!= (to) -1)", "(not (= Off (to)))"]],
  ["is Mover", ["(is Mover (who at:0))", "(= (who at:0) (mover))", "(= (mover) (who at:0))", "(= (who at:0) Mover)"]],
  ["is Odd", ["(is Odd (to))", "(not (is Even (to)))"]],
  ["is Empty", [A, `(not (not ${A}))`, `(and {${A}})`]],
  ["and", [`(and {${A} ${B} ${C}})`, `(and (and ${A} ${B}) ${C})`, `(and ${A} (not (or (not ${B}) (not ${C}))))`]],
  ["or", [`(or {${X} ${Y} ${Z}})`, `(or ${X} (or ${Y} ${Z}))`, `(or (and {${X} ${Y}}) ${Z})`]],
  ["if", [`(if (< 0 ${N}) ${X})`, `(if (>= ${N} 1) ${X})`]],
])("spellings of one %s have one shape and size: %j", (name, spellings) => {
  const uses = usesOf(spellings).map(({ ludeme, shape, size }) => [ludeme.name, shape, size]);
  expect(uses).toEqual(spellings.map(() => [name, uses[0][1], uses[0][2]]));
});

it.each([
  ["(not (is Empty (to)))", "(is Occupied (to))"],
  ["(!= (to) 0)", "(< 0 (to))"],
  ["(<= (to) 2147483647)", "(< (to) -2147483648)"],
  ["(< (to) (from))", "(> (from) (to))"],
  [`(or ${X} (or ${Y} ${Z} (then ${X})))`, `(or {${X} ${Y} ${Z}} (then ${X}))`],
])("%s and %s stay apart", (...spellings) => {
  const [one, other] = usesOf(spellings);
  expect(one.shape).not.toBe(other.shape);
});

const gameOf = (play, start = "") => `(game "G" (players 2) (equipment {(board (square 3)) (piece "Disc" Each)})
  (rules ${start} (play ${play}) (end (if (is Full) (result Mover Win)))))`;

it("evaluates operands that change places in their written order", async () => {
  const text = gameOf("(if (> (/ 1 (score P1)) (% 1 (score P2))) (move Pass))");
  const failure = async (optimize) => {
    const game = await compile(text, { optimize });
    try {
      game.start().legalMoves();
    } catch (error) {
      return error.message;
    }
  };
  expect(await failure(true)).toBeDefined();
  expect(await failure(true)).toBe(await failure(false));
});

it("lets enclose read its condition as it is written", async () => {
  // A condition with `not` is taken to admit empty sites, and then a group that splits its wall is spared.
  const captures = async (victim, optimize) => {
    const text = gameOf(
      `(enclose (from 0) Orthogonal (between if:${victim} (apply (remove (between)))))`,
      '(start {(place "Disc1" (sites {1 4 7})) (place "Disc2" (sites {0 3 6 2 5 8}))})',
    );
    const moves = (await compile(text, { optimize })).start().legalMoves();
    return moves.some((move) => move.notation !== "pass");
  };
  const friend = "(is Friend (who at:(between)))";
  expect(await captures(friend, true)).toBe(true);
  for (const optimize of [true, false]) expect(await captures(`(not (not ${friend}))`, optimize)).toBe(false);
});

it("keeps the concepts of the text, and leaves a puzzle alone", () => {
  const { uses, value } = resolve(parse("(and (is Solved) (> 1 2))"), t.bool, LUDEMES, { rewriting: CANONICAL });
  expect(useOf(value)).toBe(uses.at(-1));
  const written = resolve(parse("(not (is Even 2))"), t.bool, LUDEMES, { rewriting: CANONICAL }).uses;
  expect(written.map((use) => use.ludeme.name)).toEqual(["is Even", "not"]);
});
