export * from "./prepare.js";
