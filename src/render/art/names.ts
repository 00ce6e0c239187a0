/** Which art a name calls for. Names come from pieces and from the images that the metadata asks for. */
import type { Art } from "./art.js";
import { BEASTS } from "./beasts.js";
import { CHESSMEN } from "./chessmen.js";
import { SIGNS, THINGS } from "./things.js";

/** Round pieces, which are shaded and not drawn in outline. */
export const TOKENS = ["counter", "double", "starred", "stone", "ball", "seed", "dot"] as const;
export type Token = (typeof TOKENS)[number];

export type Motif =
  | { readonly family: "token"; readonly name: Token }
  | { readonly family: "chessman" | "beast" | "thing" | "sign"; readonly name: string; readonly art: Art };

type Name = Token | keyof (typeof CHESSMEN & typeof BEASTS & typeof THINGS & typeof SIGNS);

const SYNONYMS: { readonly [N in Name]?: string } = {
  counter: "marker piece man checker draught token urpiece discflat attacker defender guard thrall",
  double: "doublecounter",
  starred: "counterstar jarl dux",
  stone: "pebble",
  ball: "marble",
  seed: "bean",
  pawn: "soldier zu fuhyo byeong jol senetpiece foot",
  rook: "castle tower hisha",
  knight: "horse ma keima rider cavalier donkey zebra",
  bishop: "kakugyo",
  shah: "kingnocross general jiang osho han cho emperor",
  commoner: "mann prince",
  ferz: "fers shi sa advisor adviser counsellor minister",
  wazir: "vizier",
  elephant: "alfil xiang sang",
  chancellor: "empress",
  archbishop: "cardinal princess",
  jester: "fool",
  leopard: "jaguar panther cheetah",
  cat: "mountainlion puma",
  wolf: "coyote hyena jackal",
  dog: "hound",
  hare: "rabbit",
  rat: "mouse",
  sheep: "lamb",
  cow: "bull ox calf minotaur",
  goose: "geese duck swan",
  hen: "chicken",
  eagle: "bird crow vulture hawk falcon horus",
  frog: "toad",
  fish: "seal",
  insect: "ant beetle bug",
  human: "hunter person musketeer father mother gnome theseus",
  ship: "boat",
  warship: "battleship cruiser destroyer carrier submarine",
  cannon: "pao po artillery catapult",
  wheel: "chariot ju cha wagon",
  plane: "fighter bomber",
  lance: "kyosha spear",
  sword: "knife broadsword",
  bow: "archer crossbow",
  house: "town base",
  tree: "forest",
  rock: "rubble",
  sheet: "paper",
  burst: "hit",
  splash: "miss",
  disc: "circle",
  square: "tile",
  diamond: "rhombus",
  hex: "hexagon",
  flower: "rosette",
  thincross: "senetcross",
  waves: "water",
  knot: "knotsquare knottriangle",
  ankh: "ankhwaset",
  strokes2: "2lines 2flags 2humanknee",
  strokes3: "3lines 3flags 3nefer 3bird",
};

const FAMILIES = { chessman: CHESSMEN, beast: BEASTS, thing: THINGS, sign: SIGNS };

const MOTIFS = new Map<string, Motif>([
  ...TOKENS.map((name) => [name, { family: "token", name }] as const),
  ...(["chessman", "beast", "thing", "sign"] as const).flatMap((family) =>
    Object.entries<Art>(FAMILIES[family]).map(([name, art]) => [name, { family, name, art }] as const),
  ),
]);
for (const [name, synonyms] of Object.entries(SYNONYMS)) {
  const motif = MOTIFS.get(name);
  if (motif) for (const synonym of synonyms.split(" ")) MOTIFS.set(synonym, motif);
}

export const withoutExtension = (name: string): string => name.replace(/\.svg$/i, "");

/** `GoldGeneral_left` gives Gold, General and left. */
export const wordsIn = (name: string): string[] => name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\d+/gu) ?? [];

/** The art of exactly this name, whatever its letter case. */
export const motifNamed = (name: string): Motif | undefined =>
  MOTIFS.get(wordsIn(withoutExtension(name)).join("").toLowerCase());

/** Failing the whole name, its last word that has art: a `WhiteTiger` is a tiger. */
export const motifFor = (name: string): Motif | undefined =>
  motifNamed(name) ?? wordsIn(withoutExtension(name)).map(motifNamed).findLast(Boolean);
