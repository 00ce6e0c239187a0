export type { Allowance } from "./seat.js";
export { seedOrSecret } from "./secret.js";
export { parsePlayers } from "./spec.js";
