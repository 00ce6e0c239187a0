export { thenClause } from "./clauses/clauses.js";
export type { To } from "./clauses/types.js";
export * as clause from "./clauses/types.js";
export { argsOf, evaluated, facetsOf, registerOf, useOf } from "./code.js";
export { doLudeme, following, offerNext } from "./control/ahead.js";
export { forEachKind, forEachPiece, offerOfGroup, offerOfGroups, type PieceGroup } from "./control/each-piece.js";
export { farthestOf, isAlwaysKept, maxDistance, offerFarthest } from "./control/farthest.js";
export { maxMoves, movesAhead, needsMeasuring } from "./control/most.js";
export {
  allCombinations,
  andList,
  andPair,
  append,
  firstWithMoves,
  fuseMoves,
  ifMoves,
  orList,
  orPair,
  priority,
} from "./control/operators.js";
export { PieceVisitor } from "./control/piece-visitor.js";
export { canMoveLudeme, noMoves, WRITES_STALEMATE } from "./control/questions.js";
export { isThreatened } from "./control/threats.js";
export { passing } from "./control/turns.js";
export { boundedCountOf } from "./counting.js";
export { type Declaration, declares, type Feature, type Ludeme, someUse, type Use } from "./declaration.js";
export { forEachDie, offerWithPips, roll } from "./dice/moves.js";
export { waysAmong, waysToSpend } from "./dice/spending.js";
export type { Example } from "./example.js";
export { formatSignature, formatType } from "./format.js";
export { noteRepeatedRemovals } from "./graph/repeats.js";
export { type MatchDescription, match, type Subgame } from "./matches/types.js";
export { arraySize, eachResult, eachValue, results } from "./math/lists.js";
export {
  allOf,
  atLeast,
  atMost,
  both,
  comparable,
  eitherOfTwo,
  equalSites,
  equals,
  greaterThan,
  ifCondition,
  isEven,
  isOdd,
  lessThan,
  not,
  notEquals,
  oneOf,
  unequalSites,
} from "./math/logic.js";
export { forEachValue, offerAtEachSite } from "./math/loops.js";
export { sitesWhere } from "./math/region-algebra.js";
export { countSites, holdsAtEverySite, isIn, isSiteOf } from "./math/region-queries.js";
export { regionRegister } from "./math/registers.js";
export { lastEnds, lastTarget } from "./memory/last-move.js";
export { isVisited } from "./memory/pending.js";
export { changeVariable } from "./memory/variables.js";
export { custodial, forEachCustodialRadial, type LineRules } from "./movement/captures.js";
export { forEachEnd, lastTo, type Start, startingFrom } from "./movement/common.js";
export { forEachDirection } from "./movement/each-direction.js";
export { captureAround, enclose, needsOneWall } from "./movement/enclose.js";
export { forEachHopRadial, hop } from "./movement/hop.js";
export { leap } from "./movement/leap.js";
export { forEachLanding, passageOfShot, shoot } from "./movement/shoot.js";
export { offerSlide, slide, slideAlongRadials, slideOnto } from "./movement/slide.js";
export { step } from "./movement/step.js";
export { sitesHolding, tally } from "./pieces/census.js";
export { sitesEmpty, toppedBy } from "./pieces/regions.js";
export { kindOf } from "./pieces/selection.js";
export { sizeStack, who } from "./pieces/site.js";
export { add, countOf, forEachTarget, kindsOf, offerLayings } from "./placing/add.js";
export { flip } from "./placing/changes.js";
export {
  forEachOrigin,
  fromTo,
  offerRelayings,
  seesEarlierTarget,
  type Transfer,
  targetsOf,
} from "./placing/from-to.js";
export { moversPiece } from "./placing/offer.js";
export { forEachVictim, remove } from "./placing/remove.js";
export { offerSelections, offerSite, select, selectable } from "./placing/select.js";
export { markSetters } from "./placing/settings.js";
export { isEnemy, isMover, isNext, isPrev, mover, next } from "./players/identity.js";
export { reads } from "./reading.js";
export { LUDEME_FAMILIES, LUDEMES } from "./registry.js";
export { enemiesOf, type Who } from "./roles.js";
export { gameLudeme, startLudeme } from "./rules/game.js";
export { leadsToNewPosition } from "./rules/meta.js";
export { endRule, type GameDescription, game } from "./rules/types.js";
export { LINES_FROM_ABOVE } from "./setup/assemble.js";
export { ownedSitesAfresh, sitesOfName, sitesOfPlayer } from "./setup/regions.js";
export { siteOrLast } from "./shapes/arguments.js";
export { countGoals, type Goal, meets, reachesGoals } from "./shapes/connection.js";
export { countLiberties, groupAt, sizeGroup } from "./shapes/group.js";
export { countGroups, type GroupRules, searchGroup, seedsOfGroups } from "./shapes/groups.js";
export { scanLine, scanLines } from "./shapes/line.js";
export type { Kinds } from "./shapes/line-query.js";
export { lineByLevel, type Stacks } from "./shapes/stacked-line.js";
export { sitesMeeting } from "./sieve.js";
export { sitesAtDistance, withPiecesOf } from "./sight/around.js";
export { reachInLudii, sitesWithin } from "./sight/distances.js";
export { sitesDirection, sitesLineOfSight } from "./sight/lines.js";
export { NO_WAY, type Roaming, roam, stepRulesOf, stepsToNearest } from "./sight/roaming.js";
export { type Reach, spread, storeReached } from "./sight/spread.js";
export { type Args, either, list, type Param, type Params, type Type, type ValueOf, words } from "./signature.js";
export { checkComparedSets } from "./slips/compared-sets.js";
export { checkWrittenSites } from "./slips/written-sites.js";
export { addCapture, capture } from "./sowing/captures.js";
export { SOWING } from "./sowing/feature.js";
export { type SeedRules, type Sowing, sowOnward, sowOrigin, walkHoles } from "./sowing/seeds.js";
export { sow, sowAndCapture } from "./sowing/sow.js";
export { finishSetup, prepareEquipment } from "./start/index.js";
export { ludemesMeaning, SYNONYMS } from "./synonyms.js";
export { siteOnTrack, trackSiteMove } from "./tracks/steps.js";
export { emptySites, exactly, type FreeSite, type TruthSet, unionOf } from "./truth-sets.js";
export * as t from "./types.js";
export { constant, constantOf, literalOf } from "./types.js";
