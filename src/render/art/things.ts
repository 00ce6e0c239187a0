/** Objects and plain signs, which serve both as pieces and as marks on a board. */
import { polar, polygon } from "../shapes.js";
import { type Art, dot, dots, mirrored, twice } from "./art.js";

const around = <T>(count: number, make: (turns: number, i: number) => T) =>
  Array.from({ length: count }, (_, i) => make(i / count, i));
const regular = (sides: number, radius: number, turn = 0) => polygon(around(sides, (at) => polar(radius, at + turn)));
const star = (points: number, outer: number, inner: number) =>
  polygon(around(2 * points, (at, i) => polar(i % 2 ? inner : outer, at)));

function petals(count: number): string {
  const spot = (radius: number, turns: number) => {
    const { x, y } = polar(radius, turns);
    return `${Math.round(x)} ${Math.round(y)}`;
  };
  const reach = 0.62 / count;
  const petal = (at: number) =>
    `M0 0C${spot(30, at - reach)} ${spot(44, at - reach / 2)} ${spot(44, at)}` +
    `C${spot(44, at + reach / 2)} ${spot(30, at + reach)} 0 0Z`;
  return around(count, petal).join("");
}

/** Those without parts are strokes alone. */
export const SIGNS = {
  disc: { parts: [dot(0, 0, 46)] },
  square: { parts: ["M-42 -42H42V42H-42Z"] },
  rectangle: { parts: ["M-44 -24H44V24H-44Z"] },
  triangle: { parts: ["M0 -40L41 32H-41Z"] },
  diamond: { parts: ["M0 -44L34 0L0 44L-34 0Z"] },
  pentagon: { parts: [regular(5, 44)] },
  hex: { parts: [regular(6, 46)] },
  heptagon: { parts: [regular(7, 46)] },
  octagon: { parts: [regular(8, 46, 1 / 16)] },
  star: { parts: [star(5, 45, 19)] },
  starfour: { parts: [star(4, 45, 14)] },
  sun: { parts: [star(12, 45, 28), dot(0, 0, 19)] },
  flower: { parts: [petals(8), dot(0, 0, 8)] },
  cross: { parts: [mirrored("M0 -12L25 -37L37 -25L12 0L37 25L25 37L0 12")] },
  plus: { parts: [mirrored("M0 -40L9 -40L9 -9L40 -9L40 9L9 9L9 40L0 40")] },
  minus: { parts: ["M-40 -9H40V9H-40Z"] },
  arrow: { parts: [mirrored("M0 -42L30 -6L11 -6L11 40L0 40")] },
  ring: { parts: [`${dot(0, 0, 39)}M-24 0a24 24 0 1 1 48 0a24 24 0 1 1 -48 0Z`] },
  thincross: { parts: [], lines: "M-50 -50L50 50M50 -50L-50 50" },
  waves: { parts: [], lines: [-20, 0, 20].map((y) => `M-36 ${y}q9 -12 18 0t18 0t18 0t18 0`).join("") },
  knot: {
    parts: [],
    lines: "M-16 -28a12 12 0 1 0 -12 12H28a12 12 0 1 0 -12 -12V28a12 12 0 1 0 12 -12H-28a12 12 0 1 0 12 12Z",
  },
  ankh: { parts: [], lines: "M0 -4C-28 -46 28 -46 0 -4V40M-22 0H22" },
  strokes2: { parts: [], lines: "M-10 -26V26M10 -26V26" },
  strokes3: { parts: [], lines: "M-19 -26V26M0 -26V26M19 -26V26" },
} satisfies Record<string, Art>;

export const THINGS = {
  stick: { parts: ["M-8 -38Q0 -46 8 -38L6 40Q0 45 -6 40Z"], lines: "M-5 -28H5M-5 -21H5" },
  cone: { parts: [mirrored("M0 -36Q6 -36 9 -24L27 30Q24 40 0 40")], lines: "M-20 22Q0 31 20 22" },
  spool: {
    parts: [mirrored("M0 -32L26 -32Q28 -24 16 -16Q10 2 16 20Q30 28 28 36L0 36")],
    lines: "M-11 -14H11M-11 18H11",
  },
  human: {
    parts: [mirrored("M0 -14L12 -13Q36 -6 35 4Q30 10 17 5L27 39L8 39L0 21"), dot(0, -26, 13)],
  },
  crown: { parts: [mirrored("M0 -30L14 -3L35 -21L27 26L0 26")], lines: "M-22 15H22" },
  ship: {
    parts: ["M3 -41Q30 -20 31 8H3Z", "M-4 -30V8H-29Q-22 -14 -4 -30Z", "M-40 15H40Q34 35 20 35H-22Q-35 32 -40 15Z"],
  },
  warship: {
    parts: ["M-3 -28H5V-12H-3Z", "M-20 6V-4H-11V-14H14V-4H23V6Z", "M-44 4H44L33 26H-36Z"],
    spots: dot(0, 15, 2.6) + dots(16, 15, 2.6),
  },
  cannon: {
    parts: ["M-4 6L38 30L34 37L-8 20Z", "M-39 -27L-33 -39L26 -10Q33 0 25 9Q18 13 11 9Z", dot(-3, 18, 20)],
    lines: "M-3 3V33M-18 18H12M-14 7L8 29M8 7L-14 29",
  },
  wheel: { parts: [dot(0, 0, 38)], lines: `${dot(0, 0, 28)}M0 -28V28M-28 0H28M-20 -20L20 20M20 -20L-20 20` },
  tank: {
    parts: ["M-42 -17H0V-11H-42Z", "M-14 -2Q-14 -25 4 -25Q22 -25 22 -2Z", "M-27 -2H29Q52 12 29 26H-27Q-50 12 -27 -2Z"],
    spots: dot(1, 12, 5) + dots(20, 12, 5),
  },
  car: {
    parts: ["M-41 16V2L-24 -3L-14 -20H16L27 -3L41 1V16Z", dots(22, 18, 10)],
    lines: "M-14 -3H18M2 -15V-3",
  },
  plane: { parts: [mirrored("M0 -42Q7 -38 6 -13L42 7L42 15L6 7L4 27L16 35L16 40L0 37")] },
  lance: { parts: ["M-3 0H3V43H-3Z", mirrored("M0 -44Q14 -18 12 -8L3 4L0 4")], lines: "M0 -26V-6" },
  sword: { parts: [mirrored("M0 -44L8 -32L7 16L0 16"), mirrored("M0 15L21 15L21 23L4 23L4 42L0 42")] },
  bow: {
    parts: ["M-40 10Q0 -48 40 10Q0 -28 -40 10Z", mirrored("M0 -43L8 -28L2 -28L2 40L0 40")],
    lines: "M-38 10L0 26L38 10",
  },
  shield: { parts: [mirrored("M0 -39Q15 -30 32 -31Q36 22 0 42")], lines: "M0 -28V30M-23 -8H23" },
  flag: { parts: ["M-26 -40H-19V42H-26Z", "M-19 -37Q-4 -44 8 -35Q20 -29 34 -34V2Q20 8 8 1Q-4 -7 -19 0Z"] },
  bomb: { parts: ["M7 -24L17 -33L28 -22L19 -12Z", dot(-4, 9, 30)], lines: "M-22 6Q-20 -7 -8 -10" },
  house: { parts: [mirrored("M0 -38L39 -3L28 -3L28 35L0 35")], lines: "M-9 33V11H9V33" },
  factory: { parts: ["M-38 34V-10L-19 -22V-10L0 -22V-10L19 -22V-38H34V34Z"], lines: "M-24 8V18M-6 8V18M12 8V18" },
  door: { parts: [mirrored("M0 -40Q27 -38 27 -10L27 40L0 40")], lines: "M0 -34V35", spots: dots(7, 6, 2.4) },
  tree: { parts: ["M-5 24H5V42H-5Z", mirrored("M0 -43L19 -14L10 -14L27 8L16 8L33 28L0 28")] },
  mountain: { parts: ["M-44 32L-10 -34L9 1L20 -14L44 32Z"], lines: "M-20 -11L-12 -5L-7 -12L0 -8" },
  corn: { parts: [mirrored("M0 -32Q26 -32 24 -8Q17 22 0 34")], lines: "M0 -10V18" },
  rock: { parts: ["M-36 8L-24 -22L6 -32L32 -14L37 16L14 31L-22 29Z"], lines: "M-14 -12L6 -4L24 -10M6 -4L8 20" },
  sheet: { parts: ["M-28 -38H12L28 -22V38H-28Z"], lines: "M-17 -12H17M-17 3H17M-17 18H8" },
  scissors: { parts: [twice("M22 -42L5 8L-9 18L-12 12"), dots(17, 26, 12)], lines: dots(17, 26, 5) },
  ghost: {
    parts: [mirrored("M0 -39Q30 -38 30 -4L32 38L21 29L11 38L0 29")],
    spots: dots(11, -9, 5),
  },
  burst: { parts: [star(9, 43, 22)], spots: dot(0, 0, 7) },
  splash: { parts: [dot(0, 0, 22)], lines: dot(0, 0, 10) },
  wreck: {
    parts: ["M-41 2L-5 13L-10 21L-2 27L-6 35L-39 24Z", "M5 12L12 -9L23 -14L26 1L42 -5L38 20L8 34L11 25L2 20Z"],
  },
} satisfies Record<string, Art>;
