export * from "./deal.js";
export * from "./facts.js";
export * from "./loops.js";
export * from "./place.js";
export * from "./place-random.js";
export * from "./prepare.js";
export * from "./set.js";
