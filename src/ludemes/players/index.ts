export * from "./accounts.js";
export { countActive, countPlayers, formTeam, mover, next, playerTests, prev, swapPlayers } from "./identity.js";
export * from "./lists.js";
export * from "./messages.js";
export * from "./scores.js";
