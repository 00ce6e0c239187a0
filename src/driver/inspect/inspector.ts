/** A game that is built with probes, and runs of it that are recorded. */
import { build, type Probing, probingOf } from "../../compiler/index.js";
import { Draws, type Game, type Match, type Move, type Position, readChoices } from "../../engine/index.js";
import { Fault } from "../../language/index.js";
import type { GameExports } from "../../manifest/index.js";
import { gameOf } from "../compile.js";
import { Address, Recorder, type Steering } from "./recorder.js";

export interface Listing {
  readonly recorder: Recorder;
  readonly moves: readonly Move[];
}

/** The listing of one position's moves, which can be run again and again. */
export type Lister = (steering?: Steering) => Listing;

export function refuseSubgames({ source, subgames }: Game): void {
  if (subgames.length > 0)
    throw source.diagnose(new Fault("unsupported", "A match of subgames cannot be traced. Trace one of its games."));
}

/** A match on another build of its game, with the same outcomes of chance, after so many of its moves. */
export function replayOn(game: Game, match: Match, moves = Number.POSITIVE_INFINITY): Match {
  const again = game.start({ draws: match.firstDraws });
  for (const { move, draws } of match.history.slice(0, moves)) again.play(move, draws);
  return again;
}

const inspectors = new WeakMap<Game, Promise<Inspector>>();

export class Inspector {
  private constructor(
    readonly game: Game,
    readonly probing: Probing,
  ) {}

  static of(game: Game): Promise<Inspector> {
    const make = async () => {
      refuseSubgames(game);
      const built = build(game.source, { optimize: false }, { watch: true });
      return new Inspector(gameOf(game.source, built, await WebAssembly.compile(built.bytes)), probingOf(built));
    };
    const inspector = inspectors.get(game) ?? make();
    inspectors.set(game, inspector);
    return inspector;
  }

  listerAt(position: Position): Lister {
    const { game } = this;
    const root = new Address();
    const given = position.draws.slice(position.draws.length > 0 ? this.arrive(position).used.length : 0);
    return (steering) => {
      const draws = new Draws({ seed: 0 }, 0, given);
      const list = (exports: GameExports, memory: Uint8Array) => {
        const recorder = new Recorder(game, this.probing, root, steering);
        game.machine.watch = (code, value, bytes) => (code < 0 ? recorder.hear(code, value, bytes) : 0);
        draws.rewind();
        return { recorder, moves: readChoices(game, memory.slice(game.machine.top, exports.moves())).moves };
      };
      return this.run(position, list, draws);
    };
  }

  /**
   * Takes the step that led to a position once more, without listing the moves after it. `listen` is called before
   * each attempt, as a module that runs out of room starts again. Gives the outcomes of chance that the step used.
   */
  arrive({ before, draws: given }: Position, listen?: () => Game["machine"]["watch"]): Draws {
    const { machine } = this.game;
    const draws = new Draws({ seed: 0 }, 0, given);
    const record = before && recordOf(before.position, before.move);
    const step = (exports: GameExports, memory: Uint8Array) => {
      machine.watch = listen?.();
      draws.rewind();
      if (!record) return exports.start();
      memory.set(record, machine.top);
      exports.play();
    };
    this.run(before?.position, step, draws);
    return draws;
  }

  private run<T>(from: Position | undefined, work: (exports: GameExports, memory: Uint8Array) => T, draws: Draws): T {
    const { machine } = this.game;
    const saving = (exports: GameExports, memory: Uint8Array) => {
      const result = work(exports, memory);
      // The machine must learn that the journals in its memory may have grown.
      machine.save(memory, from?.state);
      return result;
    };
    try {
      return machine.run(from?.state, saving, draws.chance);
    } finally {
      machine.watch = undefined;
    }
  }
}

export function recordOf({ choices }: Position, move: Move): Uint8Array {
  return choices.records[choices.moves.findIndex(({ notation }) => notation === move.notation)];
}
