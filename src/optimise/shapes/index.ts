export { BIT_FLOOD, bitFlood } from "./bit-flood.js";
export * from "./connection.js";
export * from "./enclose.js";
export * from "./group.js";
export * from "./level-bits.js";
export { LIBERTY_SEARCH } from "./liberties.js";
export * from "./line.js";
export { LINE_BITS } from "./line-bits.js";
