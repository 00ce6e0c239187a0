export * from "./ahead.js";
export * from "./each-piece.js";
export { maxDistance } from "./farthest.js";
export * from "./most.js";
export { allCombinations, append, ifMoves, joins, priority, randomMoves, randomRule } from "./operators.js";
export * from "./questions.js";
export * from "./threats.js";
export * from "./turns.js";
