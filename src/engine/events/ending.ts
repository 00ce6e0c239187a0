/** Why play ended, for all sides or for some. */
import { type EndRule, FIRED, MOVE_LIMIT, TURN_LIMIT } from "../../manifest/index.js";
import type { Position } from "../position.js";
import type { State } from "../state.js";
import type { Ending } from "./event.js";
import { again, liveState, type Step, told } from "./replay.js";

function rolesIn({ game }: Position, state: State, subject: number): Ending["roles"] {
  const { mover, next, prev } = game.manifest.fields;
  return { Mover: state.get(mover), Next: state.get(next), Prev: state.get(prev), Player: subject };
}

function ranksOf({ game, state }: Position, sides: number): Ending["ranks"] {
  return Array.from({ length: game.players }, (_, i) => i + 1).flatMap((side) =>
    (sides >> side) & 1 ? { side, rank: state.get(game.manifest.fields.rank, side) } : [],
  );
}

const spanOf = ({ span }: EndRule) => span;

/** In a match's own rules, the first result stands. */
function endOfMatch({ after }: Step): Ending {
  const { state, game } = after;
  const rule = game.manifest.endRules.find(({ span, fired }) => span.inMatch && state.get(fired));
  const roles = rolesIn(after, state, rule ? state.get(rule.fired) - FIRED.inPlay : 0);
  const ranks = ranksOf(after, -1);
  return {
    kind: "ended",
    ...(rule ? { cause: "rule", rule: spanOf(rule) } : { cause: "limit" }),
    parts: [],
    roles,
    ranks,
  };
}

export function endingOf(step: Step): Ending | undefined {
  const { before, after } = step;
  if (step.record.length === 0) return after.isOver ? endOfMatch(step) : undefined;
  const { endRules, fields, layout } = before.game.manifest;
  const left = after.state.get(fields.active);
  const finished = before.state.get(fields.active) & ~left;
  if (finished === 0) return undefined;

  // A rule's mark stays once it is set, so the marks are wiped to learn which rules this move fires.
  const marks = again(step, (exports, memory) => {
    for (const { fired } of endRules) memory[layout.starts.derived + before.state.offsetOf(fired, 0, 0)] = 0;
    exports.play();
    const state = liveState(before.state, memory);
    return endRules.map(({ fired }) => state.get(fired));
  });
  const reranked = endRules.findLastIndex(({ reranks }, i) => reranks && marks[i] > 0);
  const decider = reranked >= 0 ? reranked : marks.findLastIndex((mark) => mark >= FIRED.inPlay);
  const subject = Math.max(0, (marks[decider] ?? 0) - FIRED.inPlay);
  const { parts, roles } = again(step, (exports, memory) => ({
    parts: told(exports, memory, decider, subject).parts,
    roles: rolesIn(before, liveState(before.state, memory), subject),
  }));
  const ranks = ranksOf(after, finished);
  const rule = endRules[decider];
  if (rule)
    return { kind: "ended", cause: "rule", rule: spanOf(rule), parts: parts.map((n) => rule.parts[n]), roles, ranks };
  const isLong =
    after.state.get(fields.moves) >= MOVE_LIMIT ||
    after.state.get(fields.turns) >= TURN_LIMIT * Math.max(1, after.game.players);
  return { kind: "ended", cause: isLong ? "limit" : "passes", parts: [], roles, ranks };
}
