/** Small builders of shapes. Numbers are rounded, which halves the size of the SVG. */
import type { Attributes, Shape } from "./drawing.js";

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const round = (n: number): number => Math.round(n * 10) / 10 + 0;
export const xy = ({ x, y }: Spot): string => `${round(x)} ${round(y)}`;
export const distance = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);
export const between = (a: Spot, b: Spot, share: number): Spot => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
/** `turns` run clockwise from straight up. */
export const polar = (radius: number, turns: number, { x, y }: Spot = ORIGIN): Spot => ({
  x: x + radius * Math.sin(2 * Math.PI * turns),
  y: y - radius * Math.cos(2 * Math.PI * turns),
});
export const ORIGIN: Spot = { x: 0, y: 0 };

export const polyline = (points: readonly Spot[]): string => `M${points.map(xy).join("L")}`;
export const polygon = (points: readonly Spot[]): string => `${polyline(points)}Z`;

export function ring({ x, y }: Spot, radius: number): string {
  const r = round(radius);
  return `M${xy({ x: x - r, y })}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}

/** The outline of a line from `a` to `b` with round ends. */
export function capsule(a: Spot, b: Spot, radius: number): string {
  const turns = Math.atan2(b.x - a.x, a.y - b.y) / (2 * Math.PI);
  const side = (end: Spot, turn: number) => xy(polar(radius, turns + turn, end));
  const arc = `A${round(radius)} ${round(radius)} 0 0 1 `;
  return `M${side(a, -0.25)}L${side(b, -0.25)}${arc}${side(b, 0.25)}L${side(a, 0.25)}${arc}${side(a, -0.25)}Z`;
}

export const path = (d: string, attrs: Attributes = {}): Shape => ({ tag: "path", attrs: { d, ...attrs } });
export const group = (attrs: Attributes, children: readonly Shape[]): Shape => ({ tag: "g", attrs, children });

export const circle = ({ x, y }: Spot, radius: number, attrs: Attributes = {}): Shape => ({
  tag: "circle",
  attrs: {
    ...(round(x) !== 0 && { cx: round(x) }),
    ...(round(y) !== 0 && { cy: round(y) }),
    r: round(radius),
    ...attrs,
  },
});

/** About its centre. */
export const box = ({ x, y }: Spot, width: number, height: number, corner: number, attrs: Attributes): Shape => ({
  tag: "rect",
  attrs: {
    ...{ x: round(x - width / 2), y: round(y - height / 2), width: round(width), height: round(height) },
    ...{ rx: round(corner), ...attrs },
  },
});

export const stroke = (colour: string, width: number): Attributes => ({
  stroke: colour,
  "stroke-width": round(width),
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
});

export const line = (d: string, colour: string, width: number, attrs: Attributes = {}): Shape =>
  path(d, { fill: "none", ...stroke(colour, width), ...attrs });

/** Centred on a spot. The baseline is placed by hand, as not every viewer knows `dominant-baseline`. */
export const label = ({ x, y }: Spot, text: string, size: number, fill: string, attrs: Attributes = {}): Shape => ({
  tag: "text",
  attrs: {
    ...{ x: round(x), y: round(y + 0.35 * size), "font-size": round(size), fill },
    ...{ "text-anchor": "middle", "font-family": "system-ui,sans-serif", "font-weight": 600, ...attrs },
  },
  text,
});

export interface Pose {
  readonly at?: Spot;
  readonly degrees?: number;
  readonly scale?: number;
  /** If it differs from `scale`. */
  readonly scaleY?: number;
}

/** The shapes scaled, then turned, then moved. */
export function posed(
  shapes: readonly Shape[],
  { at = ORIGIN, degrees = 0, scale = 1, scaleY = scale }: Pose,
): Shape[] {
  const [sx, sy] = [scale, scaleY].map((n) => Math.round(n * 1000) / 1000);
  const transform = [
    xy(at) !== "0 0" && `translate(${xy(at)})`,
    round(degrees) % 360 !== 0 && `rotate(${round(degrees)})`,
    (sx !== 1 || sy !== 1) && `scale(${sx === sy ? sx : `${sx} ${sy}`})`,
  ].filter(Boolean);
  return transform.length > 0 && shapes.length > 0 ? [group({ transform: transform.join("") }, shapes)] : [...shapes];
}

export function arrow(from: Spot, to: Spot, width: number, attrs: Attributes): Shape {
  const length = distance(from, to);
  const turns = Math.atan2(to.x - from.x, from.y - to.y) / (2 * Math.PI);
  const head = Math.min(length * 0.6, 1.6 * width + 12);
  const neck = between(to, from, head / (length || 1));
  const side = (spot: Spot, reach: number) => polar(reach, turns + 0.25, spot);
  const [shaft, barb] = [width / 2, width / 2 + head * 0.4];
  const left = [side(neck, -barb), side(neck, -shaft), side(from, -shaft)];
  return path(polygon([side(from, shaft), side(neck, shaft), side(neck, barb), to, ...left]), attrs);
}
