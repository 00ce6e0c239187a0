/**
 * What each ludeme reads and writes, for the flow of information. One that is not listed here counts as reading a
 * secret, so a gap in these lists hides too much and never too little.
 */
import type { Use } from "../declaration.js";

const names = (list: string) => list.split(/,\s+/);

/** These read only their arguments, the shape of the board, the turn and the scores. */
export const OPEN = new Set(
  names(`+, -, *, /, %, ^, abs, min, max, =, !=, <, <=, >, >=, and, or, xor, not, if, is Even, is Odd, toInt, toBool,
    range, exact, array, arrayValue, size Array, count Sites, count Value, union, intersection, difference, expand,
    regionSite, all Sites, all Values, forEach, forEach Site, forEach Value, forEach Player, from, to, between, site,
    value, player, id, handSite, mapEntry, coord, row, column, centrePoint, count Rows, count Columns, count Cells,
    sites Board, sites Row, sites Column, sites Top, sites Bottom, sites Left, sites Right, sites Centre, sites Corners,
    sites Outer, sites Inner, sites Side, sites Hand, mover, next, prev, is Mover, is Next, is Prev, is Active, is Friend,
    is Enemy, count Players, count Active, count Moves, count Turns, count MovesThisTurn, score, then, apply, regions,
    nextPhase, start, set Amount, set RememberValue`),
);

/** Rules that leave the pieces alone. */
export const BOOKKEEPING = new Set(
  names(`and, or, if, seq, do, priority, while, apply, forEach Site, forEach Value, forEach Player, moveAgain, pass, note,
    move Pass, set NextPlayer, move Set NextPlayer, set Score, addScore, set Var, set Counter, set Pending, set Pot, bet,
    move Bet, vote, move Vote, propose, move Propose, trigger, remember Value, forget Value, select, move Select,
    set TrumpSuit, move Set TrumpSuit`),
);

/** By the aspects, any of which makes them read a secret if it is hidden. `Site` is a site that is hidden outright. */
const ON_THE_BOARD: readonly (readonly [string[], string[]])[] = [
  [names("is Empty, is Occupied, is Full, sites Empty"), ["Site", "Count"]],
  [names("who, sites Occupied"), ["Site", "Count", "Who"]],
  [
    names(
      "what, count, count Pieces, no Pieces, piece, forEach Piece, move, move Add, move Remove, move Step, move Slide",
    ),
    ["Site", "Count", "Who", "What"],
  ],
  [names("roll, count Pips, face, pips"), ["Site", "What", "Who", "State"]],
];

export function aspectsRead({ ludeme, args }: Use): readonly string[] | undefined {
  const aspects = ON_THE_BOARD.find(([readers]) => readers.includes(ludeme.name))?.[1];
  const namesKind = Object.keys(args).some((name) => name.startsWith("component") && args[name] !== undefined);
  if (args.state !== undefined || args.value !== undefined) return undefined;
  return aspects && namesKind ? [...aspects, "What"] : aspects;
}

export const LAST_MOVE = "last move";
export const PHASE = "phase";
export const TRUMPS = "trumps";
export const PIECE_RULES = "piece rules";

/** What the rules keep beside the board, with the ludemes that read and write each. */
const STORES: Readonly<Record<string, readonly [readers: string, writers: string]>> = {
  counter: ["counter", "set Counter"],
  pot: ["pot", "set Pot"],
  amounts: ["amount", "bet, move Bet, set Amount"],
  pending: ["is Pending, value Pending, sites Pending", "set Pending"],
  triggers: ["is Triggered", "trigger"],
  remembered: ["values Remembered", "remember Value, forget Value, set RememberValue"],
  regions: ["sites", "regions"],
  [TRUMPS]: ["card TrumpSuit", "set TrumpSuit, move Set TrumpSuit"],
  [PHASE]: ["phase", "nextPhase"],
  [LAST_MOVE]: ["last From, last To, is LastFrom, is LastTo, sites LastFrom, sites LastTo, is In, was Pass", ""],
};

const storesBy = (role: 0 | 1) =>
  new Map(Object.entries(STORES).flatMap(([store, lists]) => names(lists[role]).map((name) => [name, store] as const)));
const [READ, WRITTEN] = [storesBy(0), storesBy(1)];

export const variableStore = (name: unknown): string => (name === undefined ? "var" : `var ${name}`);

export const storeRead = ({ ludeme, args }: Use): string | undefined =>
  ludeme.name === "var" ? variableStore(args.name) : READ.get(ludeme.name);

export function storeWritten({ ludeme, args }: Use): string | undefined {
  if (ludeme.name === "set Var") return variableStore(args.name);
  if (ludeme.name === "forEach Die" && args.replayDouble) return variableStore(undefined);
  if (ludeme.name === "forEach Piece" || (ludeme.returns.name === "item" && args.moves)) return PIECE_RULES;
  return /^move( |$)/.test(ludeme.name) && !WRITTEN.has(ludeme.name) ? LAST_MOVE : WRITTEN.get(ludeme.name);
}
