import { ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { fixedNumber, numberOf, role } from "../roles.js";
import { opt } from "../signature.js";
import * as t from "../types.js";
import { numberNamedLike, unknownName } from "./names.js";

const ONE_OWNER = /^(?:Neutral|Shared|Mover|Next|Prev|Player|P\d+)$/;

function unknownPiece({ rt, equipment }: Scope, name: string): void {
  const { message, suggestion } = unknownName("piece", name, equipment.pieces.slice(1));
  rt.slip("unknown-piece", message, suggestion);
}

export const idOfName = ludeme({
  name: "id",
  returns: t.int,
  doc: "The number of the container or piece with exactly this name.",
  params: { name: t.string },
  examples: [{ lud: '(id "Disc2")', gives: "2" }],
  lower(g, { name }) {
    const { containers, pieces } = g.equipment;
    const found = [...containers, ...pieces.slice(1)].find((one) => one.name === name);
    if (!found) unknownPiece(g, name);
    return ir.int(found?.index ?? -1);
  },
});

export const idOfRole = ludeme({
  name: "id",
  returns: t.int,
  doc: "The number of a player or, with a `name`, of their piece of that name, or else of their first whose name contains it. It is -1 for a player who has none.",
  params: { name: opt(t.string), role },
  examples: [
    { lud: "(id Next)", gives: "2" },
    { lud: '(id "King" Next)', given: { equipment: '(piece "Pawn" Each) (piece "King" Each)' }, gives: "4" },
  ],
  lower(g, { name, role: who }) {
    if (name === undefined) return numberOf(g, who);
    const { rt, equipment } = g;
    const { pieces, players } = equipment;
    const fixed = fixedNumber(who, players);
    const holders = pieces.filter((piece) => piece.index > 0 && piece.name.includes(name)).map(({ owner }) => owner);
    if (holders.length === 0) unknownPiece(g, name);
    else if (!ONE_OWNER.test(who))
      rt.slip(
        "unknown-piece",
        `${who} is no single owner, so this names no piece.`,
        "Use a role such as Mover or Shared.",
      );
    else if ((who === "Neutral" || who === "Shared") && !holders.some((owner) => owner === fixed))
      rt.slip("unknown-piece", `No piece called "${name}" is ${who}.`);
    if (!ONE_OWNER.test(who)) return ir.int(-1);
    if (
      who === "Player" &&
      rt.followsBug("quirk/id-player", "with the role Player, Ludii gives the player's number, whatever the name")
    )
      return numberOf(g, who);
    if (/^P(?:9|1\d)$/.test(who) && rt.followsBug("quirk/id-late-player", "Ludii finds no piece for a player after P8"))
      return ir.int(-1);
    return numberNamedLike(rt, name, numberOf(g, who));
  },
});
