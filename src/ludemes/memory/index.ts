export { lastEnds } from "./last-move.js";
export * from "./pending.js";
export * from "./remembered.js";
export * from "./variables.js";
