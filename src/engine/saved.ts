/** Saved matches: the moves in notation and the outcomes of chance, which replay the same whatever the seed. */
import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import { LudError, type Source, type Syntax } from "../language/index.js";
import type { Game, StartOptions } from "./game.js";
import { IllegalMoveError, type Match } from "./match.js";
import { type Note, notesUpTo } from "./notes.js";

const FORMAT = "astragal-match";
const VERSION = 2;

// The functional form of zod, since the whole of it would be a quarter of what a page loads before it can play.
const natural = z.int().check(z.nonnegative());
const draws = z.optional(z.array(natural));
const envelope = z.object({ format: z.literal(FORMAT), version: z.int() });
const schema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  game: z.string(),
  rules: z.string(),
  options: z.array(z.string()),
  asLudii: z.boolean(),
  draws,
  moves: z.array(z.object({ move: z.string(), draws })),
  notes: z.optional(z.array(z.object({ at: natural, feeling: z.optional(z.string()), text: z.string() }))),
});

/** A plain value, ready for `JSON.stringify`. */
export interface SavedMatch {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly game: string;
  /** See `rulesHash`. */
  readonly rules: string;
  /** The `Category/Item` in force for every category: what to compile the game with. */
  readonly options: readonly string[];
  /** Whether it was played with Ludii's bugs, as all matches of version 1 were. */
  readonly asLudii: boolean;
  /** The outcomes of chance before the first move. */
  readonly draws?: readonly number[];
  readonly moves: readonly { readonly move: string; readonly draws?: readonly number[] }[];
  readonly notes?: readonly Note[];
}

export class SavedMatchError extends Error {
  override readonly name = "SavedMatchError";

  constructor(
    readonly code: "bad-save" | "save-version" | "other-rules",
    message: string,
    /** Where in the file the fault lies, if that is known. */
    readonly line?: number,
  ) {
    super(message);
  }
}

/**
 * A fingerprint of the expanded rules. Layout, comments, metadata and encoding do not change it. It guards against
 * mistakes, not against forgery.
 */
export const rulesHash = ({ source, subgames }: Game): string =>
  hashOf([source, ...subgames.map((game) => game.source)]);

/** `rulesHash` without compiling: of a game's source, then those of any subgames. */
export function hashOf(sources: readonly Source[]): string {
  const lanes = Uint32Array.of(0x811c9dc5, 0x9e3779b9);
  const add = (text: string) => {
    for (let i = 0; i <= text.length; i++) {
      const unit = i < text.length ? text.charCodeAt(i) : 0x10000;
      lanes[0] = Math.imul(lanes[0] ^ unit, 0x01000193);
      lanes[1] = Math.imul(lanes[1] ^ (lanes[1] >>> 15) ^ lanes[0], 0x2c1b3c6d);
    }
  };
  const visit = (node: Syntax): void => {
    add(`${node.label ?? ""}:${node.kind}`);
    if ("items" in node) {
      add(`${node.kind === "form" ? node.head : ""} ${node.items.length}`);
      node.items.forEach(visit);
    } else add(node.text);
  };
  for (const { rules } of sources) visit(rules);
  return Array.from(lanes, (lane) => lane.toString(16).padStart(8, "0")).join("");
}

const ifAny = (outcomes: readonly number[]) => (outcomes.length > 0 ? { draws: [...outcomes] } : {});

export function saveMatch({ game, firstDraws, history }: Match, notes: readonly Note[] = []): SavedMatch {
  return {
    format: FORMAT,
    version: VERSION,
    game: game.name,
    rules: rulesHash(game),
    options: [...game.source.chosen],
    asLudii: game.asLudii,
    ...ifAny(firstDraws),
    moves: history.map((played) => ({ move: played.move.notation, ...ifAny(played.draws) })),
    ...(notes.length > 0 && { notes: notesUpTo(notes, history.length) }),
  };
}

/** Checks the shape of a saved match, given as a value or as JSON text, and brings it up to date. Throws `SavedMatchError`. */
export function parseSavedMatch(data: unknown): SavedMatch {
  const value = typeof data === "string" ? parseJson(data) : data;
  const head = envelope.safeParse(value);
  if (!head.success) throw new SavedMatchError("bad-save", "This is not a saved match.");
  const { version } = head.data;
  if (version < 1 || version > VERSION) {
    const message = `This match was saved in format ${version}, and this Astragal reads formats 1 to ${VERSION}.`;
    throw new SavedMatchError("save-version", message);
  }
  const parsed = schema.safeParse(version === 1 ? { ...Object(value), version: VERSION, asLudii: true } : value, {
    error: en().localeError,
  });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new SavedMatchError("bad-save", `The saved match is damaged at ${path.join(".")}. ${message}.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw new SavedMatchError("bad-save", "This is not a saved match: it is not valid JSON.");
  }
}

/** The game as a record was played: with Ludii's bugs or without. Throws `SavedMatchError`. */
export function asRecorded(game: Game, { asLudii }: Pick<SavedMatch, "asLudii">): Game {
  try {
    return game.inMode(asLudii);
  } catch (error) {
    if (!(error instanceof LudError)) throw error;
    const mode = asLudii ? "with Ludii's bugs" : "as its rules were written";
    throw new SavedMatchError(
      "other-rules",
      `This match was played ${mode}, and these rules cannot be. ${error.message}`,
    );
  }
}

/**
 * Replays a saved match, so that it can also be undone. `chance` rules what follows. If the match's `asLudii` is not
 * the game's, and the rules meet a bug of Ludii's, they are compiled again. Throws `SavedMatchError`.
 */
export function loadMatch(given: Game, data: unknown, chance: Omit<StartOptions, "draws"> = {}): Match {
  const saved = parseSavedMatch(data);
  if (saved.rules !== rulesHash(given)) throw new SavedMatchError("other-rules", mismatch(given, saved));
  const game = asRecorded(given, saved);
  const match = replaying("the start", () => game.start({ ...chance, draws: saved.draws }));
  expectDraws("the start", saved.draws, match.firstDraws);
  for (const [i, { move, draws }] of saved.moves.entries()) replaying(`move ${i + 1}`, () => match.play(move, draws));
  for (const [i, played] of match.history.entries()) expectDraws(`move ${i + 1}`, saved.moves[i].draws, played.draws);
  return match;
}

function mismatch({ name, source }: Game, saved: SavedMatch): string {
  if (saved.game !== name) return `This is a match of ${saved.game}, not of ${name}.`;
  const others = saved.options.filter((option) => !source.chosen.includes(option));
  if (others.length > 0) return `This match was played with other options: ${others.join(", ")}.`;
  return `The rules of ${name} have changed since this match was saved.`;
}

const damaged = (step: string, cause: string) =>
  new SavedMatchError("bad-save", `The saved match is damaged at ${step}: ${cause.replace(/(?<![.?])$/, ".")}`);

function replaying<T>(step: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof IllegalMoveError || error instanceof RangeError ? damaged(step, error.message) : error;
  }
}

/** Missing outcomes would be drawn anew, and silently give another match. */
function expectDraws(step: string, saved: readonly number[] = [], used: readonly number[]): void {
  if (saved.length !== used.length)
    throw damaged(step, `it holds ${saved.length} outcomes of chance, and the rules draw ${used.length}`);
}
