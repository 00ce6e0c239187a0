export * from "./connection.js";
export * from "./line.js";
