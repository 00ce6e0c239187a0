import { describe, expect, it } from "vitest";
import { parseEntry, parseSources } from "./read.js";

const HEAD = "version: 1\nname: Example\nevidence:\n";
const record = (fields) => parseEntry(`${HEAD}  - id: e1\n    type: Artifact\n    ${fields}\n`);
const records = (count, fields) =>
  Array.from({ length: count }, (_, i) => `  - { id: e${i}, type: Artifact, ${fields(i)} }\n`).join("");

describe("a # in an unquoted text", () => {
  it.each([
    "Board from grave #12 at Ur, with seven pieces.",
    "Board from grave # 12.",
    "Find #A7",
    "#12 of the hoard",
    "The # of pieces is unknown.",
    "Marked with a # sign.",
    "Board from grave\n      #12 at Ur.",
  ])("is an error at its place, and cuts nothing: %s", (text) => {
    const { value, findings } = record(`content: ${text}`);
    expect(findings).toMatchObject([{ severity: "error", code: "cut-text" }]);
    expect(findings[0].lineText[findings[0].column - 1]).toBe("#");
    expect(value.evidence[0].content).toBe(text.replace(/\s+/g, " "));
  });

  it.each([
    ["content: A board # check this", { content: "A board" }],
    ["content: A board  # 12 is the grave", { content: "A board" }],
    ["content: A board\n    #1928: ask", { content: "A board" }],
    ['content: "Grave #12" #sic', { content: "Grave #12" }],
    ["content: >-\n      Grave #12", { content: "Grave #12" }],
    ["content: See a.org/b#c", { content: "See a.org/b#c" }],
    ["confidence: 90 #guessed", { confidence: 90 }],
  ])("is not confused with %s", (fields, expected) => {
    expect(record(fields)).toMatchObject({ findings: [], value: { evidence: [expected] } });
  });

  it("is named where it breaks the syntax, and in a file of sources", () => {
    expect(record("ages: [Grave #12]").findings[0].code).toBe("cut-text");
    const { findings } = parseSources("version: 1\nsources:\n  - id: a\n    title: Report #3\n");
    expect(findings).toMatchObject([{ code: "cut-text", line: 4 }]);
  });
});

describe("aliases", () => {
  it("may use one anchor many times", () => {
    const { value, findings } = parseEntry(HEAD + records(500, (i) => (i > 0 ? "credit: *c" : "credit: &c My notes")));
    expect([findings, value.evidence[499].credit]).toEqual([[], "My notes"]);
  });

  const tower = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i}, `.repeat(9)}]\n`).join("");
  it.each([
    [/200,000 values/, `a0: &a0 x\n${tower}`],
    [/200,000 values/, `a0: &a0 []\n${tower}`],
    [/20,000,000 characters/, `a: &a ${"x".repeat(50_000)}\nb: [${"*a, ".repeat(500)}]`],
    [/within what it stands for/, "a: &a [*a]"],
    [/no anchor &b/, "a: *b"],
  ])("are refused with %s", (cause, text) => {
    expect(parseEntry(text).findings).toMatchObject([{ code: "bad-yaml", message: expect.stringMatching(cause) }]);
  });
});

it("gives each of many warnings its own line", () => {
  const { findings } = parseEntry(HEAD + records(1000, () => "ages: [Toddler]"));
  expect(findings.map(({ line }) => line)).toEqual(Array.from({ length: 1000 }, (_, i) => i + 4));
});
