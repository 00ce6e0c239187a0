export { type Agent, type AgentName, type AgentOptions, createAgent } from "./ai/agent.js";
export type { MoveReport, Report } from "./ai/search.js";
export { type Solution, type SolveOptions, solve, UnsolvableError, type Value } from "./ai/solver/solve.js";
export type { DiceSource } from "./engine/chance.js";
export type { Change } from "./engine/changes.js";
export { type Build, type CompileOptions, compile, Game, type StartOptions } from "./engine/game.js";
export { IllegalMoveError, Match, type PlayedMove } from "./engine/match.js";
export type { Move } from "./engine/moves.js";
export type { PlayoutOptions, PlayoutResult } from "./engine/playouts.js";
export { loadMatch, parseSavedMatch, rulesHash, type SavedMatch, SavedMatchError, saveMatch } from "./engine/saved.js";
export type { PlacedPiece, Site } from "./engine/sites.js";
export { type TracedMove, type TraceEvent, traceMatch } from "./engine/trace.js";
export { parseRecording, type Recording, type Replay, replay } from "./engine/trials/replay.js";
export type { Sample, SeenMove, View } from "./engine/view.js";
export type { SeenMark, SeenPiece } from "./engine/views/sight.js";
export {
  type Choice,
  type Diagnostic,
  decode,
  LudError,
  type Metadata,
  type Outline,
  outline,
} from "./language/index.js";
