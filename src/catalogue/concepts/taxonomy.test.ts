import { expect, test } from "vitest";
import { LUDEMES } from "../../ludemes/registry.js";
import { bundledTaxonomy } from "../../node/concepts/taxonomy.js";
import { headsOf } from "./patterns.js";
import { parseTaxonomy } from "./taxonomy.js";

const taxonomy = bundledTaxonomy();
const concepts = [...taxonomy.values()];
const declared = new Set(LUDEMES.flatMap((ludeme) => ludeme.concepts ?? []));

test("has at least 150 concepts, no two with one meaning", () => {
  expect(taxonomy.size).toBeGreaterThanOrEqual(150);
  expect(new Set(concepts.map(({ meaning }) => meaning)).size).toBe(taxonomy.size);
});

test("holds every concept that a ludeme declares", () => {
  expect([...declared].filter((id) => !taxonomy.has(id))).toEqual([]);
});

test("gives every concept a way to be shown", () => {
  const unreachable = concepts.filter(
    ({ id, rules, measured, from, entry }) =>
      !declared.has(id) && !entry && rules.length + measured.length + from.length === 0,
  );
  expect(unreachable.map(({ id }) => id)).toEqual([]);
});

test("names only real ludemes in its patterns", () => {
  const heads = new Set(LUDEMES.map(({ name }) => name.split(" ")[0]));
  const named = concepts.flatMap(({ rules, unless }) => [...rules, ...unless].flatMap(headsOf));
  expect(named.filter((head) => !heads.has(head))).toEqual([]);
});

test.each([
  ["One: { meaning: No stop }", /full stop/],
  ["One: { meaning: A., rule: [] }", /"rule"/],
  ["One: { meaning: A., measured: [weight > 1] }", /One\.measured/],
  ["One: { meaning: A., measured: [sites > many] }", /One\.measured/],
  ['One: { meaning: A., rules: ["(hop"] }', /brackets/],
  ["One: { meaning: A., with: [Two] }", /One refers to Two/],
  ["One: { meaning: A., from: [Two] }, Two: { meaning: B., without: [One] }", /depends on itself/],
  ["One: { meaning: A. } } }, { name: H, concepts: { One: { meaning: B. }", /defined twice/],
])("refuses %s", (text, message) => {
  expect(() => parseTaxonomy(`{ version: 1, groups: [{ name: G, concepts: { ${text} } }] }`)).toThrow(message);
});
