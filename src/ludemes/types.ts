/** The types that signatures are made of. Import them as `t`. */
import { ABSOLUTE_DIRECTIONS, FACINGS, RELATIONS, RELATIVE_DIRECTIONS, WALK_STEPS } from "../board/index.js";
import { type Expr, ir } from "../ir/index.js";
import type { DirectionsCode, IntCode, IntList, ListCode, MovesCode, Region, Scope, Sink } from "../runtime/index.js";
import { type Directions, fixedDirections, type Origin, relativeDirections, valuesList } from "../runtime/index.js";
import { type CodeCategory, codeCategory } from "./code.js";
import { shareMoves, shareNumber, shareRegion } from "./sharing.js";
import { category, list, literal, mapped, words } from "./signature.js";

export const { string, integer, number, boolean: flag } = literal;

export const siteType = words("site type", ["Cell", "Vertex", "Edge"]);
export const absoluteDirection = words("absolute direction", ABSOLUTE_DIRECTIONS);
export const relativeDirection = words("relative direction", RELATIVE_DIRECTIONS);
export const facing = words("facing", FACINGS);
export const relation = words("relation", RELATIONS);
export const walk = list(words("step", WALK_STEPS));
export const hiddenData = words("hidden data", ["What", "Who", "State", "Count", "Rotation", "Value"]);
export const stackDirection = words("stack direction", ["FromBottom", "FromTop"]);

/** Code for a number or truth value that is written out. */
export const constant = (value: number | boolean): IntCode =>
  Object.assign(() => ir.int(value), { literal: Number(value) });

/** The number that is written out, if that is all there is to some code. */
export const literalOf = (code: IntCode & { readonly literal?: number }): number | undefined => code.literal;

export const int: CodeCategory<Expr, []> = codeCategory(
  "int",
  "A whole number.",
  () => [mapped(integer, constant)],
  shareNumber,
);
export const bool: CodeCategory<Expr, []> = codeCategory(
  "boolean",
  "True or false.",
  () => [mapped(flag, constant)],
  shareNumber,
);
export const float: CodeCategory<Expr, []> = codeCategory("float", "A number with decimals.", () => [
  mapped(
    number,
    (value): IntCode =>
      () =>
        ir.f64(value),
  ),
]);
export const region: CodeCategory<Region, []> = codeCategory("sites", "A set of sites.", undefined, shareRegion);
export const range = codeCategory<{ readonly min: Expr; readonly max: Expr }>(
  "range",
  "The whole numbers between two bounds.",
);

export const ints: CodeCategory<IntList, []> = codeCategory("ints", "A list of whole numbers.", () => [
  mapped(
    list(int),
    (items): ListCode =>
      (g) =>
        valuesList(
          g.rt,
          items.map((item) => ir.hold(item(g))),
        ),
  ),
]);

export const direction: CodeCategory<Directions, [Origin]> = codeCategory(
  "direction",
  "One or more directions.",
  () => [
    mapped(
      absoluteDirection,
      (name): DirectionsCode =>
        () =>
          fixedDirections(name),
    ),
    mapped(
      relativeDirection,
      (name): DirectionsCode =>
        (g, origin) =>
          relativeDirections(g, origin, { names: [name] }),
    ),
  ],
);

export const moves: CodeCategory<void, [Sink]> = {
  ...codeCategory("moves", "Moves to choose from, or effects that all happen.", undefined, shareMoves),
  enter: (out) => [out.entering()],
};
export const then = category<MovesCode>("then", "What happens after a move.");

/** It changes the state at once. */
export const startRule = codeCategory<void>("start rule", "A step in setting up the game.");

/** The value of code that the board and equipment settle, if they do. */
export const constantOf = (g: Scope, code: IntCode): number | undefined => ir.dryRun(() => code(g)).constant;
