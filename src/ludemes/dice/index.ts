export * from "./moves.js";
export * from "./readers.js";
