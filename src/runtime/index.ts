export { type Action, Actions, action, type Description, type SiteName, type Variant } from "./actions/action.js";
export { setTrumpSuit, showCard } from "./actions/cards.js";
export { repeatDouble, rolling, spendDice } from "./actions/dice.js";
export type { Mark, Marks } from "./actions/handling.js";
export { forgetValue, rememberValue, setCounter, setPending, setVariable } from "./actions/memory.js";
export {
  addPiece,
  copyPiece,
  moveCount,
  movePiece,
  moveStack,
  promotePiece,
  removePiece,
  selectSite,
  setCount,
  setHidden,
  setTrait,
} from "./actions/pieces.js";
export {
  addScore,
  note,
  propose,
  setAmount,
  setPlayerValue,
  setPot,
  setScore,
  setTeam,
  trigger,
  vote,
} from "./actions/players.js";
export { dropSeed } from "./actions/sowing.js";
export { setNext, storePosition } from "./actions/turn.js";
export { directionsBetween, facingOf, followsLastMove, relativeDirections, supportedAt } from "./bearings.js";
export { type Directions, fixedDirections, type Origin, type Reach, SMALL_BOARD } from "./board.js";
export { type Cases, chooseCases, joinCases, mapCases, onlyCase, pickCase } from "./cases.js";
export type {
  BoolCode,
  Code,
  DirectionsCode,
  FloatCode,
  IntCode,
  ListCode,
  MovesCode,
  RangeCode,
  RegionCode,
} from "./code.js";
export { afterwards, filterMoves, holdsAfter, type MoveTest } from "./cycle/afterwards.js";
export { addExports, type GameExports } from "./cycle/exports.js";
export {
  addPass,
  addSwap,
  canMove,
  findStalemate,
  generateMoves,
  isLegal,
  listLegal,
  maySwap,
  needsTesting,
  offerMoves,
  passesTests,
  passIfNone,
  pervasiveRules,
  pickLegal,
  playRule,
} from "./cycle/legal.js";
export type { PaintExports } from "./cycle/painting.js";
export { inPhaseOf } from "./cycle/phases.js";
export { MOVE_LIMIT, play, playMove, TURN_LIMIT } from "./cycle/play.js";
export { playoutStep, playRandomMove, randomEnds, TRAIL_WORDS } from "./cycle/playout.js";
export { activeAfter, type Explain, FIRED, Ranks } from "./cycle/ranks.js";
export { addReferee, decideMatch, type RefereeExports, SUBGAME_LIMIT } from "./cycle/referee.js";
export type { GameRules, MetaRule, NextPhase, Phase, Rules } from "./cycle/rules.js";
export { Series, SUBGAME } from "./cycle/series.js";
export { simulation } from "./cycle/simulation.js";
export { afterAllMoves, Round, simultaneous } from "./cycle/simultaneous.js";
export { addTelling, type TellingExports } from "./cycle/telling.js";
export * as Compiled from "./equipment.js";
export {
  CARD_TYPES,
  type Card,
  type Container,
  type Equipment,
  type Hint,
  type NamedMap,
  type NamedRegion,
  type PieceKind,
  REGION_FAMILIES,
  type RegionFamily,
  type TilePath,
} from "./equipment.js";
export { Footprints } from "./footprints.js";
export { LEVEL_LOOPS, LevelLeak } from "./level-leak.js";
export { checkpointing, hasMove, trial, withMoves } from "./moves/lookahead.js";
export { Makers, SIMULTANEOUS } from "./moves/makers.js";
export type { SinkMode } from "./moves/mode.js";
export { ASKS_BETWEEN, carriesPassed, Passed, passOver } from "./moves/passed.js";
export { callAction, callConsequence, loggingOf, runAction, runAsLast, runItems } from "./moves/perform.js";
export { afterPrefix } from "./moves/prefix.js";
export {
  FLAGS,
  flagsOf,
  HEADER,
  type Header,
  headerWords,
  MoveList,
  MoveRecord,
  SITE_TYPES,
  storeHeader,
} from "./moves/record.js";
export { prefixOf, Sink, type Writing, writeConsequence } from "./moves/sink.js";
export { Streams } from "./moves/streams.js";
export { MoveWriter } from "./moves/writer.js";
export { outlined } from "./outline.js";
export { type Builder, type Overridable, type Overrides, overridable, type Replacement } from "./overridable.js";
export { PROBING, type Probe, Probes } from "./probes.js";
export { CHANCE_IN_PLAY, FRACTION_GRAIN, mix, Random } from "./random.js";
export { beforeWrite, OUT_OF_ROOM, type PlayFault, Runtime } from "./runtime.js";
export { REGISTERS, type Register, Scope } from "./scope.js";
export { NO_SECRETS, type Secrecy } from "./secrecy.js";
export { buildList, maskList, valuesList } from "./sets/computed-lists.js";
export { fixedList, type IntList, includes, listOf } from "./sets/int-list.js";
export { countNumbers, numbersOf } from "./sets/numbers.js";
export { Region } from "./sets/region.js";
export { Regions, SiteSet } from "./sets/regions.js";
export { hiddenFrom, withState } from "./sets/trait-sets.js";
export { eachUnclaimed, flood, floodWithin, Links, ownedBy } from "./shapes/flood.js";
export { type Arms, Lines } from "./shapes/lines.js";
export { findRing, type Ring, trimmed } from "./shapes/rings.js";
export { endsOf, NodeValues, Subgraph } from "./shapes/subgraph.js";
export { followPaths, isTile } from "./shapes/tile-paths.js";
export { bridges, isCovered, isStepVisible } from "./shapes/visibility.js";
export { Accounts } from "./state/accounts.js";
export { type Bias, biasesOf, faceOf, throwFace } from "./state/bias.js";
export { CARDS, Cards } from "./state/cards.js";
export { Dice, hasDice, REPLAYS_DOUBLES, sumDice } from "./state/dice.js";
export { Dominoes, LINE_OF_PLAY, MATCHED_PIPS } from "./state/dominoes.js";
export { Entries, PUZZLE } from "./state/entries.js";
export { Ghosts, LATE_REMOVALS, LONGEST_CHAINS, PILE_MOVES, PROMOTIONS } from "./state/ghosts.js";
export { hashOfWords } from "./state/hash.js";
export { LastMove } from "./state/last-move.js";
export { Field, type FieldRole, type FieldSpec, type Journal, Layout, ROLES } from "./state/layout.js";
export { notify, type PieceObserver } from "./state/observers.js";
export { PassRuns } from "./state/pass-runs.js";
export { Pending } from "./state/pending.js";
export { ORDERED_PIECES, PieceOrder } from "./state/piece-order.js";
export { emptySitesOf, LATER_PILES, Pieces } from "./state/pieces.js";
export { Place, vacate } from "./state/place.js";
export { Remembered } from "./state/remembered.js";
export { Removals } from "./state/removals.js";
export {
  hasOccurred,
  positionHash,
  REPETITIONS,
  Repetition,
  type RepetitionKind,
  recordPosition,
  repetitionFeature,
} from "./state/repetition.js";
export { Standings } from "./state/standings.js";
export { STACK_MOVES, Strays } from "./state/strays.js";
export { TrackPlaces } from "./state/track-places.js";
export { type Attribute, HIDINGS, MARKS, TRAITS, type Trait } from "./state/traits.js";
export { COUNTS_MOVES, playerBit, Turn } from "./state/turn.js";
export { Variables } from "./state/variables.js";
export { Visited } from "./state/visited.js";
export { Votes } from "./state/votes.js";
export { type Route, Tracks } from "./tracks.js";
export { type Happening, Watcher } from "./watcher.js";
