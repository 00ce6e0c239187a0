/** Animals, most of them as a head seen from the front. */
import { type Art, dot, dots, mirrored, twice } from "./art.js";

const EYES = dots(12, -5, 3.4);
const NOSE = "M-6 10H6L0 18Z";
const MUZZLE = twice("M0 17Q2 26 11 23");
const ROUND_EARS = dots(25, -27, 11);
const CAT_FACE = mirrored("M0 -31Q30 -31 35 -2L39 10L31 13Q24 36 0 36");
const LONG_FACE = mirrored("M0 -20Q17 -20 17 -4L10 26Q8 32 0 32");
const SIDE_EARS = twice("M15 -14Q30 -20 39 -8Q26 -1 15 -6");

export const BEASTS = {
  tiger: {
    parts: [ROUND_EARS, CAT_FACE],
    lines: `${MUZZLE}M0 -29V-14M-10 -23H10M-7 -16H7${twice("M33 -4L23 0M31 7L22 8")}`,
    spots: EYES + NOSE,
  },
  leopard: {
    parts: [ROUND_EARS, mirrored("M0 -31Q33 -31 34 2Q30 36 0 36")],
    lines: MUZZLE,
    spots: EYES + NOSE + dot(0, -22, 2.4) + dots(11, -19, 2.4) + dots(25, -7, 2.4) + dots(23, 7, 2.4) + dots(20, 18, 2),
  },
  lion: {
    parts: [
      mirrored("M0 -44L11 -37L24 -39L29 -27L41 -21L38 -8L45 3L37 13L37 27L24 30L15 42L0 39"),
      mirrored("M0 -24Q25 -25 24 -2Q20 30 0 30"),
    ],
    lines: twice("M0 17Q2 24 9 21"),
    spots: dots(10, -6, 3.2) + NOSE,
  },
  cat: {
    parts: [mirrored("M0 -22L13 -22L31 -39L34 -4Q38 32 0 33")],
    lines: twice("M0 15Q2 22 9 20M17 11L31 8M17 16L29 19"),
    spots: `${dots(13, -3, 3.4)}M-4 10H4L0 16Z`,
  },
  fox: {
    parts: [mirrored("M0 -18L11 -19L32 -41L33 -8L41 6Q18 16 6 36L0 38")],
    lines: twice("M33 4Q12 2 5 24M26 -27L20 -17"),
    spots: dots(13, -4, 3.2) + dot(0, 31, 4.5),
  },
  wolf: {
    parts: [mirrored("M0 -23L11 -23L26 -42L31 -14L39 4L30 7L32 18L14 25L9 38L0 39")],
    lines: twice("M20 -9L8 -3L8 22"),
    spots: dots(15, -2, 2.8) + dot(0, 29, 5),
  },
  dog: {
    parts: [mirrored("M0 -31Q23 -31 23 -8L19 18Q17 35 0 35"), twice("M16 -29Q36 -30 41 2Q39 16 29 12Q21 -6 16 -29")],
    lines: twice("M0 17Q1 27 10 24"),
    spots: dots(10, -7, 3.2) + dot(0, 13, 6),
  },
  bear: {
    parts: [ROUND_EARS, mirrored("M0 -30Q34 -30 35 6Q32 36 0 36")],
    lines: `${dot(0, 17, 13)}M0 14V23`,
    spots: dots(14, -6, 3.2) + dot(0, 12, 5),
  },
  hare: {
    parts: [twice("M3 -4Q1 -42 17 -46Q28 -32 16 0"), mirrored("M0 -8Q21 -8 25 20Q23 40 0 40")],
    lines: twice("M14 -33L10 -14M0 26Q1 33 8 31"),
    spots: `${dots(11, 12, 3.2)}M-4 22H4L0 28Z`,
  },
  rat: {
    parts: [dots(24, -20, 17), mirrored("M0 -20Q26 -19 22 4L5 35L0 36")],
    lines: twice("M12 22L30 19M11 27L27 31"),
    spots: dots(10, 1, 3.2) + dot(0, 31, 4),
  },
  goat: {
    parts: [twice("M4 -18Q6 -44 29 -42Q16 -34 14 -16"), SIDE_EARS, "M-6 29L0 45L6 29Z", LONG_FACE],
    lines: twice("M0 24L4 20"),
    spots: dots(8, -3, 2.8),
  },
  sheep: {
    parts: [SIDE_EARS, LONG_FACE, mirrored("M0 -35Q9 -42 15 -32Q28 -32 24 -21Q25 -10 13 -13Q7 -6 0 -12")],
    lines: twice("M0 24L4 20"),
    spots: dots(8, 1, 2.8),
  },
  cow: {
    parts: [
      twice("M12 -22Q30 -22 31 -41Q44 -16 17 -12"),
      twice("M17 -10Q30 -14 39 -3Q27 3 17 -2"),
      mirrored("M0 -24Q21 -25 20 -6L15 20L0 20"),
      mirrored("M0 14Q19 13 19 26Q18 37 0 37"),
    ],
    spots: dots(9, -4, 3) + dots(7, 25, 2.6),
  },
  goose: {
    parts: [
      "M-24 -35L-40 -28L-23 -25Z",
      "M-25 -26Q-28 -41 -15 -41Q-3 -39 -7 -20Q-11 -5 -8 0Q14 -8 40 -7Q36 33 0 33Q-30 32 -27 6Q-25 -6 -17 -22Z",
    ],
    lines: "M-6 12Q10 27 27 5",
    spots: dot(-17, -33, 2.4),
  },
  hen: {
    parts: [
      "M-26 -27Q-28 -41 -19 -36Q-15 -44 -11 -35Q-3 -37 -9 -25Z",
      "M-27 -24L-39 -17L-27 -13Z",
      "M-28 -14Q-31 -31 -16 -30Q-6 -28 -3 -9Q12 -2 20 -25Q42 -24 35 4Q28 31 0 31Q-32 28 -28 -14Z",
    ],
    lines: "M-10 6Q4 23 20 3M-4 32V41M7 32V41",
    spots: dot(-20, -20, 2.4),
  },
  chick: {
    parts: ["M-24 -16L-38 -10L-24 -5Z", "M-26 -10Q-26 -32 -7 -31Q10 -30 11 -8Q24 -6 33 -13Q34 30 0 31Q-28 30 -22 3Z"],
    lines: "M-4 9Q6 20 17 7M-5 32V41M6 32V41",
    spots: dot(-14, -16, 2.6),
  },
  eagle: {
    parts: [mirrored("M0 -33Q8 -32 7 -15L43 -27L38 -10L31 -7L30 2L21 3L18 11L8 11L15 34L0 39")],
    lines: twice("M11 -6L30 -15M0 16L0 30"),
  },
  frog: {
    parts: [dots(19, -19, 13), mirrored("M0 -17Q39 -17 40 8Q36 30 0 30")],
    lines: "M-25 8Q0 24 25 8",
    spots: dots(19, -22, 4.5),
  },
  fish: {
    parts: ["M-41 0Q-14 -36 22 -6L40 -20Q34 0 40 20L22 6Q-14 36 -41 0Z"],
    lines: "M-15 -12Q-8 0 -15 12",
    spots: dot(-26, -3, 2.8),
  },
  insect: {
    parts: [dot(0, -23, 10), mirrored("M0 -18Q20 -17 20 8Q17 34 0 35")],
    lines: `M0 -14V31${twice("M20 -5L34 -15M22 7L38 7M19 20L32 32M5 -32L13 -42")}`,
  },
} satisfies Record<string, Art>;
