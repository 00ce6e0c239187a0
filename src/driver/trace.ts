/** What the rules did in a match, found by playing it again on a build that reports each step. */

import type { Game, Match } from "../engine/index.js";
import { type Change, changesBetween, type Move, notateItem, State } from "../engine/index.js";
import type { Place } from "../language/index.js";
import type { Happening } from "../manifest/index.js";
import { Inspector, recordOf, replayOn } from "./inspect/inspector.js";
import { originOf } from "./inspect/origin.js";
import { Address, type Evaluation, Recorder } from "./inspect/recorder.js";
import { Narrator, type TraceStep } from "./inspect/steps.js";

export interface TraceEvent {
  readonly kind: "action" | "consequence" | "phase" | "end";
  readonly text: string;
  /** Where its rule is written. What the language does of itself, such as a forced pass, has no place. */
  readonly place?: Place;
  readonly changes: readonly Change[];
  /** Of a consequence: its rules, and the conditions that they tested. */
  readonly steps: readonly TraceStep[];
}

export interface TracedMove {
  readonly move: Move;
  readonly mover: number;
  /** The rules that offered the move, with the conditions that they tested for it. */
  readonly origin: readonly TraceStep[];
  readonly events: readonly TraceEvent[];
  /** The end rules, fired or not, and the conditions for a change of phase that were tested after it. */
  readonly checks: readonly TraceStep[];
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

/** Hears one move being played. */
class Hearing {
  readonly recorder: Recorder;
  /** Each with how many evaluations came before it. */
  readonly events: (Omit<TraceEvent, "steps"> & { readonly after: number })[] = [];
  private before: State | undefined;

  constructor(private readonly inspector: Inspector) {
    this.recorder = new Recorder(inspector.game, inspector.probing, new Address(), { opens: () => true });
  }

  readonly hear = (point: number, detail: number, memory: Uint8Array): number => {
    if (point < 0) return this.recorder.hear(point, detail, memory);
    const { game } = this.inspector;
    const { happening, span } = game.manifest.watchPoints[point];
    const state = State.read(game.manifest.layout, memory, undefined);
    if (happening !== "acting")
      this.events.push({
        ...describe(game, happening, detail, memory, state),
        ...(span && { place: game.source.locate(span) }),
        changes: happening === "acted" && this.before ? changesBetween(game, this.before, state) : [],
        after: this.recorder.root.children.length,
      });
    this.before = state;
    return 0;
  };

  /** A consequence has what was evaluated between it and the next event, short of the end rules. */
  told(narrator: Narrator): Pick<TracedMove, "events" | "checks"> {
    const { root } = this.recorder;
    const stepsOf = (children: Evaluation[]) => narrator.stepsIn({ ...root, children }).steps;
    const firstEnd = root.children.findIndex(({ probe }) => probe.kind === "end");
    let done = 0;
    const events = this.events.map(({ after, ...event }, at) => {
      if (event.kind === "action") done = after;
      if (event.kind !== "consequence") return { ...event, steps: [] };
      const next = event.place ? after + 1 : (this.events[at + 1]?.after ?? root.children.length);
      done = firstEnd < 0 ? next : Math.min(next, firstEnd);
      return { ...event, steps: stepsOf(root.children.slice(after, done)) };
    });
    const rest = root.children.slice(done).filter(({ probe }) => probe.kind === "end" || probe.kind === "test");
    return { events, checks: stepsOf(rest) };
  }
}

/** What the rules did in each move that a match has made, or with `last` in only so many of the latest. */
export async function traceMatch(match: Match, { last = Number.POSITIVE_INFINITY } = {}): Promise<TracedMove[]> {
  const inspector = await Inspector.of(match.game);
  const narrator = new Narrator(inspector);
  const { history } = match;
  const first = Math.max(0, history.length - last);
  const again = replayOn(inspector.game, match, first);
  return history.slice(first).map(({ move, mover, draws }) => {
    const { position } = again;
    again.play(move, draws);
    const played = again.position.before?.move ?? move;
    const origin = originOf(inspector.listerAt(position), narrator, recordOf(position, played));
    let hearing = new Hearing(inspector);
    inspector.arrive(again.position, () => {
      hearing = new Hearing(inspector);
      return hearing.hear;
    });
    return { move, mover, origin, ...hearing.told(narrator) };
  });
}
