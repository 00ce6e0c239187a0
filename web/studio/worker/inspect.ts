/** Questions about a position of the match on the board. */
import { evaluate, explainMove, isExpression, traceMatch } from "../../../src/driver/index.js";
import { type Game, loadMatch, type SavedMatch } from "../../../src/engine/index.js";
import type { Variant } from "../keeping/drafts.js";
import { compileVariant } from "./rules.js";

/** Most questions are about the same rules as the last, and their build for tracing is kept with the game. */
let last: { readonly key: string; readonly game: Promise<Game> } | undefined;

async function matchAt(variant: Variant, saved: SavedMatch, ply: number) {
  const key = JSON.stringify(variant);
  if (last?.key !== key) last = { key, game: compileVariant(variant) };
  const match = loadMatch(await last.game, saved);
  for (let at = saved.moves.length; at > ply; at--) match.undo();
  return match;
}

export const trace = async (variant: Variant, saved: SavedMatch, ply: number, moves: number) =>
  traceMatch(await matchAt(variant, saved, ply), { last: moves });

export async function ask(variant: Variant, saved: SavedMatch, ply: number, question: string) {
  const match = await matchAt(variant, saved, ply);
  return isExpression(question) ? evaluate(match, question) : explainMove(match, question);
}
