import { describe, expect, it } from "vitest";
import { read } from "./index.js";

const times = (count, each) => Array.from({ length: count }, (_, n) => each(n)).join(" ");
const game = (body) => `(game "G" ${body})`;
const expanded = (text) => read(text).expanded.trim();

/** Each calls the one before it in the file, so every link of the chain takes a round of its own. */
const backwards = (count) => `(define "N0" 3) ${times(count, (n) => `(define "N${n + 1}" "N${n}")`)}`;

describe("many defines", () => {
  it("writes out a chain of 48 over half a megabyte of text", () => {
    const word = "w".repeat(1000);
    const text = `(define "Lots" ${times(512, () => '"One"')}) (define "One" ${word}) ${backwards(48)}`;
    expect(expanded(text + game('"Lots" "N48"'))).toBe(game(`${times(512, () => word)} 3`));
  });

  it("writes out a chain of 10,000", () => {
    expect(expanded(backwards(10_000) + game('"N10000"'))).toBe(game("3"));
  });

  it("gives a later define of a name the calls that appear between the two", () => {
    expect(expanded(`(define "A" 1) (define "B" "A") (define "A" 2) ${game('"A" "B"')}`)).toBe(game("1 2"));
  });

  it("gives a call's result the arguments of a bracket that touches it", () => {
    expect(expanded(`(define "Pick" "F") (define "F" (f #1)) ${game('(("Pick") ")")')}`)).toBe(game('(f ")")'));
  });

  it("lets a ring end in an argument that is dropped", () => {
    expect(expanded(`(define "Drop" x) (define "B" ("Drop" "A")) (define "A" "B") ${game('"B"')}`)).toBe(game("x"));
  });
});

describe("a runaway expansion names its limit", () => {
  const doubling = (count, leaf) =>
    `${times(count, (n) => `(define "D${n}" "D${n + 1}" "D${n + 1}")`)} (define "D${count}" ${leaf}) ${game('"D0"')}`;

  it.each([
    ["many calls", doubling(40, "x"), "300,000 calls"],
    ["a long result", doubling(10, "x".repeat(100_000)), "50,000,000 characters"],
  ])("%s", (_, text, limit) => {
    expect(() => read(text)).toThrow(`passes the limit of ${limit}.`);
  });

  it("blames a ring, and not the define that it happens to be in", () => {
    const text = `(define "Leaf" x) (define "A" "Leaf" "Leaf" "B" "B") (define "B" "A") ${game('"A"')}`;
    expect(() => read(text)).toThrow('The define "A" calls itself through "B"');
  });
});
