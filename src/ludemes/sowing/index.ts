export * from "./sow.js";
