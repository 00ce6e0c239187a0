import type { WalkStep } from "../../board/index.js";
import type { TilePath } from "../../runtime/index.js";
import { staticLudeme } from "../declaration.js";
import { role } from "../roles.js";
import { category, list, named, oneOrMore, opt } from "../signature.js";
import * as t from "../types.js";
import { checkBetween } from "./names.js";
import { item, type PiecePlan } from "./types.js";

const MOST_SIDES = 16;
const MOST_SLOTS = 100;
const MOST_PIPS = 16;

const flips = category<readonly [number, number]>("flips", "The two sides of a piece that can be turned over.");
const path = category<TilePath>("path", "A line on a tile.");

const whole = named(t.integer);
const behaviour = {
  flips: opt(flips),
  moves: opt(t.moves),
  maxState: opt(whole),
  maxCount: opt(whole),
  maxValue: opt(whole),
};
const example = (lud: string, shows: string, gives: string) => ({ lud, given: { equipment: "#" }, shows, gives });

export const pieceLudeme = staticLudeme({
  name: "piece",
  returns: item,
  doc: "A kind of piece, by default one for each player, with the way it faces and the moves that `(forEach Piece)` finds for it. Its name gains its owner's number.",
  params: { name: t.string, role: opt(role, "Each"), facing: opt(t.facing), ...behaviour },
  examples: [
    {
      lud: '(piece "Pawn" Each N (move Step Forward (to if:True)))',
      given: { equipment: "#", start: '(place "Pawn1" 0)', play: "(forEach Piece)" },
      shows: "legal",
      gives: "A1-A2",
    },
  ],
  build: (plan) => ({ piece: { ...plan, form: "piece" as const } }),
});

export const tileLudeme = staticLudeme({
  name: "tile",
  returns: item,
  doc: "A piece that fills its cell, by default a shared one. Walks give the shapes of one that covers several cells, and paths the lines drawn on it.",
  params: {
    name: t.string,
    role: opt(role, "Shared"),
    walks: opt(oneOrMore(t.walk)),
    sides: opt(named(t.integer, "numSides")),
    slots: opt(named(list(t.integer))),
    slotsPerSide: opt(whole),
    paths: opt(list(path)),
    ...behaviour,
  },
  atMostOne: [["slots", "slotsPerSide"]],

  concepts: ["Tile"],
  examples: [example('(tile "Bar" Each {F})', '(id "Bar" P2)', "2")],
  build({ slotsPerSide = 1, slots = new Array<number>(MOST_SIDES).fill(slotsPerSide), ...plan }) {
    for (const count of slots) checkBetween("The slots on a side", count, 0, MOST_SLOTS);
    checkBetween("The sides of a tile", plan.sides ?? 0, 0, MOST_SIDES);
    return { piece: { ...plan, slots, form: "tile" as const } };
  },
});

export const pathLudeme = staticLudeme({
  name: "path",
  returns: path,
  doc: "A line of a `colour` between two sides of a tile, counted clockwise from the top. Where a side has several slots, it names one.",
  params: {
    from: whole,
    slotFrom: opt(named(t.integer, "slotsFrom"), 0),
    to: whole,
    slotTo: opt(named(t.integer, "slotsTo"), 0),
    colour: whole,
  },
  examples: [
    {
      lud: "(path from:0 to:2 colour:1)",
      given: { equipment: '(tile "Road" {#})', start: '(place "Road" {0 4})' },
      shows: "(is SidesMatch 4)",
      gives: "true",
    },
  ],
  build: (line) => line,
});

export const flipsLudeme = staticLudeme({
  name: "flips",
  returns: flips,
  doc: "The two states that `(flip)` exchanges.",
  params: { one: t.integer, other: t.integer },
  examples: [
    {
      lud: "(flips 1 2)",
      given: {
        equipment: '(piece "Disc" Neutral #)',
        start: '(place "Disc0" 0 state:1)',
        play: "(move Pass (then (flip 0)))",
      },
      after: "pass",
      shows: "(state at:0)",
      gives: "2",
    },
  ],
  build: ({ one, other }) => [one, other] as const,
});

export const dieLudeme = staticLudeme({
  name: "die",
  returns: item,
  doc: "A die that is a piece like any other, with faces from 1 up. For dice that are rolled, see `(dice ...)`.",
  params: { name: t.string, role, numFaces: whole, facing: opt(t.facing), moves: opt(t.moves) },
  features: ["chance"],
  examples: [example('(die "Cube" Each numFaces:6)', '(id "Cube" P2)', "2")],
  build: ({ numFaces, ...plan }) => ({ piece: { ...plan, form: "die" as const, faces: countedFaces(numFaces, 1) } }),
});

export const componentLudeme = staticLudeme({
  name: "component",
  returns: item,
  doc: "A piece that covers several cells, with every property spelt out: walks, facing, moves and its highest state, count and value.",
  params: {
    name: t.string,
    role,
    walks: list(t.walk),
    facing: t.facing,
    moves: t.moves,
    maxState: t.integer,
    maxCount: t.integer,
    maxValue: t.integer,
  },
  examples: [example('(component "Bar" P2 {{F}} N (move Pass) 3 1 0)', '(id "Bar" P2)', "1")],
  build: (plan) => ({ piece: { ...plan, form: "piece" as const } }),
});

const MOST_FACES = 100;

export const checkFaces = (count: number): number => checkBetween("The faces of a die", count, 1, MOST_FACES);

export const countedFaces = (count: number, first: number): number[] =>
  Array.from({ length: checkFaces(count) }, (_, i) => first + i);

/** Each half of a domino covers a square of four cells. */
const DOMINO_WALK = [..."FRFRFLFLFRFRF"] as WalkStep[];

const domino = (plan: Pick<PiecePlan, "name" | "role" | "faces" | "moves">): PiecePlan => ({
  ...plan,
  form: "domino",
  sides: 4,
  walks: [DOMINO_WALK],
});

export const dominoLudeme = staticLudeme({
  name: "domino",
  returns: item,
  doc: "One domino, with the pips on its two halves. It covers two cells by four.",
  params: { name: t.string, role, value: whole, value2: whole, moves: opt(t.moves) },
  concepts: ["Domino"],
  examples: [example('(domino "Domino25" Shared value:2 value2:5)', '(id "Domino25")', "1")],
  build: ({ value, value2, ...plan }) => ({ piece: domino({ ...plan, faces: [value, value2] }) }),
});

export const dominoesLudeme = staticLudeme({
  name: "dominoes",
  returns: item,
  doc: "A shared set of dominoes with every pair of pips from 0 to `upTo`, by default 6.",
  params: { upTo: opt(whole, 6) },
  concepts: ["Domino"],
  examples: [example("(dominoes)", '(id "Domino66")', "28")],
  build({ upTo }) {
    const pips = countedFaces(checkBetween("The highest number on a domino", upTo, 0, MOST_PIPS) + 1, 0);
    const pairs = pips.flatMap((low) => pips.slice(low).map((high) => [low, high]));
    return { dominoes: pairs.map((faces) => domino({ name: `Domino${faces.join("")}`, role: "Shared", faces })) };
  },
});
