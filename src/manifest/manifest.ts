/**
 * The manifest: all that a host must know of a module besides its bytes. It is plain data that survives JSON, so it
 * holds no function, no map, and no `undefined` in a list.
 */

import type { SiteUse } from "../board/index.js";
import type { Width } from "../ir/index.js";
import type { Span } from "../language/index.js";
import type { Bias, FieldRole, Happening } from "../runtime/index.js";
import type { Attribute } from "./abi.js";
import type { ActionForm } from "./actions.js";

export type { Bias, Happening };

export interface Manifest {
  readonly name: string;
  /** The ideas of play that the game's ludemes stand for. */
  readonly concepts: readonly string[];
  readonly features: Features;
  readonly layout: Layout;
  readonly fields: Fields;
  readonly pieces: PieceStore;
  readonly dice: Dice;
  /** By the number of their function, which the first word of an item gives. */
  readonly actions: Readonly<Record<number, ActionForm>>;
  /** By the number of its function, the track that a consequence sows along. */
  readonly sownTracks: Readonly<Record<number, string>>;
  readonly endRules: readonly EndRule[];
  /** By the number that the module raises. */
  readonly faults: readonly Finding[];
  /** The name of each phase, by its place in the rules. */
  readonly phases: readonly string[];
  readonly secrecy: Secrecy;
  /** Only for a subgame of a match. */
  readonly series?: SeriesFields;
  /** Only in a build for tracing: what it reports, by the number that the host is given. */
  readonly watchPoints: readonly { readonly happening: Happening; readonly span?: RuleSpan }[];
  readonly fastPaths: readonly string[];
  readonly declinedPaths: readonly string[];
  readonly quirks: readonly Finding[];
}

export interface Features {
  /** Whether the module draws outcomes of chance. */
  readonly chance: boolean;
  /** Whether it may do so after the start. */
  readonly chanceInPlay: boolean;
  readonly hiding: boolean;
  readonly simultaneous: boolean;
  readonly puzzle: boolean;
  readonly cards: boolean;
  /** Whether the rules speak of stacks, and of counts. `PieceStore` says how the state holds them. */
  readonly stacks: boolean;
  readonly counts: boolean;
  /** Whether the rules count moves or turns. */
  readonly countsMoves: boolean;
  /** Whether a rule asks for earlier positions. */
  readonly repetition: boolean;
}

/** In a subgame, a span lies in that game's text unless it is marked as the match's. */
export interface RuleSpan extends Span {
  readonly inMatch?: true;
}

export interface EndRule {
  readonly span: RuleSpan;
  /** 0 until it fires. See `FIRED`. */
  readonly fired: Field;
  /** Whether it ranks everybody afresh, and so overrules any result before it. */
  readonly reranks: boolean;
  /** The alternatives within its conditions, by the number that `tell` gives. */
  readonly parts: readonly RuleSpan[];
}

/** Something to say about a place in the rules. */
export interface Finding {
  readonly code: string;
  readonly message: string;
  readonly span?: RuleSpan;
}

/** A number or an array in the state. */
export interface Field {
  readonly name: string;
  readonly role: FieldRole;
  readonly width: Width;
  readonly length: number;
  readonly bytes: number;
  /** -1 if the game does without it. */
  readonly address: number;
  /** What it reads as if the game does without it: one value for all items, or one for each. */
  readonly initial: number | readonly number[];
}

export const isKept = ({ address }: Field): boolean => address >= 0;

/** A list of 64-bit values that only grows, and lies outside the state's block. */
export interface Journal {
  readonly length: Field;
  readonly items: Field;
}

/** Where the state lies in the module's memory. Only the fields and journals that are kept are listed. */
export interface Layout {
  readonly fields: readonly Field[];
  readonly journals: readonly Journal[];
  /** How many rows of piece fields are in use. */
  readonly levels: Field;
  readonly starts: Readonly<Record<FieldRole, number>>;
  readonly rowBytes: number;
  /** The first address past the state and its journals. */
  readonly end: number;
}

/** The fields that a host reads, under the names that `Turn`, `Standings`, `Accounts` and `Ranks` give them. */
export interface Fields extends Readonly<Record<TurnField | SideField | "winners" | "pot", Field>> {
  /** In a puzzle: by slot, whether 0 has been entered. */
  readonly zeros?: Field;
  /** In a simultaneous game: the record of each player's move, until all have chosen. */
  readonly choices?: Field;
}

type SideField = "score" | "team" | "seat" | "rank" | "amount";
type TurnField = "mover" | "next" | "prev" | "active" | "turns" | "moves" | "phase";

/** How the state holds the pieces. Each site has a slot. */
export interface PieceStore {
  /** Whether sites hold stacks. If not, `counted` says whether a site can hold several of one piece. */
  readonly stacked: boolean;
  readonly counted: boolean;
  /** Whether pieces cover several cells of a flat game. The cells beside the anchor have a count and no piece. */
  readonly covering: boolean;
  /** The first slot of each site type in use. */
  readonly firstSlot: Readonly<Partial<Record<SiteUse, number>>>;
  /** The slot past the last, which stays empty. */
  readonly nowhere: number;
  readonly fields: Readonly<Record<Attribute, Field>>;
  /** The count at each slot, or the height of its stack. */
  readonly amount: Field;
}

/** Dice count from 0 over all the sets. */
export interface Dice {
  readonly sites: readonly number[];
  /** The pips that each has left to spend. */
  readonly unspent: Field;
  /** By die, for those that are biased. */
  readonly biases: Readonly<Record<number, Bias>>;
}

/** What a view may show. */
export interface Secrecy {
  /** The kept variables that no secret can reach. The one without a name is under "". */
  readonly variables: readonly (readonly [name: string, field: Field])[];
  /** The names of the phases, or none if a view shows no phase. */
  readonly phases: readonly string[];
  /** The marks that may be hidden on a piece that was picked in secret, so that a 0 must look like a hidden one. */
  readonly blurredMarks: readonly string[];
  /** The fields of a move that may be worked out from a secret. */
  readonly secretFields: readonly string[];
  /** The numbers of the consequences that may store a choice where it cannot be seen. */
  readonly concealing: readonly number[];
}

/** What a subgame knows of its match. */
export interface SeriesFields {
  /** The place in the match's list of the subgame at hand, and once that has been judged, of the next. */
  readonly place: Field;
  /** How many subgames have been judged. */
  readonly finished: Field;
  readonly score: Field;
  /** What passes from one subgame to the next, in the order in which the host writes it. */
  readonly carried: readonly Field[];
}
