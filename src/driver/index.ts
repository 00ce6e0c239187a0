export { type CompileOptions, compile } from "./compile.js";
export { runExample } from "./example.js";
export { type Evaluated, evaluate, isExpression } from "./inspect/evaluate.js";
export type { TraceStep } from "./inspect/steps.js";
export { type Explanation, explainMove, type Reason } from "./inspect/why.js";
export { buildStandalone } from "./standalone.js";
export { type TracedMove, type TraceEvent, traceMatch } from "./trace.js";
