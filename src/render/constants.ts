/** The regions and maps that a drawing needs, worked out as the compiler would. Those that change in play have no value. */
import { resolve } from "../compiler/resolve.js";
import type { Game } from "../engine/game.js";
import { Fault, type Syntax } from "../language/index.js";
import { LUDEMES } from "../ludemes/registry.js";
import * as t from "../ludemes/types.js";
import type { NamedMap, NamedRegion } from "../runtime/equipment.js";
import { Runtime } from "../runtime/runtime.js";
import { Scope } from "../runtime/scope.js";

/** The code goes to a module that is thrown away. A fault in the metadata costs no more than a look. */
function fold<T>({ built: { rt } }: Game, work: (g: Scope) => T): T | undefined {
  const scratch = new Runtime(rt.equipment, rt.rules, rt.options);
  let value: T | undefined;
  try {
    scratch.module.define(scratch.module.declare("constant", {}), () => {
      value = work(Scope.routine(scratch));
    });
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
  }
  return value;
}

export const sitesOfRule = (game: Game, rule: Syntax): readonly number[] =>
  fold(game, (g) => resolve(rule, t.region, LUDEMES).value(g).fixed) ?? [];

export const sitesOfRegion = (game: Game, { parts }: NamedRegion): readonly number[] =>
  fold(game, (g) => parts.flatMap((part) => part(g).fixed ?? [])) ?? [];

export const entriesOf = (game: Game, { pairs }: NamedMap): (readonly [number, number])[] =>
  fold(game, (g) => pairs.map(({ key, value }) => [key(g).constant ?? -1, value(g).constant ?? -1] as const)) ?? [];
