/** `astragal/node`: the parts of the package that need a file system. */

export { InputError, type Problem } from "../tooling/index.js";
export { type Computation, type Computed, computeAll } from "./collection/compute.js";
export { type CatalogueFile, readCatalogueFile } from "./collection/entries.js";
export { type Collection, type CollectionOptions, openCollection } from "./collection/open.js";
export { type Edition, earlierEditions } from "./editions/stored.js";
export { readGame } from "./load.js";
