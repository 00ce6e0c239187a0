export { type Agent, type AgentName, type AgentOptions, createAgent } from "./ai/agent.js";
export type { MoveReport, Report } from "./ai/search.js";
export { type Solution, type SolveOptions, solve, UnsolvableError, type Value } from "./ai/solver/solve.js";
export { type AnalyseOptions, analyse } from "./analysis/analyse.js";
export { compareAnalyses } from "./analysis/compare.js";
export type { AgentChoice } from "./analysis/experiment/agents.js";
export type { Analysis, Comparison, Difference, Rung, Strength } from "./analysis/result.js";
export type { Mean, Rate } from "./analysis/statistics/intervals.js";
export {
  type EvidenceRow,
  evidenceCsv,
  evidenceGeoJson,
  evidenceOf,
  sourcesOf,
} from "./catalogue/collection/evidence.js";
export { joinGames, type Listing, type RulesFile } from "./catalogue/collection/listing.js";
export { filterGames, type GameFilter, searchGames } from "./catalogue/collection/search.js";
export { type LudSummary, type Origin, summarise } from "./catalogue/collection/summary.js";
export { type Point, parsePoints } from "./catalogue/entries/coordinates.js";
export { type DateRange, formatDates, parseDates } from "./catalogue/entries/dates.js";
export type { Finding } from "./catalogue/entries/document.js";
export { type EntryContext, parseEntry, parseSources, type Reading } from "./catalogue/entries/read.js";
export type { Citation, Entry, Evidence, RulesetRecord, SourceRecord } from "./catalogue/entries/schema.js";
export { type Imported, importDump } from "./catalogue/import/dlp.js";
export { describeSource } from "./catalogue/sources/describe.js";
export { toBibtex, toCslJson } from "./catalogue/sources/export.js";
export { ValueError } from "./catalogue/text.js";
export { type CompileOptions, compile } from "./driver/compile.js";
export { buildStandalone } from "./driver/standalone.js";
export { type TracedMove, type TraceEvent, traceMatch } from "./driver/trace.js";
export type { DiceSource } from "./engine/chance.js";
export type { Change } from "./engine/changes.js";
export { type Build, Game, type StartOptions } from "./engine/game.js";
export { IllegalMoveError, Match, type PlayedMove } from "./engine/match.js";
export type { Move } from "./engine/moves.js";
export type { Note } from "./engine/notes.js";
export type { PlacedPiece } from "./engine/pieces.js";
export type { PlayoutOptions, PlayoutResult } from "./engine/playouts.js";
export { loadMatch, parseSavedMatch, rulesHash, type SavedMatch, SavedMatchError, saveMatch } from "./engine/saved.js";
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
export { loadGame } from "./loader/load.js";
export { type PackedGame, PackedGameError } from "./manifest/packed.js";
export type { Site } from "./manifest/sites.js";
export {
  type Drawing,
  type DrawOptions,
  drawMatch,
  drawPiece,
  type Heat,
  type Picture,
  toSvg,
  withHeat,
} from "./render/index.js";
export { parseRecording, type Recording, type Replay, replay } from "./trials/replay.js";
