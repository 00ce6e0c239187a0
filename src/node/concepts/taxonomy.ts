import { readFileSync } from "node:fs";
import { parseTaxonomy, type Taxonomy } from "../../catalogue/concepts/index.js";

let taxonomy: Taxonomy | undefined;

export const taxonomyText = (): string => readFileSync(new URL("../../../data/concepts.yaml", import.meta.url), "utf8");

/** The taxonomy that ships with Astragal. */
export function bundledTaxonomy(): Taxonomy {
  taxonomy ??= parseTaxonomy(taxonomyText());
  return taxonomy;
}
