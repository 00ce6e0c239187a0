/** Evidence as the maps hold it, and the choice among it. */
import { fold, overlaps } from "../../../src/catalogue/index.js";

/** A place in the plane of `sheet.ts`. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  /** The land, country or region of which it is only the middle. */
  readonly area?: string;
  /** The id of that area's outline, if the sheets have one. */
  readonly shape?: string;
}

export interface Find {
  readonly id: string;
  readonly gameId: string;
  readonly game: string;
  readonly category: readonly string[];
  readonly type: string;
  readonly place?: string;
  /** Its coordinates in words, if it names no place. */
  readonly point?: string;
  /** In words. Missing if it is unknown. */
  readonly date?: string;
  readonly from?: number;
  readonly to?: number;
  readonly confidence?: number;
  /** What places it: its coordinates, the name of its place, the one region of its game, or nothing. */
  readonly basis: "point" | "name" | "game" | "none";
  readonly spots: readonly Spot[];
  readonly regions: readonly string[];
}

/** As it stands in the page's address. An empty field is not given. */
export const NO_CHOICE = {
  q: "",
  game: "",
  category: "",
  type: "",
  region: "",
  from: "",
  to: "",
  undated: "",
  colour: "",
  style: "",
};

export type Choice = typeof NO_CHOICE;

export const yearIn = (text: string): number | undefined => (/^-?\d+$/.test(text) ? Number(text) : undefined);

export function inPlace(finds: readonly Find[], { q, game, category, type, region }: Choice): Find[] {
  const words = fold(q).split(" ").filter(Boolean);
  return finds.filter((find) => {
    if ((game && find.gameId !== game) || (type && find.type !== type)) return false;
    if ((region && !find.regions.includes(region)) || (category && find.category.join("/") !== category)) return false;
    const text = words.length > 0 ? fold([find.game, find.place, find.id, ...find.regions].join(" ")) : "";
    return words.every((word) => text.includes(word));
  });
}

/** Undated records are shown until the years are narrowed, and after that only if they are asked for. */
export function inTime(finds: readonly Find[], choice: Choice): readonly Find[] {
  const years = { from: yearIn(choice.from), to: yearIn(choice.to) };
  if (years.from === undefined && years.to === undefined) return finds;
  return finds.filter((find) => (find.date === undefined ? choice.undated !== "" : overlaps(find, years)));
}

/** The years at which the slider stops: closer together in later times, where dates are finer. */
export function stopsFor(finds: readonly Find[]): number[] {
  const earliest = finds.reduce((year, { from, to }) => Math.min(year, from ?? to ?? year), -500);
  const stops: number[] = [];
  let year = Math.max(-8000, Math.floor(earliest / 500) * 500);
  for (; year <= 2025; year += year < 1500 ? 100 : 25) stops.push(year || 1);
  return stops;
}

export const shapesOf = (finds: readonly Find[]): string[] =>
  // Regions come first, so that their countries are drawn over them.
  [...new Set(finds.flatMap(({ spots }) => spots.flatMap(({ shape }) => shape ?? [])))].sort().reverse();
