import { describe, expect, it } from "vitest";
import { build } from "../../ir/harness.test-support.js";
import { ON_NUMBERS } from "../../manifest/index.js";
import { ON_IR } from "./arithmetic.js";

const WORDS = [0, 1, -1, 2, 15, 16, 32, 0x735a2d97, 2 ** 31 - 1, -(2 ** 31)];

describe("the arithmetic of shared rules", () => {
  it.each(Object.keys(ON_NUMBERS))("has the same %s on numbers and in a module", (name) => {
    const compiled = build(3, (a, b, c) => ON_IR[name](a, b, c));
    const pairs = WORDS.flatMap((a) => WORDS.map((b) => [a, b])).filter(([, b]) => name !== "rem" || b !== 0);
    expect(pairs.map(([a, b]) => compiled(a, b, 7))).toEqual(pairs.map(([a, b]) => ON_NUMBERS[name](a, b, 7)));
  });
});
