export * from "./census.js";
export * from "./finding.js";
export * from "./hidden.js";
export * from "./regions.js";
export * from "./site.js";
export * from "./stacks.js";
