export * from "./dealing.js";
export * from "./equipment.js";
export * from "./play.js";
export * from "./readers.js";
