/** Boards of holes, for sowing. */

import type { Shape } from "../drawing.js";
import { areaOf, boxAround, cornersOf, heightOf, hullOf, shifted, widthOf } from "../geometry.js";
import { upTo } from "../lists.js";
import { faded } from "../palette.js";
import { capsule, line, polygon, ring, type Spot } from "../shapes.js";
import type { Theme } from "../theme.js";
import type { Berth, Plan } from "./plan.js";
import { askedGround, hollows, SLAB_EDGE, type Surface, slab } from "./surface.js";

const CARVED_WOOD = "#b98652";
/** Rows are drawn apart, to leave room for the counts. */
const SPREAD = { x: 1.1, y: 1.2 };

/** A rim in a side's colour for its own holes, and for the store that a map gives it. */
function ownerRims(theme: Theme, holes: readonly Berth[], isStore: (site: number) => boolean): Shape[] {
  const stores = theme.firstMap;
  const held = upTo(theme.equipment.players).map((i) => {
    const own = theme.select({ role: `P${i + 1}` }).flatMap(({ sites }) => sites);
    return new Set([...own, ...stores.flatMap(([side, site]) => (side === i + 1 && isStore(site) ? site : []))]);
  });
  return held.map((sites, i) => {
    const alone = [...sites].filter((site) => held.every((other) => other === sites || !other.has(site)));
    return line(alone.map((site) => holes[site]?.outline ?? "").join(""), faded(theme.sideColour(i + 1), 0.75), 3);
  });
}

export function holeBoard(plan: Plan): Surface {
  const { theme } = plan;
  const { topology, use } = theme.equipment;
  const spots = upTo(topology.count(use)).map((site) => plan.centre(use, site));
  const isAlone = (site: number, side: number) =>
    spots.every(({ x }, other) => other === site || side * (spots[site].x - x) > 50);
  const isStore = (site: number) =>
    theme.game.manifest.concepts.includes("MancalaBoard") &&
    ((site === 0 && isAlone(site, -1)) || (site === spots.length - 1 && isAlone(site, 1)));
  const rows = boxAround(spots.filter((_, site) => !isStore(site)));
  const isInRows = new Set(spots.map(({ y }) => Math.round(y))).size <= 7;
  const square = new Set(
    theme.all("show AsHoles").flatMap(({ shape, sites = [] }) => (shape === "Square" ? sites : [])),
  );

  const holes = spots.map((spot, site) => {
    const x = isStore(site) ? (site === 0 ? rows.left - 104 : rows.right + 104) : spot.x;
    const centre: Spot = { x: x * SPREAD.x, y: spot.y * (isInRows ? SPREAD.y : SPREAD.x) };
    const { size } = plan.berth(use, site);
    const half = isStore(site) ? (Math.min(heightOf(rows), 200) * SPREAD.y) / 2 : 0;
    const outline = (inset: number, down: number) => {
      const [at, radius] = [shifted(centre, 0, down), 0.48 * size - inset];
      if (half > 0) return capsule(shifted(at, 0, -half), shifted(at, 0, half), radius);
      return square.has(site) ? polygon(cornersOf(boxAround([at], radius - 2))) : ring(at, radius);
    };
    const berth: Berth = { ...centre, size, outline: outline(0, 0), stretch: 1 + half / 50 };
    return { berth, inset: outline(4, 3), ends: [shifted(centre, 0, -half), shifted(centre, 0, half)] };
  });

  const hull = hullOf(holes.flatMap(({ ends }) => ends));
  const box = boxAround(hull);
  const corners = Math.abs(areaOf(hull)) > 0.85 * widthOf(box) * heightOf(box) ? cornersOf(box) : hull;
  const ground = askedGround(theme) ?? CARVED_WOOD;
  const outlines = holes.map(({ berth }) => berth.outline).join("");
  return {
    bounds: boxAround(hull, 72 + SLAB_EDGE),
    ground,
    beneath: [
      ...slab(polygon(corners), 72, ground),
      ...hollows(outlines, holes.map(({ inset }) => inset).join(""), ground),
    ],
    above: ownerRims(
      plan.theme,
      holes.map(({ berth }) => berth),
      isStore,
    ),
    berth: (type, index) => (type === use ? holes[index].berth : plan.berth(type, index)),
  };
}
