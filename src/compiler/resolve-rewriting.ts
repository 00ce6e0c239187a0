/** Applies a rewriting to one use, and gives the uses that it makes their shapes, sizes and places. */

import type { Use } from "../ludemes/index.js";
import { useOf } from "../ludemes/index.js";
import type { Build, Rewriting } from "../optimise/index.js";
import type { Shapes } from "./resolve-shapes.js";

/** The use that stands in for `original`, whose value is given, if there is one. */
export function respelled(rewriting: Rewriting, shapes: Shapes, original: Use, value: unknown): Use | undefined {
  if (typeof value !== "function" || useOf(value) !== original) return undefined;
  const build: Build<never> = (ludeme, args, operands) => {
    const children = operands.filter((operand) => typeof operand !== "string");
    const size = children.reduce((sum, child) => sum + child.size, 1);
    const shape = shapes.ofOperands(ludeme, operands);
    return ludeme.build(args, { ...original, ludeme, args, children, size, shape, written: {} }) as never;
  };
  const use = useOf(rewriting.rewrite(value, build));
  return use && { ...use, original };
}
