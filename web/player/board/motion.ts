/** Shows how one position became the next. The new one is already drawn, and pieces only seem to be on their way. */
import type { Figure, Shape } from "../../../src/render/index.js";
import { distance, posed, type Spot } from "../../../src/render/index.js";
import type { Frame, Step } from "../../../src/session/index.js";
import { type Journey, journeys } from "../../../src/session/index.js";
import { elementOf } from "./paint.js";

const FLIGHT = { duration: 320, easing: "cubic-bezier(0.3, 0, 0.2, 1)", fill: "backwards" } as const;
const MOST_MOVING = 80;
/** Seeds leave a hole one after another, all within this many milliseconds. */
const SOWING = 420;

export interface Scenery {
  elementOf(figure: Figure): Element | null;
  /** For what has left the board, or is not yet part of a heap. */
  readonly ghosts: Element;
}

const at = ({ x, y }: Spot, scale = 1, degrees = 0) => ({
  transform: `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${scale})`,
});
const reach = ({ from, to }: Journey) => (from && to ? distance(from, to) : 0);

/** `dropped` is the site that the visitor has dragged a piece to, which needs no flight. */
export function animate(scenery: Scenery, before: Frame, after: Frame, move?: Step, dropped?: string): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  scenery.ghosts.replaceChildren();
  const ghost = (shapes: readonly Shape[], keyframes: Keyframe[], delay = 0) => {
    const element = scenery.ghosts.appendChild(elementOf({ tag: "g", attrs: {}, children: shapes }));
    element.animate(keyframes, { ...FLIGHT, delay }).onfinish = () => element.remove();
  };
  const all = journeys(before.drawing, after.drawing, move);
  if (all.length > MOST_MOVING) return;
  const sown = all.filter(({ from, to }) => from && to && from.count > 1).sort((a, b) => reach(a) - reach(b));
  for (const journey of all) {
    const { from, to, count } = journey;
    const delay = (Math.max(0, sown.indexOf(journey)) * SOWING) / Math.max(6, sown.length);
    if (from && to) {
      if (to.site === dropped && from.site === move?.from) continue;
      const token = after.tokens[to.piece ?? ""];
      if (count === to.count || !token) scenery.elementOf(to)?.animate([at(from), at(to)], { ...FLIGHT, delay });
      else if (count === from.count) ghost(from.shapes, [at(from), at(to)], delay);
      else ghost(posed(token.shapes, { scale: 0.45 }), [at(from), at(to)], delay);
    } else if (from && count === from.count) {
      ghost(from.shapes, [at(from), { ...at(from, 1.35), opacity: 0 }], FLIGHT.duration * 0.6);
    } else if (to) scenery.elementOf(to)?.animate([{ ...at(to, 1.35), opacity: 0 }, at(to)], FLIGHT);
  }
  if (after.thrown === undefined) return;
  for (const die of after.drawing.pieces.filter(({ form }) => form === "die"))
    scenery.elementOf(die)?.animate([{ ...at(die, 0.5, -200), opacity: 0 }, at(die)], { ...FLIGHT, duration: 480 });
}
