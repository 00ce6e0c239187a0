export * from "./add.js";
export * from "./changes.js";
export { isPipsMatch, sitesLineOfPlay, takeDomino } from "./dominoes.js";
export * from "./from-to.js";
export * from "./large.js";
export { sitesPlayable } from "./playable.js";
export * from "./remove.js";
export * from "./select.js";
export * from "./settings.js";
