export { conceptsOf, detect, observe, withEntry } from "./detect.js";
export { type Agreement, agreementByFamily, Similarity } from "./similar.js";
export { type Concept, parseTaxonomy, type Taxonomy } from "./taxonomy.js";
