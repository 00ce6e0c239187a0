export { DECLARED_DICE, declaredSums } from "./declared-dice.js";
export * from "./die-moves.js";
export * from "./distance.js";
export * from "./piece-sampling.js";
export * from "./roll-first.js";
export { NO_DICE_LEFT, UNSPENT_DICE, unspentDice } from "./spent-dice.js";
