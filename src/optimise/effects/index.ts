export { Effects, type Location } from "./effects.js";
export { effectsOf, type MovesEffects, movesEffectsOf } from "./infer.js";
