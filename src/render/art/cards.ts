/** Playing cards: their names, their faces and their back. The suits are paths, since fonts draw them as emoji. */
import { CARD_TYPES, type Card, type Equipment } from "../../manifest/index.js";
import type { Shape } from "../drawing.js";
import { BLUE, INK, lighter, RED } from "../palette.js";
import { box, label, line, ORIGIN, path, posed, type Spot, stroke } from "../shapes.js";
import { dot, dots, mirrored } from "./art.js";

export const [CARD_WIDTH, CARD_HEIGHT] = [68, 96];
const STOCK = "#fffdf7";
const STEM = "M0 4Q2 38 18 46H-18Q-2 38 0 4Z";

const SUITS = [
  { name: "clubs", sign: "♣", ink: INK, parts: [dot(0, -24, 22) + dots(24, 10, 22) + dot(0, 2, 12), STEM] },
  { name: "spades", sign: "♠", ink: INK, parts: [mirrored("M0 -48C14 -26 44 -12 44 12C44 36 10 40 0 14"), STEM] },
  { name: "diamonds", sign: "♦", ink: RED, parts: [mirrored("M0 -48Q16 -20 38 0Q16 20 0 48")] },
  { name: "hearts", sign: "♥", ink: RED, parts: [mirrored("M0 -22C8 -52 46 -46 46 -14C46 10 14 26 0 46")] },
];

function indexOf({ type }: Card): string {
  const number = CARD_TYPES.indexOf(type);
  return type === "Joker" ? "Jk" : number >= 2 && number <= 10 ? String(number) : type[0];
}

/** Such as `10♥`. A suit beyond the usual four goes by its number, as in `K/5`. */
export const cardSymbol = (card: Card): string => indexOf(card) + (SUITS[card.suit - 1]?.sign ?? `/${card.suit}`);

export const suitName = (suit: number): string => SUITS[suit - 1]?.name ?? `suit ${suit}`;

export const cardInWords = ({ type, suit }: Card): string => `${type.toLowerCase()} of ${suitName(suit)}`;

/** Whether all the kinds of piece of an owner, or of anyone, are cards. */
export function holdsOnlyCards({ pieces }: Equipment, owner: number | undefined): boolean {
  const kinds = pieces.filter(
    (kind) => kind.form !== "none" && kind.form !== "die" && kind.owner === (owner ?? kind.owner),
  );
  return kinds.length > 0 && kinds.every(({ card }) => card);
}

const blank = () => box(ORIGIN, CARD_WIDTH, CARD_HEIGHT, 6, { fill: STOCK, ...stroke(lighter(INK, 0.25), 1.6) });

/** Its index is in the left quarter, which stays in view in a fan. */
export function cardFace(card: Card): Shape[] {
  const suit = SUITS[card.suit - 1];
  const ink = suit?.ink ?? BLUE;
  const pip = (at: Spot, size: number) =>
    suit
      ? posed(
          suit.parts.map((part) => path(part, { fill: ink })),
          { at, scale: size / 100 },
        )
      : [label(at, String(card.suit), 0.9 * size, ink)];
  const index = indexOf(card);
  return [
    blank(),
    label({ x: -21, y: -33 }, index, index.length > 1 ? 18 : 22, ink, { "font-weight": 700, "letter-spacing": -1 }),
    ...pip({ x: -21, y: -12 }, 18),
    ...pip({ x: 10, y: 20 }, 38),
  ];
}

export function cardBack(): Shape[] {
  const lattice = [-26, 0, 26].map((y) => `M0 ${y - 13}L20 ${y}L0 ${y + 13}L-20 ${y}Z`).join("");
  return [
    blank(),
    box(ORIGIN, CARD_WIDTH - 9, CARD_HEIGHT - 9, 3, { fill: BLUE }),
    line(lattice, lighter(BLUE, 0.55), 1.6),
  ];
}
