/** The chess set and its relatives. All stand on one base. */
import { type Art, dot, dots, mirrored } from "./art.js";

const BASE = mirrored("M0 29L21 29Q28 30 28 37L28 41L0 41");
const STEM = mirrored("M0 4L8 4Q9 20 19 29L0 29");
const COLLAR = mirrored("M0 5L14 5Q18 9 14 13L0 13");
const CROWN = mirrored("M0 -13Q10 -26 23 -20Q36 -12 28 3L19 18L21 29L0 29");
const BULB = mirrored("M0 -25Q9 -23 8 -13L0 8");
const BAND = "M-18 19Q0 14 18 19";
const HORSE =
  "M-19 29C-19 14 -6 9 -4 -3C-9 0 -14 1 -18 4C-22 9 -27 9 -30 5C-35 3 -34 -2 -32 -6L-18 -26L-16 -39L-8 -31L-3 -39" +
  "L1 -30C22 -27 27 0 23 29Z";

const knight: Art = { parts: [HORSE, BASE], lines: "M5 -22C16 -15 18 4 16 21", spots: dot(-14, -17, 2.6) };
/** A knight that also moves as another piece rises from that piece's crest. */
const knightIn = (crest: string): Art => ({
  parts: [HORSE, mirrored(crest), BASE],
  lines: mirrored(crest),
  spots: knight.spots,
});

export const CHESSMEN = {
  pawn: {
    parts: [
      mirrored("M0 -6L7 -6Q7 18 17 30L0 30"),
      mirrored("M0 -9L12 -9Q16 -5 12 -1L0 -1"),
      dot(0, -20, 12.5),
      mirrored("M0 30L17 30Q23 31 23 37L23 41L0 41"),
    ],
  },
  rook: {
    parts: [
      mirrored("M0 -16L14 -16L18 29L0 29"),
      mirrored("M0 -36L5 -36L5 -28L13 -28L13 -36L22 -36L22 -19L15 -12L0 -12"),
      BASE,
    ],
    lines: "M-13 21H13M-14 -20H14",
  },
  knight,
  bishop: {
    parts: [STEM, mirrored("M0 -35Q19 -20 18 -6Q17 3 10 6L0 6"), COLLAR, dot(0, -38, 4.5), BASE],
    lines: "M7 -20L-1 -8",
  },
  queen: {
    parts: [
      mirrored("M0 -33L7 -4L17 -28L18 -2L32 -19L20 18L22 29L0 29"),
      dot(0, -37, 4.5) + dots(17, -32, 4.5) + dots(33, -22, 4.5),
      BASE,
    ],
    lines: BAND,
  },
  king: {
    parts: [mirrored("M0 -45L3.5 -45L3.5 -39L10 -39L10 -32L3.5 -32L3.5 -20L0 -20"), CROWN, BULB, BASE],
    lines: BAND,
  },
  shah: { parts: [dot(0, -31, 7), CROWN, BULB, BASE], lines: BAND },
  commoner: { parts: [STEM, mirrored("M0 -28Q18 -27 18 -4L23 5L0 5"), COLLAR, BASE], lines: "M0 -20V-3" },
  ferz: {
    parts: [STEM, mirrored("M0 -27L8 -12L21 -23L13 6L0 6"), COLLAR, dot(0, -31, 4.5), BASE],
  },
  wazir: {
    parts: [STEM, mirrored("M0 -36Q3 -27 14 -22Q30 -8 12 6L0 6"), COLLAR, BASE],
    lines: "M0 -18V-2M-8 -10H8",
  },
  elephant: {
    parts: [
      "M-15 29L-12 8Q-18 6 -21 1Q-25 10 -22 19Q-26 24 -31 20Q-38 2 -32 -16Q-25 -35 -6 -33Q23 -35 24 0L22 29Z",
      BASE,
    ],
    lines: "M-4 -22Q15 -28 15 -8Q13 9 0 5Q-5 -2 -5 -9",
    spots: dot(-18, -15, 2.6),
  },
  camel: {
    parts: [
      "M-16 29Q-22 10 -14 -14L-28 -13Q-36 -15 -34 -23Q-26 -32 -12 -33L-7 -39L-3 -30Q1 -14 -1 2Q8 -16 18 -10Q29 0 23 29Z",
      BASE,
    ],
    spots: dot(-15, -25, 2.4),
  },
  giraffe: {
    parts: ["M-14 29L-7 -18L-22 -13Q-30 -15 -27 -22L-12 -33L-12 -44L-7 -44L-5 -35L8 -39L3 -28Q8 4 21 29Z", BASE],
    spots: dot(-10, -26, 2.2) + dot(0, -8, 3) + dot(-3, 6, 3.5) + dot(7, 14, 3.5) + dot(-4, 21, 3),
  },
  amazon: knightIn("M0 8L8 20L16 8L19 20L31 10L22 29L0 29"),
  chancellor: knightIn("M0 11L5 11L5 18L15 18L15 11L25 11L23 29L0 29"),
  archbishop: knightIn("M0 2Q20 14 22 29L0 29"),
  unicorn: { ...knight, parts: ["M-24 -17L-39 -41L-17 -25Z", ...knight.parts] },
  jester: {
    parts: [
      STEM,
      mirrored("M0 -34Q8 -24 7 -14Q22 -30 31 -10Q19 -14 13 6L0 6"),
      COLLAR,
      dot(0, -37, 4) + dots(31, -6, 4),
      BASE,
    ],
  },
} satisfies Record<string, Art>;
