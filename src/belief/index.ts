export { sampleWorld } from "./belief.js";
