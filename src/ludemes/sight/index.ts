export * from "./ahead.js";
export * from "./around.js";
export * from "./distances.js";
export * from "./lines.js";
export * from "./passed.js";
