export * from "./connection.js";
export * from "./group.js";
export * from "./groups.js";
export * from "./line.js";
export * from "./loop.js";
export * from "./path.js";
export * from "./pattern.js";
export * from "./tree.js";
