export * from "./repeats.js";
export * from "./step-table.js";
