/** Someone else's agent, in a process of its own for one match. All that it is told comes from its player's view. */
import { derivedSeed, type Player, sideOf } from "../../analysis/index.js";
import type { Match, Move, View } from "../../engine/index.js";
import { moveNotated, saveMatch } from "../../engine/index.js";
import { diceOf } from "../../session/index.js";
import { textsOf } from "../load.js";
import { Channel, quoted } from "./channel.js";
import { PROTOCOL, type Sampled, type Scene, type Start, type Turn } from "./protocol.js";

export interface Terms extends Pick<Start, "seat" | "seed" | "seconds" | "iterations" | "timeout"> {
  /** Receives what the agent writes to standard error. */
  readonly onLog?: (text: string) => void;
}

/** Beyond the time for a move. */
const SECONDS_TO_START = 20;

function sceneOf(view: View): Scene {
  const { player, mover, isOver, scores, ranking, phase, phases, variables } = view;
  const lists = { pieces: view.pieces(), marks: view.marks(), legalMoves: isOver ? [] : view.legalMoves() };
  return { player, mover, isOver, scores, ranking, phase, phases, variables, ...lists };
}

export class Guest implements Player {
  private channel: Channel | undefined;
  private told: readonly string[] = [];
  private samples = 0;

  constructor(
    private readonly file: string,
    private readonly args: readonly string[],
    private readonly terms: Terms,
  ) {}

  async choose(match: Match): Promise<Move> {
    const view = match.view(match.mover);
    const channel = this.channel ?? (await this.start(view));
    const turn = this.turnOf(view);
    return channel.within(this.terms.timeout, "move", async () => {
      let reply = await channel.ask(turn);
      while (reply.type === "sample") reply = await channel.ask(this.sample(channel, view, reply.seed, reply.moves));
      if (reply.type !== "move") throw channel.fail("protocol", `It sent "${reply.type}" when a move was due.`);
      return legalMove(channel, match.legalMoves(), reply.move, "played");
    });
  }

  async leave(match: Match): Promise<void> {
    await this.channel?.close(match.isOver ? this.turnOf(match.view(sideOf(match, this.terms.seat))) : undefined);
  }

  private async start({ game }: View): Promise<Channel> {
    const { seat, seed, seconds, iterations, timeout, onLog } = this.terms;
    const channel = new Channel(this.file, this.args, onLog);
    this.channel = channel;
    const about = {
      game: game.name,
      players: game.players,
      options: game.source.chosen,
      asLudii: game.asLudii,
      ...textsOf(game),
    };
    const start: Start = { type: "start", protocol: PROTOCOL, seat, seed, seconds, iterations, timeout, ...about };
    const reply = await channel.within(timeout + SECONDS_TO_START, '"ready"', () => channel.ask(start));
    if (reply.type !== "ready") throw channel.fail("protocol", `It sent "${reply.type}" when "ready" was due.`);
    if (reply.protocol !== PROTOCOL)
      throw channel.fail("protocol", `It speaks protocol ${reply.protocol}, and this Astragal speaks ${PROTOCOL}.`);
    return channel;
  }

  private turnOf(view: View): Turn {
    const keys = view.history.map(({ mover, move }) => `${mover} ${move.notation}`);
    const fresh = keys.findIndex((key, i) => key !== this.told[i]);
    const historyFrom = fresh < 0 ? keys.length : fresh;
    this.told = keys;
    const hasDice = !view.isOver && view.subgame.manifest.dice.sites.length > 0;
    return {
      type: view.isOver ? "end" : "turn",
      ...sceneOf(view),
      subgame: view.subgame.name,
      dice: hasDice ? diceOf(view.sample(0)) : [],
      historyFrom,
      history: view.history.slice(historyFrom),
    };
  }

  private sample(channel: Channel, view: View, seed: number | undefined, moves: readonly string[] = []): Sampled {
    const { match, isExact } = view.fit(seed ?? derivedSeed(this.terms.seed, this.samples++));
    for (const move of moves) match.play(legalMove(channel, match.legalMoves(), move, "tried"));
    const scene = sceneOf(match.view(match.isOver ? view.player : match.mover));
    return { type: "sample", isExact, ...scene, pieces: match.pieces(), match: isExact ? saveMatch(match) : undefined };
  }
}

function legalMove(channel: Channel, moves: readonly Move[], notation: string, verb: string): Move {
  const move = moveNotated(moves, notation);
  if (!move) throw channel.fail("illegal-move", `It ${verb} ${quoted(notation)}, which is not a legal move.`);
  return move;
}
