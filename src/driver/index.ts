export { type CompileOptions, compile } from "./compile.js";
export { runExample } from "./example.js";
export { buildStandalone } from "./standalone.js";
export { type TracedMove, type TraceEvent, traceMatch } from "./trace.js";
