export * from "./early-exit.js";
