export * from "./captures.js";
export * from "./holes.js";
export * from "./in-place.js";
export * from "./pouring.js";
