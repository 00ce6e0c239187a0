/** How several pieces share a site. */
import type { Berth } from "../board/plan.js";
import { shifted } from "../geometry.js";
import { upTo } from "../lists.js";
import { polar, type Spot } from "../shapes.js";

export interface Pile {
  /** For each piece from the bottom. */
  readonly spots: readonly Spot[];
  readonly scale: number;
  /** Whether they cannot all be counted by eye. */
  readonly needsCount: boolean;
}

const GOLDEN_TURN = 0.381966;

/** Spots that fill a disc evenly, like the seeds of a sunflower. Each has a disc of radius 1 to itself. */
export function cluster(count: number): Spot[] {
  if (count === 1) return [{ x: 0, y: 0 }];
  if (count <= 5) return upTo(count).map((i) => polar(1 / Math.sin(Math.PI / count), (i + 0.5) / count));
  if (count <= 8) return [{ x: 0, y: 0 }, ...upTo(count - 1).map((i) => polar(count === 8 ? 2.3 : 2, i / (count - 1)))];
  return upTo(count).map((i) => polar(1.12 * Math.sqrt(i + 0.5), i * GOLDEN_TURN));
}

export const reachOf = (spots: readonly Spot[]): number => 1 + Math.max(...spots.map(({ x, y }) => Math.hypot(x, y)));

/** `style` is a stack type of the metadata. */
export function pile(berth: Berth, count: number, style: string): Pile {
  const { size, column } = berth;
  const levels = upTo(count);
  if (column) {
    const length = Math.abs(column.reach);
    const step = Math.min(length > 500 ? 100 : 86, (length - 92) / Math.max(1, count - 1));
    const spots = levels.map((i) =>
      shifted(column.base, 0, Math.sign(column.reach) * ((length > 500 ? 50 : 46) + i * step)),
    );
    return { spots, scale: 1.05, needsCount: step < 80 };
  }
  if (berth.fan) {
    const step = Math.min(0.72 * size, (berth.fan - 0.76 * size) / Math.max(1, count - 1));
    const spots = levels.map((i) => shifted(berth, (i - (count - 1) / 2) * step, 0));
    return { spots, scale: 1, needsCount: step < 0.1 * size };
  }
  if (count === 1) return { spots: [berth], scale: 1, needsCount: false };
  if (/^(Ground|Ring)/.test(style) && count <= 12) {
    const spots = cluster(count);
    const unit = (0.52 * size) / reachOf(spots);
    return {
      spots: spots.map(({ x, y }) => shifted(berth, x * unit, y * unit)),
      scale: (2.6 * unit) / size,
      needsCount: count > 5,
    };
  }
  const step = Math.min(0.13, 0.36 / (count - 1)) * size;
  const [right, up] = /^Fan/.test(style) ? [step, 0] : [0, style === "Reverse" ? -step : step];
  const spots = levels.map((i) => shifted(berth, (i - (count - 1) / 2) * right, -(i - (count - 1) / 2) * up));
  return { spots, scale: 0.88, needsCount: true };
}
