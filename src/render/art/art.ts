/** The form that piece art takes. It is drawn within 50 units of the origin, and has no colour of its own. */
import type { Colour } from "../../language/index.js";
import type { Shape } from "../drawing.js";
import { darker, INK, inkOn, isDark, mix, opaque } from "../palette.js";
import { line, path, ring, stroke } from "../shapes.js";

export interface Art {
  /** Filled and outlined, the hindmost first. */
  readonly parts: readonly string[];
  /** Engraved on the parts. */
  readonly lines?: string;
  readonly spots?: string;
}

export interface Paint {
  readonly fill: Colour;
  readonly edge: Colour;
  /** For what is engraved. */
  readonly detail: Colour;
}

export function paintOf(fill: Colour): Paint {
  const edge = isDark(fill) ? darker(opaque(fill), 0.7) : mix(INK, fill, 0.15);
  return { fill, edge, detail: mix(inkOn(fill), fill, 0.15) };
}

export function painted({ parts, lines, spots }: Art, { fill, edge, detail }: Paint, weight = 2.6): Shape[] {
  return [
    { tag: "g", attrs: { fill, ...stroke(edge, weight) }, children: parts.map((part) => path(part)) },
    ...(lines ? [line(lines, detail, weight)] : []),
    ...(spots ? [path(spots, { fill: detail })] : []),
  ];
}

export const dot = (x: number, y: number, radius: number): string => ring({ x, y }, radius);
export const dots = (x: number, y: number, radius: number): string => dot(x, y, radius) + dot(-x, y, radius);

/** Path data of absolute `M`, `L`, `Q` and `C` commands, reflected left to right. */
const reflected = (d: string) => d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`);

export const twice = (d: string): string => d + reflected(d);

/** A closed outline from its right half, which starts and ends on the axis. */
export function mirrored(half: string): string {
  const steps = [...reflected(half).matchAll(/([MLQC])([^MLQC]+)/g)].map(([, command, numbers]) => ({
    command,
    points: numbers.match(/-?[\d.]+ -?[\d.]+/g) ?? [],
  }));
  const back = steps
    .slice(1)
    .map(({ command, points }, i) => command + [...points.slice(0, -1).reverse(), steps[i].points.at(-1)].join(" "));
  return `${half}${back.reverse().join("")}Z`;
}
