import { type AbsoluteDirection, absoluteOf, isFacing, isRelation, RELATIONS, rankOf } from "../../board/index.js";
import { ir, Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { DirectionsCode, ListCode, Scope } from "../../runtime/index.js";
import {
  chooseCases,
  type Directions,
  directionsBetween,
  fixedDirections,
  fixedList,
  joinCases,
  type Origin,
  onlyCase,
  pickCase,
  Random,
  relativeDirections,
  supportedAt,
} from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { ludeme } from "../code.js";
import { staticLudeme } from "../declaration.js";
import type { Example } from "../example.js";
import { named, oneOrMore, opt } from "../signature.js";
import * as t from "../types.js";

type Names = readonly AbsoluteDirection[];

const stepping = (lud: string, gives: string): Example[] => [
  { lud, given: { start: '(place "Disc1" 5)', play: "(move Step (from 5) # (to))" }, shows: "legal", gives },
];

export const absoluteDirections = ludeme({
  name: "directions",
  returns: t.direction,
  doc: "Directions that are the same for every piece.",
  params: { absolute: oneOrMore(t.absoluteDirection) },
  examples: stepping("(directions {N E})", "B2-B3 B2-C2"),
  lower: (_, { absolute }, _origin) => fixedDirections(...absolute),
});

export const facingDirections = ludeme({
  name: "directions",
  returns: t.direction,
  doc: "Directions as the piece on the origin sees them, by default Forward. They are chosen among the board's directions `of` a relation, or with `bySite` among the origin's own. Each L or R in a word such as FLL turns on to the next of these, and BL and BR take their side from a piece that faces backwards.",
  params: {
    relative: opt(oneOrMore(t.relativeDirection), ["Forward"]),
    of: opt(named(t.relation)),
    bySite: opt(named(t.flag)),
  },
  examples: stepping("(directions {FL FR})", "B2-A3 B2-C3"),
  lower: (g, { relative, of, bySite }, origin) =>
    relativeDirections(g, origin, { names: relative, relation: of, bySite }),
});

export const directionsFromTo = ludeme({
  name: "directions",
  returns: t.direction,
  doc: "The directions of the straight lines that lead `from` one site `to` another.",
  params: { type: t.siteType, from: named(t.int), to: named(t.int) },
  examples: stepping("(directions Cell from:0 to:15)", "B2-C3"),
  lower: (g, { type, from, to }, _origin) => directionsBetween(g, type, ir.hold(from(g)), to(g)),
});

/** Puts the single directions that a relation has at the origin in the place of its name. */
function spelledOut(g: Scope, code: DirectionsCode, origin: Origin): Directions {
  const given = code(g, origin);
  const relations = RELATIONS.filter((relation) => given.cases.some((names) => names.includes(relation)));
  if (relations.length === 0) return given;
  let members = onlyCase<readonly Names[]>([]);
  for (const relation of relations)
    members = joinCases(g.rt, members, supportedAt(g, origin, relation), (all, own) => [...all, own.map(absoluteOf)]);
  return joinCases(g.rt, given, members, (names, facings) => {
    let spelled: Names = [];
    for (const name of names)
      spelled = isRelation(name) ? united(spelled, facings[relations.indexOf(name)]) : [...spelled, name];
    return spelled;
  });
}

const united = (first: Names, second: Names): Names => [
  ...first,
  ...new Set(second.filter((name) => !first.includes(name))),
];
const without = (first: Names, second: Names): Names => first.filter((name) => !second.includes(name));

const combination = (name: string, doc: string, combine: typeof united, examples: readonly Example[]) =>
  ludeme({
    name,
    returns: t.direction,
    doc,
    params: { first: t.direction, second: t.direction },
    examples,
    lower: (g, { first, second }, origin) =>
      joinCases(g.rt, spelledOut(g, first, origin), spelledOut(g, second, origin), combine),
  });

export const directionCombinations = [
  combination("union", "The directions that are in either set.", united, stepping("(union Forward W)", "B2-A2 B2-B3")),
  combination(
    "difference",
    "The directions of the `first` set that are not in the `second`.",
    without,
    stepping("(difference Forwards Diagonal)", "B2-B3"),
  ),
];

export const conditionalDirections = ludeme({
  name: "if",
  returns: t.direction,
  doc: "One set of directions if a condition holds, and another if not.",
  params: { condition: t.bool, yes: t.direction, no: t.direction },
  examples: stepping("(if (is Mover P1) N S)", "B2-B3"),
  lower: (g, { condition, yes, no }, origin) =>
    chooseCases(
      g.rt,
      condition(g),
      () => yes(g, origin),
      () => no(g, origin),
    ),
});

const MOST_DRAWS = 4096;

/** The ways to draw `count` names. Of the orders of one draw, only those that begin differently are told apart. */
function draws(names: Names, count: number): Names[] {
  if (count <= 0 || names.length === 0) return [[]];
  const subsets = (from: Names, size: number): Names[] =>
    size === 0 ? [[]] : from.flatMap((name, i) => subsets(from.slice(i + 1), size - 1).map((rest) => [name, ...rest]));
  const others = Math.min(count, names.length) - 1;
  return names.flatMap((name) => subsets(without(names, [name]), others).map((rest) => [name, ...rest]));
}

export const randomDirections = ludeme({
  name: "directions Random",
  returns: t.direction,
  doc: "`num` different directions, drawn at random from a set.",
  params: { directions: t.direction, num: named(t.int) },
  features: ["chance"],
  examples: stepping("(directions Random (directions {N E}) num:2)", "B2-B3 B2-C2"),
  lower(g, { directions, num }, origin) {
    const wanted = ir.hold(num(g));
    const { cases, which } = spelledOut(g, directions, origin);
    const sets = cases.map((names) => united([], names));
    const largest = Math.max(...sets.map((names) => names.length));
    const [least, most] = [wanted.min, wanted.max].map((bound) => Math.min(Math.max(bound, 0), largest));
    if (largest ** Math.min(most, largest / 2) > MOST_DRAWS * 16)
      throw new Fault("limit/directions", `There are too many ways to draw from ${largest} directions.`);
    const counts = Array.from({ length: most - least + 1 }, (_, i) => least + i);
    const groups = sets.flatMap((names) => counts.map((count) => draws(names, count)));
    const starts = [0];
    for (const group of groups) starts.push(starts[starts.length - 1] + group.length);
    return pickCase(g.rt, groups.flat(), () => {
      const group = which.mul(counts.length).add(wanted.atLeast(least).atMost(most).sub(least));
      const table = new Table(starts);
      const start = table.at(group);
      return start.add(g.use(Random).outcome(table.at(group.add(1)).sub(start)));
    });
  },
});

function rotationsOf(g: Scope, names: Names): number[] {
  const { topology, use } = g.board;
  const perTurn = Math.floor(topology.supported(use, "All").length / (topology.cellSides ?? Number.POSITIVE_INFINITY));
  if (perTurn < 1) throw new Fault("rules/rotations", "Rotations need a board whose cells all have the same shape.");
  const facings = names.flatMap((name) =>
    isRelation(name) ? topology.supported(use, name).map(absoluteOf) : isFacing(name) ? [name] : [],
  );
  return [...new Set(facings.map((facing) => Math.floor(rankOf(facing) / perTurn)))];
}

const rotations = {
  name: "rotations",
  params: { directions: oneOrMore(t.absoluteDirection) },
  features: ["rotations"],
} as const;

export const rotationLudemes = [
  ludeme({
    ...rotations,
    returns: t.ints,
    doc: "The rotations that make a piece face these directions.",
    examples: [{ lud: "(rotations {N E})", gives: "{0 2}" }],
    lower: (g, { directions }) => fixedList(rotationsOf(g, directions)),
  }),
  staticLudeme({
    ...rotations,
    returns: clause.rotations,
    doc: "The directions that a piece may face when it arrives. Each makes a move of its own.",
    examples: [
      {
        lud: "(rotations E)",
        given: { start: '(place "Disc1" 0)', play: "(move (from 0) (to 5 #))" },
        after: "A1-B2",
        shows: "(rotation at:5)",
        gives: "2",
      },
    ],
    build:
      ({ directions }): ListCode =>
      (g) =>
        fixedList(rotationsOf(g, directions)),
  }),
];
