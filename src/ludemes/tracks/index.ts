export * from "./sites.js";
export * from "./steps.js";
