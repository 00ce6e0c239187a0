export { mayDraw, mayReadVisited, mayWriteStalemate, searchesTheTurn } from "./declared.js";
export { Effects, type Location } from "./effects.js";
export { effectsOf, type MovesEffects, movesEffectsOf } from "./infer.js";
