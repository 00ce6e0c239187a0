/** Outlines as polygons, to tell without a browser what a click would hit. */

const ARC_STEPS = 8;
const ARITY = { m: 2, l: 2, h: 1, v: 1, q: 4, c: 6, a: 7, z: 0 };

/** The points of a circular arc after its start. */
function arc(from, to, radius, isLarge, sweeps) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const chord = Math.hypot(dx, dy) || 1;
  const offset = (Math.sqrt(Math.max(0, radius ** 2 - chord ** 2 / 4)) / chord) * (isLarge === sweeps ? -1 : 1);
  const centre = { x: from.x + dx / 2 - dy * offset, y: from.y + dy / 2 + dx * offset };
  const [start, end] = [from, to].map(({ x, y }) => Math.atan2(y - centre.y, x - centre.x));
  const turn = ((end - start + 2 * Math.PI) % (2 * Math.PI)) - (sweeps ? 0 : 2 * Math.PI);
  const reach = Math.hypot(from.x - centre.x, from.y - centre.y);
  return Array.from({ length: ARC_STEPS }, (_, i) => {
    const angle = start + (turn * (i + 1)) / ARC_STEPS;
    return { x: centre.x + reach * Math.cos(angle), y: centre.y + reach * Math.sin(angle) };
  });
}

/** Curves other than arcs are cut short by their chords. */
export function polygonOf(outline) {
  const points = [];
  for (const [, letter, text] of outline.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const command = letter.toLowerCase();
    if (!(command in ARITY)) throw new Error(`${letter} is not understood in an outline`);
    const numbers = (text.match(/-?\d*\.?\d+(e-?\d+)?/g) ?? []).map(Number);
    while (numbers.length > 0) {
      const given = numbers.splice(0, ARITY[command]);
      const last = points.at(-1) ?? { x: 0, y: 0 };
      const base = letter === command ? last : { x: 0, y: 0 };
      const x = command === "v" ? last.x : base.x + given.at(command === "h" ? -1 : -2);
      const y = command === "h" ? last.y : base.y + given.at(-1);
      points.push(...(command === "a" ? arc(last, { x, y }, given[0], given[3], given[4]) : [{ x, y }]));
    }
  }
  return points;
}

export function holds(polygon, { x, y }) {
  let isInside = false;
  for (const [i, a] of polygon.entries()) {
    const b = polygon.at(i - 1);
    if (a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)) isInside = !isInside;
  }
  return isInside;
}

/** Points from the middle of a polygon towards each of its corners. */
export function* pointsIn(polygon, middle) {
  yield middle;
  for (const share of [0.5, 0.75])
    for (const { x, y } of polygon)
      yield { x: middle.x + (x - middle.x) * share, y: middle.y + (y - middle.y) * share };
}
