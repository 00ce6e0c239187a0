/** Numbers, lists and sets that are known only in play, where no constant can be folded. */
import { describe, expect, it } from "vitest";
import { runExample } from "../driver/example.js";

/** The number `n`, hidden from the compiler. */
const late = (n: number) => `(* ${n} (mover))`;
const evaluate = (lud: string, category: string, optimize = true) => runExample({ lud, gives: "" }, category, optimize);
const after = (lud: string, shows: string, players = 2) =>
  runExample({ lud, shows, gives: "", given: { players: `(players ${players})` } }, "moves");

describe("whole numbers", () => {
  it.each([
    ["/", -7, 2, -3],
    ["/", -(2 ** 31), -1, -(2 ** 31)],
    ["%", -7, 2, -1],
    ["*", 65536, 65536, 0],
    ["^", -3, 5, -243],
    ["^", 2, -1, 0],
    ["^", -1, -3, -1],
    ["^", 0, 0, 1],
    ["^", 10, 10, 2 ** 31 - 1],
  ])("(%s %d %d) is %d", (operator, a, b, result) => {
    expect(evaluate(`(${operator} ${late(a)} ${late(b)})`, "int")).toBe(String(result));
    expect(evaluate(`(${operator} ${a} ${b})`, "int")).toBe(String(result));
  });

  it.each([
    ["+", "0"],
    ["*", "0"],
    ["min", "-1"],
    ["max", "-1"],
  ])("%s of an empty list is %s", (operator, result) => {
    expect(evaluate(`(${operator} (values Remembered))`, "int")).toBe(result);
  });

  it("stops play at a division by zero", () => {
    expect(() => evaluate(`(% 1 (- (mover) 1))`, "int")).toThrow(/divide by zero/);
  });
});

describe("numbers with decimals", () => {
  const functions = { exp: Math.exp, log: Math.log, log10: Math.log10, sin: Math.sin, cos: Math.cos, tan: Math.tan };
  it.each(Object.entries(functions))("%s agrees with the host in single precision", (name, expected) => {
    for (const eighths of [1, 7, 13, 100, 333]) {
      const given = evaluate(`(${name} (/ (toFloat ${late(eighths)}) 8.0))`, "float");
      expect(given).toBe(String(Number(Math.fround(expected(eighths / 8)).toFixed(5))));
    }
  });

  it("rounds a tie to the even neighbour", () => {
    expect(evaluate(`(toInt (toFloat ${late(2 ** 24 + 1)}))`, "int")).toBe(String(2 ** 24));
    expect(evaluate(`(toInt (toFloat ${late(2 ** 24 + 3)}))`, "int")).toBe(String(2 ** 24 + 4));
  });
});

describe("a site tested on its own", () => {
  it.each([
    ["(union (sites {(mover) 4}) (sites Top))", "{1 4 12 13 14 15}"],
    ["(intersection {(sites Empty) (sites Bottom) (sites (array {(next) -1 9}))})", "{2}"],
    ["(difference (forEach (sites Bottom) if:(> (site) 0)) (next))", "{1 3}"],
    ["(if (is Mover P2) (sites Top) (difference (sites Left) (sites Bottom)))", "{4 8 12}"],
  ])("is in %s just when the whole set has it", (region, sites) => {
    const members = `(forEach (sites Board) if:(is In (site) ${region}))`;
    for (const optimize of [true, false]) {
      expect(evaluate(members, "sites", optimize)).toBe(sites);
      expect(evaluate(`(is In ${late(-1)} ${region})`, "boolean", optimize)).toBe("false");
    }
    expect(evaluate(region, "sites")).toBe(sites);
  });
});

describe("memory", () => {
  const remembering = (values: string) => `(forEach Value (array {${values}}) (remember Value (value)))`;

  it("forgets only the earliest of equal values", () => {
    expect(after(`(seq {${remembering("4 5 4")} (forget Value 4)})`, "(values Remembered)")).toBe("{5 4}");
  });

  it("forgets all that a list held before the consequence began", () => {
    const effect = `(seq {${remembering("4 5")} (and (remember Value 6) (forget Value All))})`;
    expect(after(effect, "(values Remembered)")).toBe("{6}");
  });

  it("names the limit of a list", () => {
    const effect = "(forEach Value min:1 max:100000 (remember Value (value)))";
    expect(() => after(effect, "(values Remembered)")).toThrow(/remembered values holds more than/);
  });

  it("counts a pending value once", () => {
    expect(after("(and (set Pending 7) (set Pending 7))", "(value Pending)")).toBe("7");
    expect(after("(and {(set Pending 7) (set Pending 8) (set Pending 7)})", "(value Pending)")).toBe("0");
  });

  it("decides only what more than half vote for", () => {
    expect(after('(vote {"A" "B" "A"})', '(is Decided "A")', 3)).toBe("true");
    expect(after('(vote {"A" "B" "A" "C"})', '(is Decided "A")', 4)).toBe("false");
  });
});
