export * from "./boards.js";
export * from "./containers.js";
export * from "./equipment.js";
export * from "./maps.js";
export * from "./numbers.js";
export * from "./pieces.js";
export * from "./regions.js";
export * from "./tiles.js";
