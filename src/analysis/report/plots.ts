/** The plots of a report. Their colours are CSS variables, so that one drawing serves a light page and a dark one. */
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { Strength, TypicalMatch } from "../result.js";
import { centreOf, type Estimate } from "../statistics/intervals.js";
import { Html, html } from "./markup.js";

export interface Series {
  readonly name: string;
  readonly colour: string;
  /** One for each category. */
  readonly estimates: readonly (Estimate | undefined)[];
}

const WIDTH = 480;
const COLOURS = 8;
/** The room among which the series of one category are spread, so that their intervals do not hide each other. */
const SPREAD = 22;
const LETTER_WIDTH = 6.6;
const LONGEST_LABEL = 30;
const PERCENT = { domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], tickFormat: "%", grid: true, label: null };

export const colourOf = (index: number): string => `var(--series-${(index % COLOURS) + 1})`;

function figure(caption: string, legend: readonly Omit<Series, "estimates">[], options: Plot.PlotOptions): Html {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const svg = Plot.plot({ width: WIDTH, className: "plot", document: document as unknown as Document, ...options });
  for (const part of svg.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  svg.querySelector("style")?.remove();
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", "Plot");
  const keys = legend.map(({ name, colour }) => html`<span><i style="background:${colour}"></i>${name}</span>`);
  return html`<figure><figcaption>${caption}</figcaption>
    ${keys.length > 1 && html`<p class="legend">${keys}</p>`}${new Html(svg.outerHTML)}</figure>`;
}

const pointsOf = ({ estimates }: Series) =>
  estimates.flatMap((one, at) =>
    one && one.n > 0 ? [{ at, value: centreOf(one), low: one.low, high: one.high }] : [],
  );

const shiftOf = (index: number, count: number) => (index - (count - 1) / 2) * Math.min(7, SPREAD / (count - 1 || 1));

const axisOf = (names: readonly string[]) =>
  ({
    type: "point",
    domain: names.map((_, i) => i),
    tickFormat: (i: number) =>
      names[i].length > LONGEST_LABEL ? `${names[i].slice(0, LONGEST_LABEL - 1)}…` : names[i],
    label: null,
    tickSize: 0,
  }) as const;

/** Shares as lines over categories that have an order. */
export function curves(caption: string, categories: readonly string[], series: readonly Series[]): Html {
  const marks = series.flatMap((one, i) => {
    const [points, common] = [pointsOf(one), { x: "at", dx: shiftOf(i, series.length), stroke: one.colour }];
    return [
      Plot.line(points, { ...common, y: "value", strokeWidth: 1.5, strokeOpacity: 0.6 }),
      Plot.ruleX(points, { ...common, y1: "low", y2: "high", strokeWidth: 2 }),
      Plot.dot(points, { ...common, y: "value", r: 3, fill: one.colour }),
    ];
  });
  return figure(caption, series, { height: 290, marginLeft: 44, x: axisOf(categories), y: PERCENT, marks });
}

/** A row for each category, with each series as a dot on its interval. `par` is marked by a line. */
export function intervals(
  caption: string,
  categories: readonly string[],
  series: readonly Series[],
  { isShare = true, par }: { readonly isShare?: boolean; readonly par?: number } = {},
): Html {
  const marks = series.flatMap((one, i) => {
    const [points, common] = [pointsOf(one), { y: "at", dy: shiftOf(i, series.length), stroke: one.colour }];
    return [
      Plot.ruleY(points, { ...common, x1: "low", x2: "high", strokeWidth: 2 }),
      Plot.dot(points, { ...common, x: "value", r: 2.6, fill: one.colour }),
    ];
  });
  const longest = Math.min(LONGEST_LABEL, Math.max(...categories.map((name) => name.length)));
  return figure(caption, series, {
    height: 36 + categories.length * (26 + 5 * Math.min(5, series.length)),
    marginLeft: 14 + LETTER_WIDTH * longest,
    marginTop: 4,
    x: isShare ? PERCENT : { zero: true, nice: true, grid: true, ticks: 5, label: null },
    y: axisOf(categories),
    marks: [Plot.ruleX(par === undefined ? [] : [par], { strokeDasharray: "3 3", strokeOpacity: 0.7 }), ...marks],
  });
}

/** Each estimate over its value of a varied number. A line joins them where no two share a value. */
export function along(
  caption: string,
  name: string,
  values: readonly number[],
  { estimates, isShare }: Pick<Series, "estimates"> & { readonly isShare: boolean },
): Html {
  const colour = colourOf(0);
  const points = pointsOf({ name, colour, estimates })
    .map((point) => ({ ...point, x: values[point.at] }))
    .sort((a, b) => a.x - b.x);
  const distinct = [...new Set(values)];
  const isLine = distinct.length === values.length;
  const common = { x: "x", stroke: colour, strokeOpacity: isLine ? 1 : 0.4 };
  return figure(caption, [], {
    height: 240,
    marginLeft: 44,
    marginBottom: 38,
    x: {
      label: name,
      labelArrow: "none",
      inset: 10,
      ...(distinct.length <= 12 && { ticks: distinct, tickFormat: String }),
    },
    y: isShare ? PERCENT : { zero: true, nice: true, grid: true, ticks: 5, label: null },
    marks: [
      Plot.line(isLine ? points : [], { ...common, y: "value", strokeOpacity: 0.6 }),
      Plot.ruleX(points, { ...common, y1: "low", y2: "high", strokeWidth: 2 }),
      Plot.dot(points, { ...common, y: "value", r: 2.6, fill: colour }),
    ],
  });
}

export function histogram(caption: string, { lengths }: Strength): Html {
  const bars = Plot.rectY(lengths, { x1: "from", x2: "to", y: "matches", fill: colourOf(0), insetLeft: 1 });
  const whole = (tick: number) => (Number.isInteger(tick) ? tick.toLocaleString("en-US") : "");
  return figure(caption, [], {
    height: 220,
    marginLeft: 56,
    marginTop: 26,
    marginBottom: 38,
    x: { label: "Moves", labelArrow: "none", tickFormat: whole },
    y: { label: "Matches", labelArrow: "none", grid: true, ticks: 4, tickFormat: whole },
    marks: [bars, Plot.ruleY([0])],
  });
}

export function expectations(caption: string, { values }: TypicalMatch): Html {
  const seats = [...new Set(values.map(([, seat]) => seat))].sort((a, b) => a - b);
  const legend = seats.map((seat) => ({ name: `Player ${seat}`, colour: colourOf(seat - 1) }));
  const marks = seats.map((seat) =>
    Plot.line(
      values.flatMap(([move, mover, value]) => (mover === seat ? [[move, value]] : [])),
      { stroke: colourOf(seat - 1), curve: "step-after" },
    ),
  );
  const x = { label: "Move", labelArrow: "none" } as const;
  return figure(caption, legend, { height: 260, marginLeft: 44, marginBottom: 38, x, y: PERCENT, marks });
}
