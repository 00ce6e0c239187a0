import { expect, it } from "vitest";
import { read } from "../read.js";
import { STANDARD_DEFINES } from "./index.js";

const names = STANDARD_DEFINES.map(({ name }) => name);

it("has the language's 164 standard defines", () => {
  expect([names.length, new Set(names).size]).toEqual([164, 164]);
});

it("numbers each body's parameters without gaps, as documented", () => {
  for (const { name, body, parameters } of STANDARD_DEFINES) {
    const markers = [...new Set(body.match(/#\d/g))].sort();
    expect(markers, name).toEqual(parameters.map((_, index) => `#${index + 1}`));
  }
});

it("calls no standard define from another, where a game's own could take its place", () => {
  for (const { name, body } of STANDARD_DEFINES) {
    expect(
      names.filter((other) => body.includes(`"${other}"`)),
      name,
    ).toEqual([]);
  }
});

it("writes out every example in full", () => {
  for (const { name, example } of STANDARD_DEFINES) {
    const { rules, expanded } = read(`(game "G" ${example.lud})`);
    expect(rules.items, name).toHaveLength(2);
    expect(expanded, name).not.toMatch(new RegExp(`#|~|"${name}"`));
  }
});
