import { describe, expect, it } from "vitest";
import { read } from "../../language/index.js";
import { METADATA_ENTRIES, METADATA_WORDS } from "../reference/metadata.js";
import { completeAt } from "./complete.js";
import { Reading } from "./expectation.js";
import { hoverAt } from "./help.js";
import { definitionAt, headingsOf, renameAt } from "./navigate.js";
import { callsAt } from "./signature.js";

/** The cursor is at the `|`. */
const at = (ask, text, ...rest) => ask(new Reading(text.replace("|", "")), text.indexOf("|"), ...rest);
const play = (moves) => `(game "A" (players 2) (equipment {(board (square 3))}) (rules (play ${moves})))`;
const graphics = (entries) => `(metadata (graphics {${entries}}))`;

describe("the metadata", () => {
  it.each([
    ["(metadata (|", "graphics", "game"],
    ["(metadata (info {(|", "aliases", "board Style"],
    [graphics("(|)"), "board Style", "rules"],
    [graphics('(useFor "A/B" (|))'), "show Symbol", "rules"],
    [graphics("(board |)"), "Checkered", "Chess"],
    [graphics("(board Style Ch|)"), "Chess", "Phase0"],
    [graphics("(piece Colour |)"), "fillColour:", "colour"],
    [graphics("(piece Colour fillColour:|)"), "colour", "P1"],
    [graphics("(player Colour P1 (colour |))"), "DarkRed", "P1"],
    [graphics('(show Symbol "x" (sites |))'), "Corners", "colour"],
  ])("completes %s", (text, wanted, unwanted) => {
    const names = at(completeAt, text).offers.map(({ name }) => name);
    expect(names).toContain(wanted);
    expect(names).not.toContain(unwanted);
  });

  it("explains an entry", () => {
    expect(at(hoverAt, graphics("(board Sty|le Go)")).helps).toMatchObject([
      { signature: "(board Style <boardStyle>)" },
    ]);
  });

  it("offers only what is read", () => {
    const metadataOf = (block) => read(play("") + block).metadata;
    for (const { name } of METADATA_ENTRIES.filter(({ within }) => within.join() === "graphics"))
      expect(metadataOf(graphics(`(${name} State)`)).graphics[0].kind, name).not.toBe("other");
    for (const { name } of METADATA_ENTRIES.filter(({ within }) => within.join() === "info"))
      expect(metadataOf(`(metadata (info (${name} "a")))`).info.other).toEqual([]);
    for (const name of METADATA_WORDS.get("colourName"))
      expect(metadataOf(graphics(`(player Colour P1 (colour ${name}))`)).graphics[0].colour, name).toMatch(/^#/);
  });
});

describe("signature help", () => {
  it.each([
    [play("(if (is Line |))"), "(is Line", "[Cell|Vertex|Edge]"],
    [play("(if (is Line 3|))"), "(is Line", "<int>"],
    [play("(if (is Line 3 exact:|))"), "(is Line", "[exact:<boolean>]"],
    [play("(move Add (to (sites Empty) if:Tr|ue))"), "(to", "[if:<boolean>]"],
    [`(define "Two" (= #1 #2)) ${play('("Two" 1 |)')}`, '("Two" #1 #2)', "#2"],
  ])("marks the argument of %s", (text, begun, slot) => {
    const [{ signature, parameters, active }] = at(callsAt, text);
    expect([signature.slice(0, begun.length), signature.slice(...parameters[active])]).toEqual([begun, slot]);
  });
});

describe("navigation", () => {
  const renamed = (text, name) =>
    at(renameAt, text, name).reduceRight(
      (all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end),
      text.replace("|", ""),
    );
  const file = (name, cursor = "") => `(define "${name}" 1) (game "Go" ("${name}${cursor}" 2) "${name}" <T:a>) // "Go"
    (option "Go" <T> args:{<a>} {(item "Go" <"${name}"> "Go")})`;

  it("finds a define and an option", () => {
    expect(at(definitionAt, file("Go", "|"))).toMatchObject({ start: 8, end: 12 });
    expect(at(definitionAt, file("Go").replace("<T:", "<T|:"))).toMatchObject({ text: "<T>" });
    expect(at(definitionAt, file("Go").replace('game "Go', 'game "G|o'))).toBeUndefined();
  });

  it("renames the calls, and no title, item or comment", () => {
    expect(renamed(file("Go", "|"), "Run")).toBe(file("Run"));
  });

  it.each([
    ['(define "Go|1" 1) (define "Any" "Go#1") (game "A" ("Any" 1))', "Run", /would change the rules/],
    ['(define "Go|" 1) (game "A" "Go" "Pawn")', "Pawn", /uses "Pawn" already/],
    ['(define "Go|" 1) (game "A" "Go")', 'a"b', /Give a name/],
    ['(game "A" "IsEnemy|At")', "Run", /Only a define of this file/],
  ])("refuses to rename %s", (text, name, message) => {
    expect(() => renamed(text, name)).toThrow(message);
  });

  it("outlines an unfinished text", () => {
    const names = (headings) =>
      headings.map(({ name, children }) => (children.length > 0 ? { [name]: names(children) } : name));
    const text = '(define "Go" (a)) (game "A" (equipment {(piece "Disc")}) (rules (play (b';
    expect(names(headingsOf(new Reading(text)))).toEqual(["Go", { A: [{ equipment: ["Disc"] }, { rules: ["play"] }] }]);
  });
});
