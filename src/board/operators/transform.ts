/** Operators that move vertices and leave the numbering alone. */

import type { Draft } from "../drafting/draft.js";
import { boundsOf, plus, point, rotation } from "../drafting/plane.js";
import { radians } from "../drafting/trig.js";
import type { Point } from "../graph.js";

export function shift(draft: Draft, by: Point): Draft {
  return draft.move((p) => plus(p, by));
}

export function scale(draft: Draft, by: Point): Draft {
  return draft.move(({ x, y, z }) => point(x * by.x, y * by.y, z * by.z));
}

/** Anticlockwise about the middle of the bounding box. */
export function rotate(draft: Draft, degrees: number): Draft {
  const { left, bottom, width, height } = boundsOf(draft.nodes);
  return draft.move(rotation(radians(degrees), point(left + width / 2, bottom + height / 2)));
}

/** Slides each vertex to the right in proportion to its height above the lowest. */
export function skew(draft: Draft, amount: number): Draft {
  const { bottom } = boundsOf(draft.nodes);
  return draft.move(({ x, y, z }) => point(x + (y - bottom) * amount, y, z));
}
