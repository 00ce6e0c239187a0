/** What the rules did in a match, found by playing it again on a build that reports each step. */

import { build } from "../compiler/index.js";
import type { Game, Match } from "../engine/index.js";
import { type Change, changesBetween, type Move, notateItem, State } from "../engine/index.js";
import { Fault, type Place } from "../language/index.js";
import type { Happening } from "../manifest/index.js";
import { gameOf } from "./compile.js";

export interface TraceEvent {
  readonly kind: "action" | "consequence" | "phase" | "end";
  readonly text: string;
  /** Where its rule is written. What the language does of itself, such as a forced pass, has no place. */
  readonly place?: Place;
  readonly changes: readonly Change[];
}

export interface TracedMove {
  readonly move: Move;
  readonly mover: number;
  readonly events: readonly TraceEvent[];
}

const ENDINGS: Partial<Record<Happening, string>> = {
  "end rule": "an end rule fires",
  "all passed": "everyone has passed, which draws the game",
  limit: "the game has reached the limit of turns or moves, and is drawn",
};

function describe(
  game: Game,
  happening: Happening,
  detail: number,
  memory: Uint8Array,
  state: State,
): Pick<TraceEvent, "kind" | "text"> {
  if (happening === "acted") return { kind: "action", text: notateItem(game, memory, detail) };
  if (happening === "consequence") return { kind: "consequence", text: "a consequence is worked out" };
  if (happening !== "phase") return { kind: "end", text: ENDINGS[happening] ?? happening };
  const name = game.manifest.phases[state.get(game.manifest.fields.phase, detail)];
  return { kind: "phase", text: `player ${detail} is now in phase "${name}"` };
}

/** Every action, consequence, change of phase and end rule of the moves that a match has made. */
export async function traceMatch(match: Match): Promise<TracedMove[]> {
  const { source, subgames } = match.game;
  if (subgames.length > 0)
    throw source.diagnose(new Fault("unsupported", "A match of subgames cannot be traced. Trace one of its games."));
  const built = build(source, { optimize: false }, { watch: true });
  const game = gameOf(source, built, await WebAssembly.compile(built.bytes));
  const again = game.start({ draws: match.firstDraws });
  let events: TraceEvent[] = [];
  let before: State | undefined;
  game.machine.watch = (point, detail, memory) => {
    const { happening, span } = game.manifest.watchPoints[point];
    const state = State.read(game.manifest.layout, memory, undefined);
    if (happening !== "acting") {
      const changes = happening === "acted" && before ? changesBetween(game, before, state) : [];
      events.push({
        ...describe(game, happening, detail, memory, state),
        ...(span && { place: source.locate(span) }),
        changes,
      });
    }
    before = state;
  };
  return match.history.map(({ move, mover, draws }) => {
    events = [];
    again.play(move, draws);
    return { move, mover, events };
  });
}
