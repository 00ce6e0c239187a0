export * from "./afterwards.js";
export * from "./lone-move.js";
export * from "./longest.js";
export * from "./many-kinds.js";
export * from "./operators.js";
export * from "./pieces.js";
export * from "./variable-first.js";
export { wholeConsequence } from "./whole.js";
export * from "./witness.js";
