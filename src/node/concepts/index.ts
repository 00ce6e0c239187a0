export { indexConcepts } from "./collected.js";
export { profileOf } from "./profile.js";
export { bundledTaxonomy } from "./taxonomy.js";
