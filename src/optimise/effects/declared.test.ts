import { expect, it } from "vitest";
import { resolve } from "../../compiler/resolve.js";
import { stageExample } from "../../driver/example.js";
import { read } from "../../language/index.js";
import { LUDEMES } from "../../ludemes/registry.js";
import { game } from "../../ludemes/rules/types.js";
import { anyOf, list } from "../../ludemes/signature.js";
import * as t from "../../ludemes/types.js";
import { Runtime } from "../../runtime/runtime.js";
import { Scope } from "../../runtime/scope.js";
import { effectsOf, mayDraw, mayReadVisited, mayWriteStalemate, movesEffectsOf } from "./index.js";

const CODE = [t.moves, t.bool, t.int, t.float, t.region, t.ints, t.range];

/** The example's code, in its own game. */
function staged(example, category) {
  const { rules } = read(stageExample(example, category.name).text);
  const lud = read(`${example.defines ?? ""}(game "Example" ${example.lud})`).rules.items[1];
  const { value, features } = resolve(
    { ...rules, kind: "list", items: [rules, lud] },
    list(anyOf(game, category)),
    LUDEMES,
  );
  const [description, code] = value;
  const rt = new Runtime(description.equipment(features), description.rules, { optimize: false, features });
  return { g: Scope.routine(rt), code };
}

it("declares every draw, stalemate and use of visited sites that inference finds in a ludeme's example", () => {
  const found = new Set();
  const undeclared = [];
  for (const { returns, examples } of LUDEMES.filter((ludeme) => CODE.includes(ludeme.returns)))
    for (const example of examples) {
      const { g, code } = staged(example, returns);
      const effects = returns === t.moves ? movesEffectsOf(g, code).generating : effectsOf(g, code);
      for (const [isInferred, isDeclared] of [
        [effects.draws, mayDraw],
        // What a look ahead writes is taken back with its snapshot.
        [effects.writes("stalemated") && !effects.triesMoves, mayWriteStalemate],
        // A hash is taken to read any field, though none that rules compare covers this one.
        [effects.reads("visited") && !effects.reads("no field"), mayReadVisited],
      ]) {
        if (isInferred) found.add(isDeclared);
        if (isInferred && !isDeclared(g, code)) undeclared.push(`${isDeclared.name}: ${example.lud}`);
      }
    }
  expect(undeclared).toEqual([]);
  expect(found.size).toBe(3);
});
