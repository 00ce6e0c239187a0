export { captioned } from "./cards.js";
export { type Journey, journeys } from "./changes.js";
export { diceOf } from "./dice.js";
export { findMove, listed } from "./notation.js";
export type { About, Alternative, Calls, Frame, Rules, Setup, Step, Trouble, Turn } from "./protocol.js";
export { Compiler } from "./rules.js";
export { movesToTell, sceneOf } from "./screen.js";
export { encodeShipped } from "./shipped.js";
export { headline, lastMove, seatName, sideName } from "./status.js";
