export { sampleWorld } from "./belief.js";
export { sampleBy } from "./deadline.js";
