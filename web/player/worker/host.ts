/** The match that is open in a worker, and the agents that play in it. */
import { type Agent, createAgent } from "../../../src/ai/agent.js";
import { compile, type Game } from "../../../src/engine/game.js";
import { Match } from "../../../src/engine/match.js";
import { rulesHash, saveMatch } from "../../../src/engine/saved.js";
import { parseRecording, type Recording, type Replay, replay } from "../../../src/engine/trials/replay.js";
import { type Choice, outline } from "../../../src/language/index.js";
import { drawSides } from "../../../src/render/index.js";
import type { Calls, Opened, Rules, Setup } from "../protocol.js";
import { alternatives } from "./alternatives.js";
import { frameOf, turnOf } from "./frames.js";

/** The most that each level may think. The lower ones run out of iterations long before. */
const SECONDS = [0.05, 0.1, 0.2, 0.4, 0.6, 1, 2, 4];
/** A phone has little to spare. */
const MEGABYTES = 64;

/** Options that the rules no longer have are left out. */
function stillOffered({ text }: Rules, choice: Choice): Choice {
  const known = outline(text).options.flatMap(({ items }) => items.map(({ id }) => id));
  return { ...choice, options: choice.options?.filter((id) => known.includes(id)) };
}

function misfitOf(game: Game, recording: Recording, { refused, played, moves, otherRanking }: Replay) {
  if (refused) return `Move ${played + 1} of ${moves}, ${refused.move}, cannot be played: ${refused.reason}.`;
  if (otherRanking) return `The file records the ranking ${otherRanking.join(", ")}, which the rules do not give.`;
  const hasChanged = recording.format === "astragal-match" && recording.rules !== rulesHash(game);
  return hasChanged ? "The rules have changed since it was played, though they allow all its moves." : undefined;
}

export class Host implements Calls {
  private current: Match | undefined;
  private readonly agents = new Map<string, Agent>();
  private thinking = new AbortController();
  private compiled: { readonly key: string; readonly game: Game } | undefined;

  identify(record: string): string {
    return parseRecording(record).game;
  }

  async open({ rules, choice, record, seed }: Setup): Promise<Opened> {
    const recording = record === undefined ? undefined : parseRecording(record);
    const game = await this.compile(rules, recording ? stillOffered(rules, choice ?? recording) : (choice ?? {}));
    const replayed = recording && replay(game, recording);
    const match = replayed ? new Match(game, { seed }, replayed.match.position) : game.start({ seed });
    match.legalMoves();
    const { options, rulesets, ruleset, chosen, metadata } = game.source;
    const about = {
      name: game.name,
      sides: drawSides(game),
      hidesInformation: game.hidesInformation,
      outline: { options, rulesets, ruleset, chosen },
      summary: metadata.info.rules,
    };
    this.stopThinking();
    this.agents.clear();
    this.current = match;
    return {
      about,
      match: saveMatch(match, recording?.format === "astragal-match" ? recording.notes : []),
      misfit: recording && replayed && misfitOf(game, recording, replayed),
    };
  }

  turn() {
    return turnOf(this.match);
  }

  show(ply: number, seat: number | undefined) {
    return frameOf(this.match, ply, seat);
  }

  play(notation: string) {
    const next = this.match.clone();
    next.play(notation);
    // A fault in what follows refuses the move, so the match never stands where it cannot be shown.
    next.legalMoves();
    this.current = next;
    const { draws } = next.position;
    return { move: notation, ...(draws.length > 0 && { draws }) };
  }

  lastTurnOf(seats: readonly number[]) {
    const earlier = this.match.clone();
    while (earlier.undo()) if (seats.includes(turnOf(earlier).seat)) return earlier.history.length;
    return undefined;
  }

  rewind(ply: number) {
    for (let at = this.match.history.length; at > ply; at--) this.match.undo();
  }

  async think(level: number, seed: number) {
    const { match, agents } = this;
    const { signal } = this.thinking;
    const moves = match.legalMoves();
    if (moves.length === 1 || match.game.players === 0) return moves[0].notation;
    const key = `${level} ${seed}`;
    const agent =
      agents.get(key) ?? createAgent("auto", { level, seed, seconds: SECONDS[level - 1], memory: MEGABYTES });
    agents.set(key, agent);
    try {
      return (await agent.choose(match.clone(), { signal })).notation;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  stopThinking() {
    this.thinking.abort();
    this.thinking = new AbortController();
  }

  compare(notations: readonly string[]) {
    return alternatives(this.match, notations);
  }

  private get match(): Match {
    if (!this.current) throw new Error("No match is open.");
    return this.current;
  }

  /** A new match of the same game keeps the module, and all that the agents have learnt. */
  private async compile(rules: Rules, { ruleset, options }: Choice): Promise<Game> {
    const key = JSON.stringify([rules, outline(rules.text, { ruleset, options }).chosen]);
    const subgames = new Map(Object.entries(rules.subgames ?? {}));
    if (this.compiled?.key !== key)
      this.compiled = {
        key,
        game: await compile(rules.text, { ruleset, options, resolve: (name) => subgames.get(name) }),
      };
    return this.compiled.game;
  }
}
