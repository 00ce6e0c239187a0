export { newFolder } from "./folder.js";
export type { Finished, Spec, Summary } from "./job.js";
export { TOURNAMENT_SECONDS, tournamentField, tournamentOrder } from "./order.js";
export { inWords, type MatchEntry, type Results } from "./results.js";
export { tournamentJson, writeTournament } from "./write.js";
