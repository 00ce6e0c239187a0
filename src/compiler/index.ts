export { type BuildChoice, type Built, build } from "./build.js";
export { constantsOf } from "./constants.js";
export { type Probe, type Probing, probingOf } from "./probes.js";
export { isQueryKind, type QueryKind } from "./query.js";
export { Matcher } from "./resolve-match.js";
export { leavesOf, type Signature, Vocabulary } from "./resolve-vocabulary.js";
export { VERSION } from "./standalone/contract.js";
export { buildStandaloneModule } from "./standalone/index.js";
export { buildMatch, type FindSubgame, findSubgames, type SubgameTexts } from "./subgames.js";
