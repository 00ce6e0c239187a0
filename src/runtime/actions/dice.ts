/** Rolling, turning and spending dice. */
import { type Expr, type Int, ir } from "../../ir/index.js";
import { Dice } from "../state/dice.js";
import { type Action, action } from "./action.js";

const at = (site: Int) => ({ from: site, to: site });

/** Operand `face0` is the face that the first die turns up, and so on. `last` is the site of the last die. */
const rollDice = action<{ last: Int; [face: `face${number}`]: Int }>({
  name: "roll",
  sites: ({ last }) => at(last),
  apply(rt, operands) {
    const dice = rt.use(Dice);
    dice.show(dice.sites.map((_, die) => operands[`face${die}`]));
  },
});

export const rolling = ({ sites }: Dice, faces: readonly Expr[]): Action =>
  rollDice({ last: sites.at(-1) ?? -1, ...Object.fromEntries(faces.map((face, die) => [`face${die}`, face])) });

/** Lets a double be played again. Ludii turns each die that has such a face to it, which fits only pips that count from 1. */
export const repeatDouble = action<{ last: Int; face: Int }>({
  name: "repeat double",
  sites: ({ last }) => at(last),
  apply(rt, { face }) {
    const dice = rt.use(Dice);
    if (!rt.options.asLudii) return dice.makeReady();
    for (const die of dice.sites.keys()) ir.when(face.below(dice.faceCount(die)), () => dice.turn(die, face));
  },
});

/** Spends the dice whose bits are set in `which`, counted from die number `first`. `last` is the site of the last, and `pips` is what they show together. */
export const spendDice = action<{ last: Int; first: Int; which: Int; pips: Int }>({
  name: "spend dice",
  sites: ({ last }) => at(last),
  apply(rt, { first, which }) {
    ir.eachBit(which, (bit) => rt.use(Dice).unspent.set(0, first.add(bit)));
  },
});
