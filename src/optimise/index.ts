export { CANONICAL } from "./canonical/index.js";
export { FAST_PATHS, OVERRIDES } from "./registry.js";
