export { isExperimentFile, readExperiment } from "./experiment-file.js";
export type { Spec } from "./job.js";
export { matchFiles, matchTargets } from "./matches.js";
export { analysisOrder } from "./order.js";
export { type AnalysisSettings, parseAmount, parseEffort, parseGoal, parsePrecision } from "./settings.js";
export { isResultFile, readResult } from "./stored.js";
export { type Contender, contender, contendersOf, distinguished, type Variation } from "./variants.js";
