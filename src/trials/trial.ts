/** Ludii's saved trials: lines of `key=value`, with one `Move=` line for each move and all that it did. */
import { SavedMatchError } from "../engine/index.js";

/** Such as `[Add:type=Cell,to=4,what=1,decision=true]`. */
export interface TrialAction {
  readonly name: string;
  readonly fields: ReadonlyMap<string, string>;
}

export interface TrialMove {
  readonly line: number;
  readonly mover: number;
  /** Its consequences are among them. */
  readonly actions: readonly TrialAction[];
}

export interface Trial {
  readonly format: "ludii-trial";
  /** The name of the game's file, without its folders and extension. */
  readonly game: string;
  readonly options: readonly string[];
  readonly asLudii: true;
  /** The state of Ludii's generator before the set-up. */
  readonly generator: bigint;
  /** The moves of no player, which place the pieces. */
  readonly setUp: readonly TrialMove[];
  readonly moves: readonly TrialMove[];
  /** Present if the game was played to its end. */
  readonly ranking?: readonly number[];
}

export const isTrial = (text: string): boolean => /^\s*game=/.test(text);
export const isDecision = ({ fields }: TrialAction): boolean => fields.get("decision") === "true";

export function numberIn({ fields }: TrialAction, key: string): number | undefined {
  const value = Number(fields.get(key));
  return Number.isInteger(value) ? value : undefined;
}

const damaged = (line: number, cause: string) =>
  new SavedMatchError("bad-save", `The trial is damaged: ${cause}.`, line);

/** Throws `SavedMatchError`. Lines that replaying has no use for are passed over. */
export function parseTrial(text: string): Trial {
  if (!isTrial(text)) throw new SavedMatchError("bad-save", 'This is not a trial: it does not start with "game=".', 1);
  const [options, moves]: [string[], TrialMove[]] = [[], []];
  let [game, generator, inOptions] = ["", 0n, false];
  let ranking: number[] | undefined;
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const content = raw.trim();
    const [key] = content.split("=", 1);
    const value = content.slice(key.length + 1);
    if (content === "START GAME OPTIONS" || content === "END GAME OPTIONS") inOptions = content.startsWith("START");
    else if (inOptions && content !== "") options.push(content);
    else if (key === "game") game = (value.split(/[\\/]/).at(-1) ?? "").replace(/\.lud$/i, "");
    else if (key === "RNG internal state") generator = parseGenerator(value, index + 1);
    else if (key === "rankings") ranking = value.split(",").slice(1).map(Number);
    else if (key === "Move") moves.push(parseMove(value, index + 1));
  }
  if (inOptions) throw damaged(1, 'its options have no "END GAME OPTIONS"');
  const hasEnded = ranking?.length && ranking.every((rank) => rank > 0);
  return {
    format: "ludii-trial",
    game,
    options,
    asLudii: true,
    generator,
    setUp: moves.filter(({ mover }) => mover === 0),
    moves: moves.filter(({ mover }) => mover > 0),
    ...(hasEnded && { ranking }),
  };
}

/** Eight signed bytes, the lowest first. */
function parseGenerator(text: string, line: number): bigint {
  if (!/^-?\d{1,3}(,-?\d{1,3}){7}$/.test(text)) throw damaged(line, "the state of the generator is not eight bytes");
  return new DataView(Int8Array.from(text.split(","), Number).buffer).getBigUint64(0, true);
}

function parseMove(text: string, line: number): TrialMove {
  const mover = /^\[Move:mover=(\d+)[,\]]/.exec(text)?.[1];
  if (mover === undefined || !text.endsWith("]")) throw damaged(line, "this is not a whole move");
  const start = text.indexOf("actions=[");
  const items = start < 0 ? [] : text.slice(start + "actions=[".length, -2).split(/\],\s?\[(?=\w+:)/);
  return { line, mover: Number(mover), actions: items.filter((item) => item !== "").map(parseAction) };
}

function parseAction(text: string): TrialAction {
  const [name] = text.split(":", 1);
  const fields = new Map<string, string>();
  // The text of a vote may itself hold commas.
  for (const field of text.slice(name.length + 1).split(/,(?=\w+=)/)) {
    const [key] = field.split("=", 1);
    fields.set(key, field.slice(key.length + 1));
  }
  return { name, fields };
}
