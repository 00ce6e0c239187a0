export { playBatches, type Tally, withRunners } from "./batches.js";
