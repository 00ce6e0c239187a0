/** Shows the events of a move in their order. The new position is already drawn, and pieces only seem to be on their way. */
import type { Figure, Place, Shape } from "../../../src/render/index.js";
import { posed, type Spot } from "../../../src/render/index.js";
import type { Frame, Motion } from "../../../src/session/index.js";
import { elementOf } from "./paint.js";

const FLIGHT = { duration: 320, easing: "cubic-bezier(0.3, 0, 0.2, 1)", fill: "backwards" } as const;
const MOST_MOVING = 80;
/** In milliseconds: between two seeds at most, for a whole sowing at most, and for each site of a path. */
const [SEED, SOWING, STEP] = [70, 700, 60];
const LONGEST_FLIGHT = 700;

export interface Scenery {
  elementOf(figure: Figure): Element | null;
  /** For what has left the board, or is not yet part of a heap. */
  readonly ghosts: Element;
  readonly places: ReadonlyMap<string, Place>;
}

const at = ({ x, y }: Spot, scale = 1, degrees = 0) => ({
  transform: `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${scale})`,
});

/** A drawing may show a tall stack as fewer figures. */
function figureIn({ drawing }: Frame, end: Motion["from"]): Figure | undefined {
  const figures = drawing.pieces.filter(({ site }) => site === end?.site);
  return figures.find(({ level }) => level === end?.level) ?? figures.at(-1);
}

const backwards = ({ from, to, via, ...rest }: Motion): Motion => ({
  ...rest,
  from: to,
  to: from,
  via: via.toReversed(),
});

/** Only a step of one move is shown. `dropped` is the site that the visitor has dragged a piece to, which needs no flight. */
export function animate(scenery: Scenery, before: Frame, after: Frame, dropped?: string): void {
  scenery.ghosts.replaceChildren();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || Math.abs(after.ply - before.ply) !== 1) return;
  const isForward = after.ply > before.ply;
  const { motions, tokens } = isForward ? after : before;
  if (motions.length <= MOST_MOVING)
    play(scenery, before, after, isForward ? motions : motions.map(backwards).reverse(), tokens, dropped);
  if (after.thrown === undefined) return;
  for (const die of after.drawing.pieces.filter(({ form }) => form === "die"))
    scenery.elementOf(die)?.animate([{ ...at(die, 0.5, -200), opacity: 0 }, at(die)], { ...FLIGHT, duration: 480 });
}

function play(
  scenery: Scenery,
  before: Frame,
  after: Frame,
  motions: readonly Motion[],
  tokens: Frame["tokens"],
  dropped?: string,
) {
  const ghost = (shapes: readonly Shape[], keyframes: Keyframe[], timing: KeyframeAnimationOptions) => {
    const element = scenery.ghosts.appendChild(elementOf({ tag: "g", attrs: {}, children: shapes }));
    element.animate(keyframes, timing).onfinish = () => element.remove();
  };
  const gap = Math.min(SEED, SOWING / motions.filter(({ kind }) => kind === "sown").length);
  // When the next seed leaves, and when the last to leave has fallen.
  let [sowing, sown] = [0, 0];
  for (const [i, motion] of motions.entries()) {
    const { kind, from, to, count } = motion;
    if (from?.site === to?.site) continue;
    const [origin, target] = [figureIn(before, from), figureIn(after, to)];
    const timing = { ...FLIGHT, delay: kind === "sown" ? sowing : sown };
    if (kind === "sown") [sowing, sown] = [sowing + gap, sowing + FLIGHT.duration];
    if (!to) {
      const delay = timing.delay + 0.6 * FLIGHT.duration;
      if (origin?.count === count)
        ghost(origin.shapes, [at(origin), { ...at(origin, 1.35), opacity: 0 }], { ...timing, delay });
    } else if (!from) {
      if (target) scenery.elementOf(target)?.animate([{ ...at(target, 1.35), opacity: 0 }, at(target)], timing);
    } else if (!(to.site === dropped && kind === "moved")) {
      // A piece that is sent on from where it lands makes one flight of it.
      const isOnward = (one: Motion, other: Motion | undefined) =>
        one.kind === "moved" &&
        other?.kind === "moved" &&
        one.to?.site === other.from?.site &&
        one.piece === other.piece;
      if (isOnward(motion, motions[i + 1])) continue;
      const legs = i > 0 && isOnward(motions[i - 1], motion) ? [motions[i - 1], motion] : [motion];
      const stops = legs
        .flatMap((leg) => [leg.from?.site ?? "", ...leg.via])
        .flatMap((site) => scenery.places.get(site) ?? []);
      const [start, end] = [figureIn(before, legs[0].from) ?? stops.at(0), target ?? scenery.places.get(to.site)];
      if (!start || !end) continue;
      const way = [start, ...stops.slice(1), end].map((spot) => at(spot));
      const flight = { ...timing, duration: Math.min(LONGEST_FLIGHT, FLIGHT.duration + STEP * (way.length - 2)) };
      const token = tokens[motion.piece ?? ""];
      if (kind !== "sown" && target?.count === count) scenery.elementOf(target)?.animate(way, flight);
      else if (kind !== "sown" && origin?.count === count) ghost(origin.shapes, way, flight);
      else if (token) ghost(posed(token.shapes, { scale: 0.45 }), way, flight);
    }
  }
}
