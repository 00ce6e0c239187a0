/** Runs the example of a ludeme in the small game that it describes. */
import { build, isQueryKind, type QueryKind } from "../compiler/index.js";
import type { Match } from "../engine/index.js";
import { type Move, qualified, readChoices } from "../engine/index.js";
import { read } from "../language/index.js";
import type { Example } from "../ludemes/index.js";
import { gameOf } from "./compile.js";

const NEVER = "(if False (result Mover Win))";

/** The text of the game, the moves to play in it, and the expression to report. `category` is that of the ludeme. */
export function stageExample(
  { lud, given = {}, after = "", shows, defines = "" }: Example,
  category: string,
): { text: string; moves: string[]; report: string } {
  const fill = (text: string) => text.replaceAll("#", () => lud);
  const isPlaced = [...Object.values(given), shows].some((text) => text?.includes("#"));
  const runs = shows !== undefined && !isPlaced;
  const {
    players = "(players 2)",
    board = "(board (square 4))",
    equipment = '(piece "Disc" Each)',
    meta,
    end = NEVER,
  } = given;
  const start = `${given.start ?? ""} ${runs && category === "start rule" ? "#" : ""}`.trim();
  const usual = given.play ?? "(move Add (to (sites Empty)))";
  const moves = after.split(" ").filter(Boolean);
  const isEffect = runs && category === "moves";
  const play = isEffect ? `(if (= 0 (count Moves)) (move Pass (then #)) ${usual})` : usual;
  const metaRules = `${meta ?? ""} ${isEffect ? "(passEnd NoEnd)" : ""}`.trim();
  const rules =
    given.rules ??
    `(rules ${metaRules && `(meta {${metaRules}})`} ${start && `(start {${start}})`} (play ${play}) (end {${end}}))`;
  const text = fill(given.game ?? `(game "Example" ${players} (equipment {${board} ${equipment}}) ${rules})`);
  return { text: defines + text, moves: isEffect ? ["pass", ...moves] : moves, report: fill(shows ?? "#") };
}

const notations = (moves: readonly Move[]) =>
  moves
    .map((move) => move.notation)
    .sort()
    .join(" ");

function evaluate({ game, position }: Match, kind: QueryKind): string {
  const bytes = game.machine.query(position.state);
  if (kind === "moves") return notations(qualified(readChoices(game, bytes)).moves);
  const numbers = [...new Float64Array(bytes.buffer)];
  if (kind === "boolean") return String(numbers[0] !== 0);
  return kind === "int" || kind === "float" ? String(Number(numbers[0].toFixed(5))) : `{${numbers.join(" ")}}`;
}

const LONGEST_OUTCOME = 200;

function playOut(match: Match): string {
  let moves = 0;
  for (; !match.isOver && moves < LONGEST_OUTCOME; moves++) match.play(notations(match.legalMoves()).split(" ")[0]);
  return `${match.ranking ? `{${match.ranking.join(" ")}}` : "none"} after ${moves} moves`;
}

/** What the example gives, in the form of `Example.gives`. */
export function runExample(example: Example, category: string, optimize = true): string {
  const { text, moves, report } = stageExample(example, category);
  const source = read(text);
  const kind = example.shows === undefined && isQueryKind(category) ? category : undefined;
  const isExpression = !["legal", "ranking", "outcome"].includes(report);
  const query = isExpression
    ? { syntax: read(`${example.defines ?? ""}(game "Query" ${report})`).rules.items[1], kind }
    : undefined;
  const built = build(source, { optimize }, { query });
  const match = gameOf(source, built).start({ seed: 1 });
  for (const move of moves) match.play(move);
  if (report === "outcome") return playOut(match);
  if (built.queryKind) return evaluate(match, built.queryKind);
  return report === "legal" ? notations(match.legalMoves()) : `{${match.ranking?.join(" ") ?? ""}}`;
}
