export * from "./clauses.js";
