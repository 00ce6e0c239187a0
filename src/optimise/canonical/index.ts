export type { Build, Operand } from "./build.js";
export { writtenOrder } from "./comparisons.js";
export { CANONICAL, type Rewriting } from "./rewriting.js";
