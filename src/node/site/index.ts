export { findingsOf } from "./findings.js";
export type { Content, Island, Resource, Site } from "./model.js";
export { builtAssets, openPortal, type Portal } from "./open.js";
export { checkSite, writeSite } from "./write.js";
