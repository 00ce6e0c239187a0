/** The actions that change what stands on a site. */
export * from "./piece-changes.js";
export * from "./piece-moves.js";
