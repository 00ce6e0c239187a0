export * from "./empty-list.js";
export { mirroring } from "./mirrors.js";
export { INCREMENTAL_HASH, incrementalHash } from "./piece-hash.js";
export * from "./repetition-filter.js";
export * from "./trait-sets.js";
export * from "./undo-log.js";
