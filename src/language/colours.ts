import type { Syntax } from "./syntax.js";

/** A CSS colour: `#rrggbb`, or `#rrggbbaa` if it lets light through. */
export type Colour = string;

/** The colours that the language knows by name. */
const NAMED: ReadonlyMap<string, Colour> = new Map(
  Object.entries({
    babyblue: "#7fbfff",
    black: "#000000",
    blacksabbath: "#000020",
    blue: "#007fff",
    bronze: "#cd7f32",
    brown: "#8b4513",
    burgundy: "#3f0000",
    cream: "#ffffe6",
    cyan: "#00ffff",
    dark: "#1e1e1e",
    darkblue: "#00007f",
    darkbrown: "#654321",
    darkgreen: "#007f00",
    darkgrey: "#646464",
    darkred: "#7f0000",
    deeppurple: "#7f007f",
    gold: "#d4af37",
    green: "#00c800",
    grey: "#969696",
    gunmetal: "#2c3539",
    hidden: "#00000000",
    humandark: "#6c563c",
    humanlight: "#ccb68c",
    iceblue: "#b7e2e4",
    kingcrimson: "#dc143c",
    lightblue: "#7fbfff",
    lightgreen: "#7fff7f",
    lightgrey: "#c8c8c8",
    lightorange: "#ffbf00",
    lightred: "#ff7f7f",
    lighttan: "#fac864",
    magenta: "#ff00ff",
    orange: "#ff7f00",
    pink: "#ff00ff",
    pinkfloyd: "#ff4b96",
    purple: "#7f007f",
    red: "#ff0000",
    silver: "#c0c0c0",
    tangerinedream: "#f28500",
    turquoise: "#007f7f",
    verydarkbrown: "#322110",
    verydarkgrey: "#323232",
    verylightblue: "#cdeaed",
    verylightgrey: "#e6e6e6",
    white: "#ffffff",
    yellow: "#fff500",
  }),
);

/** The value of `(colour Red)`, `(colour "#ff0000")`, `(colour 255 0 0)` or `(colour 255 0 0 128)`. */
export function colourOf(syntax: Syntax | undefined): Colour | undefined {
  if (syntax?.kind !== "form" || syntax.head !== "colour") return undefined;
  const parts = syntax.items.map((item) => ("text" in item ? item.text.toLowerCase() : ""));
  if (parts.length === 1) return /^#[0-9a-f]{6}$/.test(parts[0]) ? parts[0] : NAMED.get(parts[0]);
  if (parts.length < 3 || parts.length > 4 || !parts.every((part) => /^\d+$/.test(part) && Number(part) < 256)) {
    return undefined;
  }
  const hex = parts.map((part) => Number(part).toString(16).padStart(2, "0")).join("");
  return `#${hex.replace(/(?<=.{6})ff$/, "")}`;
}

/** In lower case. */
export const colourNames = (): string[] => [...NAMED.keys()];
