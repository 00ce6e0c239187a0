export * from "./dilation.js";
export * from "./early-exit.js";
export * from "./filters.js";
export * from "./fusion.js";
export * from "./membership.js";
export * from "./memoised.js";
export * from "./piece-sets.js";
export * from "./sieve.js";
