export * from "./accounts.js";
export * from "./identity.js";
export * from "./lists.js";
export * from "./messages.js";
export * from "./scores.js";
