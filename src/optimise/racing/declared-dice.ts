/**
 * Guarded specialisation: while each die stands where the equipment put it, its faces are known while compiling. Rules
 * could take a die off its site like any other piece, though hardly any do.
 */

import type { Expr } from "../../ir/index.js";
import { ir, Table } from "../../ir/index.js";
import type { Runtime } from "../../runtime/index.js";
import { biasesOf, Dice, faceOf, Pieces, Random, sumDice } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";

export const DECLARED_DICE = new FastPath("dice that are in their places need no looking up");

function areAsDeclared(rt: Runtime): Expr {
  DECLARED_DICE.take(rt);
  const dice = rt.use(Dice);
  const { stacked, fields } = rt.use(Pieces);
  const differences = dice.declared.map(({ index }, die) => {
    const place = dice.place(die);
    return fields.what
      .get(place.slot)
      .xor(index)
      .or(stacked ? place.height().xor(1) : 0);
  });
  return differences.reduce((any, one) => any.or(one), ir.int(0)).not();
}

function declaredPips(rt: Runtime, die: number, face: Expr): Expr {
  const { faces = [] } = rt.use(Dice).declared[die];
  if (faces.every((pips, i) => pips === faces[0] + i)) return face.below(faces.length).select(face.add(faces[0]), -1);
  return rt.memo(`faces ${faces}`, () => new Table(faces)).get(face);
}

/** Rolls the dice, where the module's own generator supplies chance. */
export function rollInPlace(rt: Runtime): void {
  const dice = rt.use(Dice);
  const declaredDice = () => {
    const biases = biasesOf(rt);
    const faces = rt
      .use(Random)
      .several(dice.declared.map((kind, die) => (biases[die]?.throws ?? kind.faces)?.length ?? 1))
      .map((outcome, die) => faceOf(rt, biases[die], outcome));
    const pips = faces.map((face, die) => declaredPips(rt, die, face));
    for (const [die, face] of faces.entries()) {
      dice.place(die).set("state", face, 0);
      dice.unspent.set(pips[die], die);
    }
    dice.noteRoll(faces);
    dice.addUp((die) => pips[die]);
  };
  ir.when(areAsDeclared(rt), declaredDice, () => ir.call(rt.func("roll any dice", {}, () => dice.show(dice.draw()))));
}

export const declaredSums = override(sumDice, (plain, rt) => {
  const dice = rt.use(Dice);
  ir.when(
    areAsDeclared(rt),
    () => dice.addUp((die) => declaredPips(rt, die, dice.place(die).get("state", 0))),
    () => ir.call(rt.func("add up any dice", {}, () => plain(rt))),
  );
});
