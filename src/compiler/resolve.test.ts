import { describe, expect, it } from "vitest";
import { Fault } from "../language/fault.js";
import { parseGroup } from "../language/parse.js";
import { type Description, staticLudeme } from "../ludemes/declaration.js";
import { formatSignature } from "../ludemes/format.js";
import {
  type Category,
  category,
  list,
  literal,
  mapped,
  named,
  oneOrMore,
  opt,
  type Params,
  words,
} from "../ludemes/signature.js";
import { resolve } from "./resolve.js";

const int: Category<string> = category("int", "", () => [
  mapped(literal.integer, String),
  mapped(real, (x) => `int:${x}`),
]);
const real: Category<string> = category("real", "", () => [
  mapped(literal.number, String),
  mapped(int, (x) => `real:${x}`),
]);
const bool = category<string>("bool", "", () => [mapped(literal.boolean, String)]);
const role = words("role", ["Mover", "Next", "P1", "P2"]);

let built = 0;

/** A ludeme whose value spells out how it was read. */
function echo(name: string, returns: Category<string>, params: Params, more: Partial<Description<Params>> = {}) {
  return staticLudeme({
    name,
    doc: "",
    examples: [],
    params,
    returns,
    ...more,
    build(args, use) {
      built++;
      if (use.args.text === "bad") throw new Fault("bad", "Bad.");
      const given = Object.entries(args).filter(([, value]) => value !== undefined);
      return `${returns.name}.${name}[${given.map(([key, value]) => `${key}=${value}`).join(" ")}]`;
    },
  });
}

const span = echo("span", int, { low: opt(int), step: opt(int, "1"), high: int, of: opt(named(role)) });

const LUDEMES = [
  span,
  echo("%", int, { a: int, b: int }, { aliases: ["mod"] }),
  echo("half", int, { a: int }),
  echo("half", real, { a: real }),
  echo("root", real, { a: real }),
  echo("sum", int, { terms: list(int) }, { features: ["adds"] }),
  echo("count", int, { what: words("thing", ["Pips", "Rows"]) }),
  echo("count Pips", int, {}),
  echo("id", int, { text: literal.string }),
  echo("who", int, { at: opt(named(int)), roles: opt(oneOrMore(role)) }, { exactlyOne: [["at", "roles"]] }),
  echo("pick", int, { a: opt(int), b: opt(int), c: opt(int) }, { atMostOne: [["a", "b"]] }),
  echo("is Empty", bool, { site: int }),
  echo("if", int, { test: bool, a: int }),
  echo("if", int, { test: bool, a: int, b: int }),
];

const run = (text: string) => resolve(parseGroup(text, 0)[0], int, LUDEMES);

function failure(text: string): Fault {
  try {
    run(text);
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
  throw new Error("The text was accepted.");
}

describe("resolving", () => {
  it.each([
    ["(span 9)", "int.span[step=1 high=9]"],
    ["(span 2 9 of:Next)", "int.span[low=2 step=1 high=9 of=Next]"],
    ["(mod Off Infinity)", "int.%[a=-1 b=1000000000]"],
    ["(half 1)", "int.half[a=1]"],
    ["(root (half .5))", "int:real.root[a=real.half[a=0.5]]"],
    ["(root (sum {}))", "int:real.root[a=real:int.sum[terms=]]"],
    ["(count Pips)", "int.count Pips[]"],
    ["(count Rows)", "int.count[what=Rows]"],
    ["(who {P1 P2})", "int.who[roles=P1,P2]"],
    ["(pick 1 2)", "int.pick[a=1 c=2]"],
    ["(if tRUE 1 2)", "int.if[test=true a=1 b=2]"],
  ])("reads %s", (text, value) => {
    expect(run(text).value).toBe(value);
  });

  it("builds only the winning reading, children first", () => {
    built = 0;
    const { root, uses, features } = run("(if (is Empty (sum {1})) (sum {1}) (sum {2}))");
    expect(uses.map(({ ludeme }) => ludeme.name)).toEqual(["sum", "is Empty", "sum", "sum", "if"]);
    expect([built, root.size, root.children.length, [...features]]).toEqual([5, 5, 3, ["adds"]]);
    expect(uses[0].shape).toBe(uses[2].shape);
    expect(uses[0].shape).not.toBe(uses[3].shape);
    expect(uses[0].form.start).not.toBe(uses[2].form.start);
  });

  it("gives one text two shapes if it has two meanings", () => {
    const { uses } = run("(% (half 1) (root (half 1)))");
    expect(uses[0].shape).not.toBe(uses[1].shape);
  });

  it("backtracks through the deepest nesting without repeating work", () => {
    const nested = (inner: string) => `${"(if True ".repeat(499)}${inner}${" 0)".repeat(499)}`;
    expect(run(nested("1")).root.size).toBe(499);
    expect(failure(nested("Oops")).span?.start).toBe(499 * 9);
  });
});

describe("failures", () => {
  it.each([
    ["(half (spna 1))", "unknown-ludeme", "(spna", "Did you mean span?"],
    ['(half ("IsEnemyAtt" 1))', "unknown-define", '("Is', 'Did you mean "IsEnemyAt"?'],
    ["(if (is Emty 1) 1)", "unknown-word", "Emty", "Did you mean Empty?"],
    ["(count rows)", "unknown-word", "rows", "Did you mean Rows?"],
    ["(who {P1 Nxet})", "unknown-word", "Nxet", "Did you mean Next?"],
    ['(who "Mover")', "wrong-type", '"Mover"', "without quotes"],
    ["(span 1 fo:Next)", "unknown-label", "Next", "Did you mean of:?"],
    ["(span 1 Next)", "missing-label", "Next", "Put of: before it."],
    ["(span 1 of:Next 2)", "misplaced-argument", "2", "order of the signature"],
    ["(half (is Empty 1))", "wrong-type", "(is", "Expected <int> or <real>, but found (is Empty ...)."],
    ["(sum 1)", "wrong-type", "1", "Put it in {braces}."],
    ["(half (% 1))", "missing-argument", "(%", "The signature is (% <int> <int>)."],
    ['(id "a" 1)', "extra-argument", "1", "no more arguments"],
    ["(who)", "missing-argument", "(who", "needs at:<int> or"],
    ["(who at:1 P1)", "conflicting-arguments", "(who", "only one of"],
    ["(half <Board:size>)", "unknown-option-tag", "size>", "<Board:size>"],
    ["(half #2)", "unfilled-parameter", "#2", "without gaps"],
    ['(half (id "bad"))', "bad", "(id", "Bad."],
  ])("explains %s", (text, code, at, advice) => {
    const fault = failure(text);
    expect([fault.code, fault.span?.start]).toEqual([code, text.indexOf(at)]);
    expect(`${fault.message} ${fault.suggestion}`).toContain(advice);
  });

  it("answers any jumble of words with a value or a placed fault", () => {
    const heads = LUDEMES.map(({ name }) => name);
    const atoms = ["1", "2.5", "Mover", "Pips", "Empty", "True", '"s"'];
    let seed = 7;
    const pick = <T>(choices: readonly T[]): T => {
      seed = (seed * 48271) % 2147483647;
      return choices[seed % choices.length];
    };
    const items = (depth: number): string =>
      Array.from({ length: pick([0, 1, 1, 2, 3]) }, () => pick(["", "", "", "", "at:", "of:"]) + node(depth)).join(" ");
    const form = (depth: number) => `(${pick([...heads, "is", "odd"])} ${items(depth - 1)})`;
    const node = (depth: number) =>
      depth > 0 ? pick([form, form, () => `{${items(depth - 1)}}`, () => pick(atoms)])(depth) : pick(atoms);
    let accepted = 0;
    for (let trial = 0; trial < 3000; trial++) {
      try {
        run(form(pick([1, 2, 3])));
        accepted++;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        expect(error.span).toBeDefined();
        expect(error.message).not.toMatch(/undefined| {2}| \.$/);
      }
    }
    expect(accepted).toBeGreaterThan(100);
  });
});

it("formats a signature", () => {
  expect(formatSignature(span)).toBe("(span [<int>] [<int>] <int> [of:<role>])");
});
