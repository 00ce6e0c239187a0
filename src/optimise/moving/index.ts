export * from "../regions/sieve.js";
export { BITBOARDS } from "./mobility.js";
export { RAY_MASKS } from "./ray-masks.js";
