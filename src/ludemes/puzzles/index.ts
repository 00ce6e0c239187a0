export * from "./constraints.js";
export * from "./for-all.js";
export * from "./satisfy.js";
