export * from "./automove.js";
export * from "./end.js";
export * from "./game.js";
export * from "./meta.js";
export * from "./pyramids.js";
