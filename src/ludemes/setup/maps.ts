import { type Expr, ir, Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { IntCode, NamedMap, Scope } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { staticLudeme } from "../declaration.js";
import { byRole, roleOrInt } from "../roles.js";
import { anyOf, category, list, mapped, opt, words } from "../signature.js";
import * as t from "../types.js";
import { isCoordinate } from "./names.js";
import { item } from "./types.js";

const pair = category<NamedMap["pairs"][number]>("pair", "A key and its value.");

const SIDES = {
  CentreSite: "Centre",
  LeftSite: "Left",
  RightSite: "Right",
  Topsite: "Top",
  BottomSite: "Bottom",
} as const;
const LANDMARKS = [...(Object.keys(SIDES) as (keyof typeof SIDES)[]), "FirstSite", "LastSite"] as const;

const landmark = mapped(words("landmark", LANDMARKS), (name): IntCode => {
  return ({ board: { topology, use } }) => {
    const type = use === "Vertex" ? use : "Cell";
    if (name === "FirstSite") return ir.int(0);
    return ir.int(name === "LastSite" ? topology.count(type) - 1 : (topology.region(type, SIDES[name]).at(0) ?? -1));
  };
});

const siteAt =
  (label: string): IntCode =>
  ({ board }) =>
    ir.int(board.topology.siteAt(board.use, label) ?? -1);

const siteOrPiece = (text: string): IntCode =>
  isCoordinate(text)
    ? siteAt(text)
    : (g) => ir.int(g.equipment.pieces.findIndex((piece) => piece.index > 0 && piece.name === text));

const roleNumber = mapped(byRole, (who) => who.number);

export const pairLudeme = staticLudeme({
  name: "pair",
  returns: pair,
  doc: "An entry of a map. A role stands for its number, a label for its site, and a value may also name a piece or a landmark.",
  params: {
    key: anyOf(t.int, roleNumber, mapped(t.string, siteAt)),
    value: anyOf(t.int, roleNumber, mapped(t.string, siteOrPiece), landmark),
  },
  examples: [{ lud: '(pair P2 "B2")', given: { equipment: "(map {#})" }, shows: "(mapEntry P2)", gives: "5" }],
  build: (entry) => entry,
});

const name = opt(t.string, "Map");
const mapExample = (lud: string) => [{ lud, given: { equipment: "#" }, shows: '(mapEntry "Goal" 2)', gives: "15" }];

export const mapOfPairs = staticLudeme({
  name: "map",
  returns: item,
  doc: "A table from numbers to numbers, which `(mapEntry ...)` reads.",
  params: { name, pairs: list(pair) },
  examples: mapExample('(map "Goal" {(pair P1 3) (pair P2 LastSite)})'),
  build: (map) => ({ map }),
});

export const mapOfLists = staticLudeme({
  name: "map",
  returns: item,
  doc: "A table that takes each of the keys to the value in the same place.",
  params: { name, keys: list(t.int), values: list(t.int) },
  examples: mapExample('(map "Goal" {1 2} {3 15})'),
  build({ keys, values, ...map }) {
    if (keys.length !== values.length)
      throw new Fault("bad-equipment", `This map has ${keys.length} keys but ${values.length} values.`);
    return { map: { ...map, pairs: keys.map((key, i) => ({ key, value: values[i] })) } };
  },
});

function entriesOf(g: Scope, map: NamedMap): ReadonlyMap<number, number> {
  const open = g.rt.memo("maps being read", () => new Set<NamedMap>());
  // A map that reads a map sees none of its own entries.
  if (open.has(map)) return new Map();
  return g.rt.memo(map, () => {
    const fixed = (code: IntCode) => {
      const value = t.constantOf(g, code);
      if (value !== undefined) return value;
      throw new Fault("bad-equipment", `An entry of the map "${map.name}" depends on the state of play.`);
    };
    open.add(map);
    const entries = map.pairs.map(({ key, value }) => [fixed(key), fixed(value)] as const);
    open.delete(map);
    return new Map(entries.filter((entry) => !entry.includes(-1)));
  });
}

/** Keys that span more than this are searched for, since a table would be mostly gaps. */
const DENSEST_SPAN = 1 << 16;

function lookupIn(entries: ReadonlyMap<number, number>): (key: Expr) => Expr {
  const keys = [...entries.keys()].sort((a, b) => a - b);
  const low = Math.min(0, keys[0] ?? 0);
  const span = (keys.at(-1) ?? -1) - low + 1;
  if (span <= DENSEST_SPAN) {
    const table = new Table(
      Array.from({ length: span }, (_, i) => entries.get(low + i) ?? low + i),
      0,
    );
    return (key) =>
      key
        .sub(low)
        .below(span)
        .select(table.get(key.sub(low)), key);
  }
  const [sorted, values] = [new Table(keys), new Table(keys.map((key) => entries.get(key) ?? key))];
  return (key) => {
    if (key.constant !== undefined) return ir.int(entries.get(key.constant) ?? key.constant);
    const found = ir.search(-1, (answer) =>
      ir.range(0, keys.length, (i) => ir.when(sorted.at(i).eq(key), () => answer(i))),
    );
    return found.lt(0).select(key, values.get(found));
  };
}

export const mapEntry = ludeme({
  name: "mapEntry",
  returns: t.int,
  doc: "The value of a key in the named map, or in the first map that has it. A key without a value gives itself.",
  params: { name: opt(t.string), key: roleOrInt },
  examples: [{ lud: "(mapEntry Mover)", given: { equipment: "(map {(pair P1 7) (pair P2 9)})" }, gives: "7" }],
  lower(g, a) {
    const lookup = g.rt.memo(`map ${JSON.stringify(a.name)}`, () => {
      const maps = g.equipment.maps.filter((map) => a.name === undefined || map.name === a.name);
      const entries = maps.toReversed().flatMap((map) => [...entriesOf(g, map)]);
      return lookupIn(new Map(entries));
    });
    return lookup(ir.hold(a.key.number(g)));
  },
});
