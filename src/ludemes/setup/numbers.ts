import { ir, Table } from "../../ir/index.js";
import { ludeme } from "../code.js";
import { numberOf, type Role, role } from "../roles.js";
import { opt } from "../signature.js";
import * as t from "../types.js";

const OWNS_PIECES = /^(?:Neutral|Shared|Mover|Next|Prev|P[1-8])$/;
const isLatePlayer = (name: Role) => /^P(?:9|1\d)$/.test(name);

export const idOfName = ludeme({
  name: "id",
  returns: t.int,
  doc: "The number of the container or piece with exactly this name, or -1.",
  params: { name: t.string },
  examples: [{ lud: '(id "Disc2")', gives: "2" }],
  lower({ equipment: { containers, pieces } }, { name }) {
    return ir.int([...containers, ...pieces.slice(1)].find((one) => one.name === name)?.index ?? -1);
  },
});

export const idOfRole = ludeme({
  name: "id",
  returns: t.int,
  doc: "The number of a player or, with a `name`, of the first of their pieces whose name contains it. It is -1 if there is none.",
  params: { name: opt(t.string), role },
  examples: [
    { lud: "(id Next)", gives: "2" },
    { lud: '(id "King" Next)', given: { equipment: '(piece "Pawn" Each) (piece "King" Each)' }, gives: "4" },
  ],
  lower(g, { name, role: who }) {
    if (name === undefined) return numberOf(g, who);
    if (who === "Player") {
      g.rt.quirk("quirk/id-player", "with the role Player this gives the player's number, whatever the name");
      return numberOf(g, who);
    }
    if (isLatePlayer(who)) g.rt.quirk("quirk/id-late-player", "no piece is found for a player after P8");
    if (!OWNS_PIECES.test(who)) return ir.int(-1);
    const { pieces, players } = g.equipment;
    const first = (_: unknown, owner: number) =>
      pieces.findIndex((piece) => piece.index > 0 && piece.owner === owner && piece.name.includes(name));
    return g.rt.memo(`id ${name}`, () => new Table(Array.from({ length: players + 2 }, first))).get(numberOf(g, who));
  },
});
