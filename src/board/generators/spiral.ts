/**
 * An Archimedean spiral: a site's distance from the middle equals its angle. Sites are labelled by their rows and
 * columns, and rules and saved matches name them so. That fixes where each must lie along the curve.
 */
import { Fault } from "../../language/index.js";
import { Draft } from "../drafting/draft.js";
import { heading, ORIGIN, point, polar } from "../drafting/plane.js";
import { checkSize } from "../limits.js";

/** The first turn holds one share of the sites, the second two, and each later turn four. */
const sharesIn = (turns: number): number => (turns < 2 ? turns : 4 * turns - 5);

/** How far round the path, in turns, lies the site with `before` others between it and the middle. */
function winding(before: number, share: number): number {
  if (before < share) return 1 + (before - 0.5) / share;
  if (before < 3 * share) return 2 + (before - share - 0.5) / (2 * share);
  const beyond = (before - 3 * share) / (4 * share);
  // Alternate turns are staggered by half a step.
  return 3 + beyond - (Math.floor(beyond) % 2 === 0 ? 1 / (8 * share) : 0);
}

/** Exponential smoothing that leads by one term, so that even spacing stays as it is. The ends are fixed. */
function eased(values: readonly number[]): number[] {
  let level = values[0];
  return values.map((value, i) => {
    level = i === 0 || i === values.length - 1 ? value : (level + values[i + 1]) / 2;
    return level;
  });
}

/** One path that winds out from the middle. */
export function spiral(turns: number, sites: number, clockwise: boolean): Draft {
  checkSize("turns", turns);
  checkSize("sites", sites, 1);
  const share = turns < 3 ? 0 : Math.floor((sites - 1) / sharesIn(turns - 1));
  if (share < 1)
    throw new Fault("bad-board", `A spiral cannot spread ${sites} sites over ${turns} turns.`, {
      suggestion: "Give it at least three turns, and four sites or more for each.",
    });
  // One more than the path has, for the last to be eased towards.
  const [first, ...rest] = eased(eased(Array.from({ length: sites }, (_, before) => winding(before, share))));
  // The innermost site stands half a step back, clear of the second.
  const angles = [1.5 * first - 0.5 * rest[0], ...rest.slice(0, -1)].map((wound) => 2 * Math.PI * wound);
  const spots = angles.map((angle) => polar(angle, angle)).map(({ x, y }) => point(clockwise ? -x : x, y));

  const draft = new Draft();
  const path = [ORIGIN, ...spots].map((spot) => draft.addNode(spot));
  // As in a Catmull-Rom spline, the path at a site is parallel to the chord between its neighbours.
  const chords = path.map((node, i) => [path[i - 1] ?? node, path[i + 1] ?? node] as const);
  for (const [i, node] of path.entries()) {
    node.pivot = path[0];
    if (i > 0) draft.addLink(path[i - 1], node, [heading(...chords[i - 1]), heading(chords[i][1], chords[i][0])]);
  }
  return draft.claim("Spiral");
}
