import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { build } from "./harness.test-support.js";
import { type Expr, ir, Lists, Table } from "./index.js";

const OPERATIONS: Record<string, [(a: Expr, b: Expr) => Expr, (a: number, b: number) => number | boolean]> = {
  add: [(a, b) => a.add(b), (a, b) => a + b],
  sub: [(a, b) => a.sub(b), (a, b) => a - b],
  mul: [(a, b) => a.mul(b), Math.imul],
  div: [(a, b) => a.div(b.and(255).add(1)), (a, b) => a / ((b & 255) + 1)],
  rem: [(a, b) => a.rem(b.and(255).add(1)), (a, b) => a % ((b & 255) + 1)],
  and: [(a, b) => a.and(b), (a, b) => a & b],
  or: [(a, b) => a.or(b), (a, b) => a | b],
  xor: [(a, b) => a.xor(b), (a, b) => a ^ b],
  shl: [(a, b) => a.shl(b), (a, b) => a << b],
  shr: [(a, b) => a.shr(b), (a, b) => a >> b],
  shrU: [(a, b) => a.shrU(b), (a, b) => a >>> b],
  rotl: [(a, b) => a.rotl(b), (a, b) => (a << b) | (a >>> -b)],
  eq: [(a, b) => a.eq(b), (a, b) => a === b],
  ne: [(a, b) => a.ne(b), (a, b) => a !== b],
  lt: [(a, b) => a.lt(b), (a, b) => a < b],
  le: [(a, b) => a.le(b), (a, b) => a <= b],
  gt: [(a, b) => a.gt(b), (a, b) => a > b],
  ge: [(a, b) => a.ge(b), (a, b) => a >= b],
  below: [(a, b) => a.below(b), (a, b) => a >>> 0 < b >>> 0],
  atMost: [(a, b) => a.atMost(b), Math.min],
  atLeast: [(a, b) => a.atLeast(b), Math.max],
  not: [(a) => a.not(), (a) => a === 0],
  abs: [(a) => a.abs(), Math.abs],
  clz: [(a) => a.clz(), Math.clz32],
  popcount: [(a) => a.popcount(), (a) => (a >>> 0).toString(2).replaceAll("0", "").length],
  mask: [(a) => a.and(15), (a) => a & 15],
  select: [(a, b) => a.select(b, 3), (a, b) => (a ? b : 3)],
  wideProduct: [
    (a, b) => a.wide().mul(b).shrU(32).narrow(),
    (a, b) => Number((BigInt(a >>> 0) * BigInt(b >>> 0)) >> 32n),
  ],
  half: [(a) => a.float().div(2).truncate(), (a) => a / 2],
};

type Tree = { constant: number } | { param: number } | { name: string; a: Tree; b: Tree };

const number = fc.oneof(fc.integer({ min: -2, max: 33 }), fc.integer(), fc.constantFrom(2 ** 31 - 1, -(2 ** 31)));
const { tree } = fc.letrec<{ tree: Tree }>((tie) => ({
  tree: fc.oneof(
    { maxDepth: 5, depthSize: "xlarge" },
    fc.oneof(fc.record({ constant: number }), fc.record({ param: fc.nat(1) })),
    {
      weight: 4,
      arbitrary: fc.record({ name: fc.constantFrom(...Object.keys(OPERATIONS)), a: tie("tree"), b: tie("tree") }),
    },
  ),
}));

function lower(node: Tree, params: readonly Expr[]): Expr {
  if ("constant" in node) return ir.int(node.constant);
  if ("param" in node) return params[node.param];
  return OPERATIONS[node.name][0](lower(node.a, params), lower(node.b, params));
}

function evaluate(node: Tree, params: readonly number[]): number {
  if ("constant" in node) return node.constant;
  if ("param" in node) return params[node.param];
  return Number(OPERATIONS[node.name][1](evaluate(node.a, params), evaluate(node.b, params))) | 0;
}

describe("expressions", () => {
  it("compute what JavaScript does, folded or not, and stay within the range that they claim", () => {
    const property = fc.property(tree, fc.array(fc.tuple(number, number), { minLength: 4 }), (node, inputs) => {
      let claimed = ir.int(0);
      const run = build(2, (...params) => {
        claimed = lower(node, params);
        return claimed;
      });
      for (const input of inputs) {
        const expected = evaluate(node, input);
        expect(run(...input)).toBe(expected);
        expect(claimed.min <= expected && expected <= claimed.max).toBe(true);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("keep the value that a variable had where they were written", () => {
    const run = build(1, (n) => {
      const counter = ir.variable(n);
      const before = counter.add(1);
      counter.set(100);
      return before.add(counter);
    });
    expect(run(5)).toBe(106);
  });
});

describe("tables", () => {
  it("give every value, and the stand-in beyond either end", () => {
    const values = fc.oneof(...[1, 200, 40_000, 2 ** 30].map((max) => fc.array(fc.integer({ min: -max, max }))));
    const property = fc.property(values, number, (items, outside) => {
      const run = build(1, (index) => new Table(items, outside).get(index));
      for (let i = -2; i < items.length + 2; i++) expect(run(i)).toBe(items[i] ?? outside);
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });

  it("hold lists of any length, in order", () => {
    const property = fc.property(fc.array(fc.array(fc.nat(300))), (lists) => {
      const run = build(1, (index) => {
        const digest = ir.variable(0);
        new Lists(lists).get(index).forEach((item) => digest.set(digest.mul(31).add(item)));
        return digest;
      });
      for (let i = -1; i <= lists.length; i++)
        expect(run(i)).toBe((lists[i] ?? []).reduce((digest, item) => (Math.imul(digest, 31) + item) | 0, 0));
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
  });
});
