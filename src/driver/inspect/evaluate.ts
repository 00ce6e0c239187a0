/** The value of an expression in a position. */
import { build, type QueryKind } from "../../compiler/index.js";
import { type Game, IllegalMoveError, type Match, qualified, readChoices } from "../../engine/index.js";
import { Fault, type Form, LudError, read, type Source, type Syntax } from "../../language/index.js";
import { gameOf } from "../compile.js";
import { refuseSubgames, replayOn } from "./inspector.js";
import { GIVES_SITE } from "./steps.js";

export interface Evaluated {
  readonly kind: QueryKind;
  /** The value in words. */
  readonly text: string;
  /** The labels of the sites of a region, of the ends of moves, or of a number that is a site. */
  readonly sites: readonly string[];
}

/** Whether someone has typed an expression, and not a move. */
export const isExpression = (typed: string): boolean => /^\s*(?:\w+:\s*)?[("{]/.test(typed);

/** It stands as a game of its own before the real one, so that the file's defines and options are filled in. */
function parse({ origin, source, asLudii }: Game, expression: string): Syntax {
  const text = `(game "Query" ${expression.replace(/^\s*\w+:/, "")}\n)\n${origin?.text.replace(/^\ufeff/, "") ?? ""}`;
  const { items } = read(text, { options: source.chosen, asLudii }).rules;
  if (items.length !== 2) throw LudError.of(new Fault("wrong-type", "Expected one expression."));
  return items[1];
}

function checkBrackets(expression: string): void {
  const bare = expression.replace(/"[^"\n]*"|\/\/.*/g, "");
  for (const [open, close] of ["()", "{}"]) {
    const surplus = bare.split(open).length - bare.split(close).length;
    const message = `The expression has ${Math.abs(surplus)} ${surplus > 0 ? open : close} too many.`;
    if (surplus !== 0) throw LudError.of(new Fault("unbalanced", message));
  }
}

/** A ludeme can turn on a feature for the whole game, under which the same moves may do something else. */
function sameMatchOn(game: Game, match: Match): Match | undefined {
  const picture = (one: Match) => [
    ...one.pieces().map(({ site, piece, count }) => `${site.label} ${piece} ${count}`),
    ...one.history.map(({ draws }) => `[${draws}]`),
  ];
  try {
    const again = replayOn(game, match);
    return picture(again).join() === picture(match).join() ? again : undefined;
  } catch (error) {
    if (error instanceof IllegalMoveError) return undefined;
    throw error;
  }
}

const givesSite = ({ head, items: [first] }: Form) =>
  (GIVES_SITE.test(head) && !(first?.kind === "word" && first.text === "Level")) ||
  (first?.kind === "word" && GIVES_SITE.test(`${head} ${first.text}`));

function wordsOf(game: Game, kind: QueryKind, bytes: Uint8Array<ArrayBuffer>, isSite: boolean): Evaluated {
  if (kind === "moves") {
    const { moves } = qualified(readChoices(game, bytes));
    const sites = new Set(moves.flatMap(({ from, to }) => (to ?? from)?.label ?? []));
    return { kind, text: moves.map(({ notation }) => notation).join(" ") || "no moves", sites: [...sites] };
  }
  const numbers = [...new Float64Array(bytes.buffer)];
  const labels = new Map(
    game.sites
      .slots()
      .filter(([{ type }]) => type === game.equipment.use || type === "Hand")
      .map(([{ index, label }]) => [index, label]),
  );
  if (kind === "sites") {
    const text = `{${numbers.map((site) => labels.get(site) ?? site).join(" ")}}`;
    return { kind, text, sites: numbers.flatMap((site) => labels.get(site) ?? []) };
  }
  const label = isSite && labels.get(numbers[0]);
  if (label) return { kind, text: `${numbers[0]} (${label})`, sites: [label] };
  if (kind === "boolean") return { kind, text: String(numbers[0] !== 0), sites: [] };
  return { kind, text: kind === "int" || kind === "float" ? String(numbers[0]) : `{${numbers.join(" ")}}`, sites: [] };
}

/** Rejects with a `LudError`, whose place means nothing, if the expression is at fault. */
export async function evaluate(match: Match, expression: string): Promise<Evaluated> {
  refuseSubgames(match.game);
  checkBrackets(expression);
  const syntax = parse(match.game, expression);
  const source: Source = Object.create(match.game.source, {
    diagnose: { value: (fault: Fault) => LudError.of(fault) },
  });
  const built = build(source, { optimize: false }, { query: { syntax } });
  const game = gameOf(source, built, await WebAssembly.compile(built.bytes));
  const again = sameMatchOn(game, match);
  if (!again || !built.queryKind) {
    const message =
      "The expression needs something that the game lacks, such as stacks, with which this match would have gone otherwise.";
    throw LudError.of(new Fault("unsupported", message));
  }
  const isSite = syntax.kind === "form" && givesSite(syntax);
  return wordsOf(game, built.queryKind, game.machine.query(again.position.state), isSite);
}
