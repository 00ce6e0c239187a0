/** The files that hold the land, and the plane in which everything on a map is placed. */
import { slug } from "../../../src/catalogue/index.js";

export const WORLD = { width: 4000, height: 1830 };

export const MAP_PATH = "map/";
export const RECORDS_PATH = "map/records.json";
export const FINE_SHEET = "map/land.svg";
/** A tenth of the size, for the many small maps. */
export const COARSE_SHEET = "map/land-small.svg";

/** The id of a shape in either sheet. */
export const shapeOf = (kind: "country" | "region", name: string): string => `${kind}-${slug(name)}`;

/** From the plane to the screen: `k` times as large, then moved by `x` and `y`. */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly k: number;
}

export const transformOf = ({ x, y, k }: View): string =>
  `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${k.toFixed(5)})`;

/** Shows all of `points` with room around them, at least `span` of the plane's width, and nothing beyond its edges. */
export function viewOf(points: readonly { x: number; y: number }[], width: number, height: number, span: number): View {
  const [across, down] = (["x", "y"] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, size: (high - low) * 1.25 + span / 8 };
  });
  const whole = Math.min(width / WORLD.width, height / WORLD.height);
  const k = Math.max(whole, Math.min(width / span, width / across.size, height / down.size));
  const offset = (screen: number, plane: number, middle: number) =>
    screen >= plane * k ? (screen - plane * k) / 2 : Math.max(screen - plane * k, Math.min(0, screen / 2 - middle * k));
  return { k, x: offset(width, WORLD.width, across.middle), y: offset(height, WORLD.height, down.middle) };
}
