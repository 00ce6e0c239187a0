export { YamlFile } from "./document.js";
export { parseEntry, parseSources } from "./read.js";
export { CATALOGUE_VERSION, entrySchema } from "./schema.js";
