/** What a test may claim of a position. Each claim gives what is so instead, or nothing if it holds. */
import type { Match, Move, PlacedPiece } from "../../engine/index.js";
import type { Site } from "../../manifest/index.js";
import { type Claim, faultAt, type Line } from "./parse.js";
import { type Group, numbersOf, type Vocabulary, wordsOf } from "./vocabulary.js";

type Judge = (match: Match, line: Line, words: Vocabulary) => string | undefined;

const SHOWN = 24;
/** Keeps a mistyped list of counts from running for ever. */
const MOST_SEQUENCES = 10_000_000;

function listed(items: readonly string[]): string {
  return items.length === 0 ? "none" : items.slice(0, SHOWN).join(" ") + (items.length > SHOWN ? " …" : "");
}

export const legalMovesOf = (match: Match): string =>
  match.isOver
    ? "The game is over."
    : `The legal moves are: ${listed(match.legalMoves().map((move) => move.notation))}`;

const piecesOn = (match: Match, { label }: Site) => match.pieces().filter(({ site }) => site.label === label);
const total = (pieces: readonly PlacedPiece[]) => pieces.reduce((sum, { count }) => sum + count, 0);

function contents(match: Match, site: Site, marks: Group["marks"] = []): string {
  const pieces = piecesOn(match, site);
  const name = (one: PlacedPiece) => one.piece + marks.map(([mark]) => ` with ${mark} ${one[mark]}`).join("");
  const kinds = [...new Set(pieces.map(name))];
  const counts = kinds.map((kind) => `${total(pieces.filter((one) => name(one) === kind))} ${kind}`);
  return pieces.length === 0 ? `${site.label} is empty.` : `${site.label} holds ${counts.join(" and ")}.`;
}

const pieces: Judge = (match, line, words) => {
  for (const { count = 1, piece, sites, marks } of words.groups(line)) {
    const fits = (one: PlacedPiece) =>
      (piece === undefined || one.piece === piece) && marks.every(([mark, value]) => one[mark] === value);
    const wrong = sites.find((site) => total(piecesOn(match, site).filter(fits)) !== count);
    if (wrong) return contents(match, wrong, marks);
  }
  return undefined;
};

function countSequences(match: Match, counts: number[], level = 0): void {
  const moves = match.legalMoves();
  counts[level] += moves.length;
  if (level + 1 === counts.length) return;
  for (const move of moves) {
    match.play(move);
    countSequences(match, counts, level + 1);
    match.undo();
  }
}

function resultOf({ ranking }: Match): string {
  if (!ranking) return "none";
  if (ranking.length === 1) return ranking[0] === 1 ? "P1 wins" : "P1 loses";
  const best = Math.min(...ranking);
  const winners = ranking.flatMap((rank, i) => (rank === best ? `P${i + 1}` : []));
  if (winners.length === ranking.length) return "draw";
  return `${winners.join(" and ")} ${winners.length === 1 ? "wins" : "win"}`;
}

const numbers = (line: Line, what: string, found: readonly number[]) =>
  `${numbersOf(line)}` === `${found}` ? undefined : `${what} ${found.join(" ")}.`;

export const JUDGES: Readonly<Record<Claim, Judge>> = {
  legal(match, line, words) {
    const missing = wordsOf(line).find((word) => words.moves(line, word, match.legalMoves()).length === 0);
    return missing && `${missing} is not legal. ${legalMovesOf(match)}`;
  },
  illegal(match, line, words) {
    const allowed = wordsOf(line).find((word) => words.moves(line, word, match.legalMoves()).length > 0);
    return allowed && `${allowed} is legal.`;
  },
  moves(match, line, words) {
    const legal = match.legalMoves();
    if (/^\d+$/.test(line.value)) return numbers(line, "The number of legal moves is", [legal.length]);
    const named = new Set(wordsOf(line).flatMap((word) => words.moves(line, word, legal)));
    const others = legal.filter((move) => !named.has(move)).map(({ notation }) => notation);
    return JUDGES.legal(match, line, words) ?? (others.length > 0 ? `Also legal: ${listed(others)}` : undefined);
  },
  from(match, line, words) {
    const { label } = words.site(line, line.subject ?? "");
    const target = ({ from, to }: Move) => (from?.label === label && to ? to.label : []);
    const sorted = (labels: readonly string[]) => [...new Set(labels)].sort();
    const found = sorted(match.legalMoves().flatMap(target));
    const claimed = sorted(wordsOf(line).map((word) => words.site(line, word).label));
    return `${found}` === `${claimed}` ? undefined : `The moves from ${line.subject} go to: ${listed(found)}`;
  },
  sequences(match, line) {
    const claimed = numbersOf(line);
    if (claimed.some((count) => count > MOST_SEQUENCES))
      throw faultAt(line, "too-deep", `A test counts at most ${MOST_SEQUENCES} sequences.`);
    // Going one level at a time stops at the first wrong count.
    let counts: number[] = [];
    while (counts.length < claimed.length && counts.every((count, i) => count === claimed[i])) {
      counts = new Array<number>(counts.length + 1).fill(0);
      countSequences(match, counts);
    }
    return numbers(line, "The counts begin", counts);
  },
  pieces,
  only(match, line, words) {
    const groups = words.groups(line);
    const isNamed = ({ site, piece }: PlacedPiece) =>
      groups.some((group) => (group.piece ?? piece) === piece && group.sites.some(({ label }) => label === site.label));
    const stray = match.pieces().find((one) => !isNamed(one));
    return pieces(match, line, words) ?? (stray && contents(match, stray.site));
  },
  sight(match, line, words) {
    const player = Number(/^P([1-9]\d*)$/.exec(line.subject ?? "")?.[1]);
    if (!(player <= match.game.players)) throw faultAt(line, "bad-player", `The game has no player ${line.subject}.`);
    const seen = match
      .view(player)
      .pieces()
      .map(({ site, piece = "?" }) => `${piece}@${site.label}`);
    const claimed = words
      .groups(line)
      .flatMap(({ piece = "?", sites }) => sites.map(({ label }) => `${piece}@${label}`));
    const isSame = seen.every((one) => claimed.includes(one)) && claimed.every((one) => seen.includes(one));
    return isSame ? undefined : `${line.subject} sees: ${listed(seen)}`;
  },
  empty(match, line, words) {
    const sites = wordsOf(line).map((word) => words.site(line, word));
    const taken = sites.find((site) => piecesOn(match, site).length > 0);
    return taken && contents(match, taken);
  },
  mover(match, line) {
    if (!/^P\d+$/.test(line.value)) throw faultAt(line, "bad-mover", "A player is written P1, P2 and so on.");
    if (match.isOver) return "The game is over.";
    return line.value === `P${match.mover}` ? undefined : `The mover is P${match.mover}.`;
  },
  scores: (match, line) => numbers(line, "The scores are", match.scores),
  ranking: ({ ranking }, line) => (ranking ? numbers(line, "The ranking is", ranking) : "The game is not over."),
  result(match, line) {
    if (!/^(none|draw|P1 loses|P\d+ wins|P\d+( and P\d+)+ win)$/.test(line.value))
      throw faultAt(line, "bad-result", 'A result is "P1 wins", "P1 and P3 win", "P1 loses", "draw" or "none".');
    if (resultOf(match) === line.value) return undefined;
    return match.isOver ? `The result is: ${resultOf(match)}.` : "The game is not over.";
  },
};
