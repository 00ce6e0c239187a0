export * from "./angles.js";
export * from "./coordinates.js";
export * from "./counts.js";
export * from "./regions.js";
export * from "./relations.js";
