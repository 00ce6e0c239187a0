export * from "./arithmetic.js";
export * from "./combinations.js";
export * from "./edits.js";
export * from "./figures.js";
export * from "./tilings.js";
export * from "./transforms.js";
