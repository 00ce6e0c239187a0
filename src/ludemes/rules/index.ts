export * from "./end.js";
export * from "./game.js";
export * from "./meta.js";
