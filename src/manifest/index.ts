export {
  type Attribute,
  FLAGS,
  FRACTION_GRAIN,
  type GameExports,
  HEADER,
  HIDINGS,
  MARKS,
  type Mark,
  MOST_ROOM,
  MOVE_LIMIT,
  OUT_OF_ROOM,
  type PaintExports,
  type RefereeExports,
  STACKS,
  SUBGAME_LIMIT,
  TRAIL_WORDS,
  TRAITS,
  type Trait,
  TURN_LIMIT,
} from "./abi.js";
export {
  type ActionForm,
  type Description,
  fillTemplate,
  handlesPieces,
  markSetBy,
  qualifyingOperands,
  type SiteName,
  type SiteTemplate,
  spendsDice,
} from "./actions.js";
export { type Constants, graphicRegions, packConstants, unpackConstants } from "./constants.js";
export {
  CARD_TYPES,
  type Card,
  type Container,
  type Equipment,
  type Hint,
  type PieceKind,
  packEquipment,
  unpackEquipment,
} from "./equipment.js";
export { type Hiding, namesakesOf, stemsOf, TRUMP_SUIT, veilsOf } from "./hiding.js";
export {
  type Bias,
  type Field,
  type Fields,
  type Finding,
  type Happening,
  isKept,
  type Journal,
  type Layout,
  type Manifest,
  type PieceStore,
  type RuleSpan,
  type Secrecy,
  type SeriesFields,
} from "./manifest.js";
export { inNotation, inQualifier, type MoveParts, notate, QUALIFIERS, type Qualifier } from "./notation.js";
export { blame, type MatchOrigin, type Origin, readSubgame, withinMatch } from "./origin.js";
export { type PackedGame, PackedGameError, type PackedManifest, seal, unseal } from "./packed.js";
export { type Site, Sites } from "./sites.js";
