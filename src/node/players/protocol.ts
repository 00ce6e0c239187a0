/** The messages between Astragal and an agent in another process. docs/tournaments.md describes them. */
import { z } from "zod";
import type { Move, OpenMemory, SavedMatch, SeenMark, SeenMove, SeenPiece } from "../../engine/index.js";

export const PROTOCOL = 1;

export interface Scene extends OpenMemory {
  readonly player: number;
  readonly mover: number;
  readonly isOver: boolean;
  readonly scores: readonly number[];
  readonly ranking?: readonly number[];
  readonly pieces: readonly SeenPiece[];
  readonly marks: readonly SeenMark[];
  readonly legalMoves: readonly Move[];
}

export interface Start {
  readonly type: "start";
  readonly protocol: number;
  readonly game: string;
  readonly players: number;
  readonly rules: string;
  readonly options: readonly string[];
  readonly asLudii: boolean;
  readonly subgames: Readonly<Record<string, string>>;
  readonly seat: number;
  readonly seed: number;
  readonly seconds?: number;
  readonly iterations?: number;
  readonly timeout: number;
}

export interface Turn extends Scene {
  readonly type: "turn" | "end";
  readonly subgame: string;
  readonly dice: readonly number[];
  /** How many moves come before those in `history`. They were all sent earlier. */
  readonly historyFrom: number;
  readonly history: readonly SeenMove[];
}

export interface Sampled extends Scene {
  readonly type: "sample";
  readonly isExact: boolean;
  /** Only if it is exact, since otherwise no moves lead to it. */
  readonly match?: SavedMatch;
}

export type Notice = Start | Turn | Sampled;

export const replySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready"), protocol: z.int() }),
  z.object({ type: z.literal("move"), move: z.string() }),
  z.object({ type: z.literal("sample"), seed: z.int().optional(), moves: z.array(z.string()).optional() }),
]);

export type Reply = z.infer<typeof replySchema>;
