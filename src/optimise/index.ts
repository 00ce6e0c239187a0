export { FAST_PATHS, OVERRIDES } from "./registry.js";
