/** Which legal moves a recorded decision may stand for. */
import type { Game, Move } from "../engine/index.js";
import type { Site } from "../manifest/index.js";
import { numberIn, type TrialAction } from "./trial.js";

/** Our kind of move for each of Ludii's actions, and the fields that hold its site and its detail. */
const KINDS = new Map<string, { kind: string; to?: string; detail?: string }>([
  ["Move", { kind: "move" }],
  ["StackMove", { kind: "move" }],
  ["Copy", { kind: "move" }],
  ["Add", { kind: "add" }],
  ["Insert", { kind: "add" }],
  ["Promote", { kind: "promote" }],
  ["Remove", { kind: "remove" }],
  ["Select", { kind: "select" }],
  ["Pass", { kind: "pass" }],
  ["Swap", { kind: "swap" }],
  ["NextInstance", { kind: "next" }],
  ["SetNextPlayer", { kind: "next", detail: "player" }],
  ["SetState", { kind: "set state", detail: "state" }],
  ["SetRotation", { kind: "set rotation", detail: "rotation" }],
  ["SetValue", { kind: "set value", detail: "value" }],
  ["Set", { kind: "set", to: "var", detail: "value" }],
  ["Bet", { kind: "bet", detail: "bet" }],
  ["Vote", { kind: "vote", detail: "vote" }],
  ["Propose", { kind: "propose", detail: "proposition" }],
]);
const KNOWN_KINDS = new Set([...KINDS.values()].map(({ kind }) => kind));

export interface RecordedSite {
  readonly type: string | undefined;
  readonly index: number;
}

export function siteIn(action: TrialAction, end: "from" | "to"): RecordedSite | undefined {
  const index = numberIn(action, end === "to" ? (KINDS.get(action.name)?.to ?? end) : end);
  const type = action.fields.get(end === "to" ? "typeTo" : "typeFrom") ?? action.fields.get("type");
  return index === undefined || index < 0 ? undefined : { type, index };
}

export const pieceIn = (game: Game, action: TrialAction): string | undefined =>
  game.equipment.pieces[numberIn(action, "what") ?? -1]?.name;

const isAt = (site: Site | undefined, recorded: RecordedSite | undefined) =>
  recorded === undefined ||
  (site?.index === recorded.index && (site.type === "Hand" || (recorded.type ?? site.type) === site.type));

/** A test for the moves that make this decision. Without one, the move was no choice of a player's. */
export function fitting(game: Game, decision: TrialAction | undefined): (move: Move) => boolean {
  if (!decision) return ({ kind }) => kind === "other";
  const known = KINDS.get(decision.name);
  if (!known) return ({ kind }) => !KNOWN_KINDS.has(kind);
  const from = siteIn(decision, "from");
  const to = siteIn(decision, "to") ?? from;
  const piece = decision.fields.has("what") ? (pieceIn(game, decision) ?? "") : undefined;
  const detail = known.detail && decision.fields.get(known.detail);
  return (move) =>
    move.kind === known.kind &&
    isAt(move.from, from) &&
    isAt(move.to ?? move.from, to) &&
    (piece === undefined || move.piece === piece) &&
    (detail === undefined || String(move.detail) === detail);
}

/** As the trial has it. */
export function quote(decision: TrialAction | undefined): string {
  if (!decision) return "A move without a decision";
  const fields = [...decision.fields].filter(([key]) => key !== "decision" && key !== "");
  return `[${decision.name}:${fields.map(([key, value]) => `${key}=${value}`).join(",")}]`;
}
